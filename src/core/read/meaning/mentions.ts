import { findTimes, isAboutTime } from "../../slots/time.ts";
import { inFocus } from "../../text/focus.ts";
import { nameIndex } from "../../text/name-index.ts";
import { atomTexts, isSyllable, normalise } from "../../text/normalise.ts";
import { hasRole, settleSenses } from "../../text/senses.ts";
import { isUnknown, type Token, tag } from "../../text/tagger.ts";
import type { TimeSpec } from "../../time/time-spec.ts";
import type { Turn } from "../../turn.ts";
import type { Nearest } from "./lookups.ts";

/** What a sentence names, whatever it means. A plain sentence gets its rooms, devices, times and numbers from here alone. */
export interface Mentions {
  readonly text: string;
  /** Before it was normalised. */
  readonly spoken: string;
  readonly tokens: readonly Token[];
  readonly places: readonly string[];
  /** Names first, then kinds. With neither, the one device that "it" stands for. */
  readonly devices: readonly Token[];
  /** From the first word of time or number to the last. */
  readonly when?: string;
  readonly times: readonly TimeSpec[];
  /** Its "if" is that of "it would be nice if". */
  readonly wishes: boolean;
  readonly numbers: readonly number[];
}

export function mentionsIn(
  text: string,
  { rooms = "", wishes = "" }: Partial<Nearest["wording"]>,
  turn: Turn,
): Mentions {
  const tokens = withoutChanceSyllables(settleSenses(tag(text, turn, false), nameIndex(turn, "controls"), true), turn);
  const timely = tokens.filter((token) => isAboutTime(token) || token.number !== undefined || token.word?.value);
  const [first, last] = [timely[0], timely.at(-1)];
  const before = first && tokens[tokens.indexOf(first) - 1];
  const from = hasRole(before, "article") && first?.word?.timeUnitMs ? before?.from : first?.from;
  const devices = [
    ...tokens.filter(({ name, place }) => name && !place),
    ...tokens.filter(({ word }) => word?.kind).map((kind) => withItsName(kind, text, turn)),
  ];
  const it = tokens.find((token) => hasRole(token, "it"));
  const [focus, another] = it && devices.length === 0 && turn.model?.dialogueInPrompt ? inFocus(turn) : [];
  const places = tokens.filter(({ place }) => place).map((token) => token.text);
  return {
    text,
    spoken: turn.text,
    tokens,
    places: places.length > 0 ? [...new Set(places)] : roomWordIn(text, rooms, tokens),
    devices:
      it && focus && !another ? [{ text: normalise(focus.name), from: it.from, to: it.to, name: true }] : devices,
    when: last && text.slice(from, last.to),
    times: findTimes(text, turn).flatMap(({ from, to, spec }) =>
      // In some languages "a little" is spelled like "one o'clock".
      tokens.some((token) => token.word?.size && token.from < to && from < token.to) ? [] : spec,
    ),
    wishes: phrasesIn(text, wishes).length > 0,
    numbers: tokens.flatMap(({ number }) => number ?? []),
  };
}

/** "The bedside lamp" is not every lamp, though only a piece of its name was said. */
function withItsName(kind: Token, text: string, turn: Turn): Token {
  const piece = tag(text, turn).find(
    (token) => token.part && !token.place && !token.word?.role && token.from < kind.from && token.to >= kind.from - 1,
  );
  return piece ? { ...kind, text: text.slice(piece.from, Math.max(piece.to, kind.to)), from: piece.from } : kind;
}

/** A room by another name than the home's. The rules find it or refuse, so "the attic is freezing" is never about here. */
function roomWordIn(text: string, rooms: string, tokens: readonly Token[]): string[] {
  const unnamed = tokens.reduce((rest, token) => (token.name ? rest.replace(token.text, ",") : rest), text);
  return phrasesIn(unnamed, rooms).slice(0, 1);
}

function phrasesIn(text: string, list: string): string[] {
  const spelled = (words: string): string => ` ${atomTexts(normalise(words)).join(" ")} `;
  const said = spelled(text);
  return list.split("|").flatMap((phrase) => (phrase.trim() && said.includes(spelled(phrase)) ? phrase.trim() : []));
}

/** An indirect sentence is full of unknown words, and one of their syllables is often a numeral or a particle as well. */
function withoutChanceSyllables(tokens: readonly Token[], turn: Turn): Token[] {
  return tokens.map((token, at) => {
    const { text, from, to } = token;
    if (!isSyllable(text) || token.name || token.place || token.word?.kind) return token;
    const [before, after] = [tokens[at - 1], tokens[at + 1]];
    const counts = (after?.word?.unit ?? after?.word?.timeUnitMs) !== undefined || hasRole(after, "oclock");
    const isUncounted = token.number !== undefined && !counts && !hasRole(before, "oclock") && !before?.word?.leading;
    const opensWord = turn.language.grammar.spaced && text.length === 1 && after?.from === to && isUnknown(after);
    return isUncounted || (opensWord && !hasRole(token, "not")) ? { text, from, to } : token;
  });
}
