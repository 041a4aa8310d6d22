import { isAboutTime } from "../../slots/time.ts";
import { inFocus } from "../../text/focus.ts";
import { nameIndex } from "../../text/name-index.ts";
import { normalise } from "../../text/normalise.ts";
import { hasRole, settleSenses } from "../../text/senses.ts";
import { type Token, tag } from "../../text/tagger.ts";
import type { Turn } from "../../turn.ts";

/** What a sentence names, whatever it means. A plain sentence gets its rooms, devices, times and numbers from here alone. */
export interface Mentions {
  readonly text: string;
  readonly tokens: readonly Token[];
  readonly places: readonly string[];
  /** Names first, then kinds. With neither, the one device that "it" stands for. */
  readonly devices: readonly Token[];
  /** From the first word of time or number to the last. */
  readonly when?: string;
  readonly numbers: readonly number[];
}

export function mentionsIn(text: string, turn: Turn): Mentions {
  const tokens = settleSenses(tag(text, turn, false), nameIndex(turn, "controls"), true);
  const timely = tokens.filter((token) => isAboutTime(token) || token.number !== undefined || token.word?.value);
  const [first, last] = [timely[0], timely.at(-1)];
  const before = first && tokens[tokens.indexOf(first) - 1];
  const from = hasRole(before, "article") && first?.word?.timeUnitMs ? before?.from : first?.from;
  const devices = [...tokens.filter(({ name, place }) => name && !place), ...tokens.filter(({ word }) => word?.kind)];
  const it = tokens.find((token) => hasRole(token, "it"));
  const [focus, another] = it && devices.length === 0 && turn.model?.dialogueInPrompt ? inFocus(turn) : [];
  return {
    text,
    tokens,
    places: [...new Set(tokens.filter(({ place }) => place).map((token) => token.text))],
    devices:
      it && focus && !another ? [{ text: normalise(focus.name), from: it.from, to: it.to, name: true }] : devices,
    when: last && text.slice(from, last.to),
    numbers: tokens.flatMap(({ number }) => number ?? []),
  };
}
