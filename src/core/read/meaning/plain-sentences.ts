import type { Entity } from "../../home.ts";
import { exactlyNamed, matching } from "../../text/matching.ts";
import { normalise } from "../../text/normalise.ts";
import { type Token, tag } from "../../text/tagger.ts";
import type { Turn } from "../../turn.ts";
import type { Nearest } from "./lookups.ts";
import type { Mentions } from "./mentions.ts";

const SLOT = /\{(\w+)(?::([^}]*))?\}/g;

export function hasSlot(line: string, ...slots: string[]): boolean {
  return slots.some((slot) => line.includes(`{${slot}`));
}

/**
 * A meaning's lines with the speaker's words in their slots. A line is left out if it needs something that was not said,
 * or if it would pass over a device that another line takes up: "I can't hear the TV" is not about the speaker.
 */
export function plainSentences(
  lines: readonly string[],
  said: Mentions & { readonly freeText?: string },
  wording: Nearest["wording"],
  turn: Turn,
): string[] {
  const [place] = said.places;
  const placed = place && wording.place.replace("{}", () => place);
  const filled = lines.flatMap((line) => {
    let named = false;
    const device = (usual?: string): string | undefined => {
      const token = said.devices.find((each) => usual === undefined || isOneOf(each, usual, turn));
      named = token !== undefined;
      return token?.text ?? usual;
    };
    const slots: Record<string, (usual?: string) => string | undefined> = {
      device,
      place: () => placed ?? "",
      here: () => placed ?? (turn.speaker.areaId && !named ? wording.here : ""),
      text: () => said.freeText,
      when: () => said.when,
      number: () => (said.numbers.length === 1 ? String(said.numbers[0]) : undefined),
    };
    const wanted = [...line.matchAll(SLOT)].map(([, slot = "", usual]) => ({ slot, usual }));
    // The device goes first, since one that was named is meant wherever it is.
    for (const { slot, usual } of wanted) if (slot === "device") device(usual);
    if (wanted.some(({ slot, usual }) => slots[slot]?.(usual) === undefined)) return [];
    const sentence = line.replace(SLOT, (_, slot: string, usual?: string) => slots[slot]?.(usual) ?? "");
    return { sentence: sentence.replace(/ +/g, " ").trim(), named };
  });
  const anyNamed = filled.some(({ named }) => named);
  return [...new Set(filled.filter(({ named }) => named || !anyNamed).map(({ sentence }) => sentence))];
}

function isOneOf(token: Token, usual: string, turn: Turn): boolean {
  const kind = tag(normalise(usual), turn, false).find(({ word }) => word?.kind)?.word?.kind;
  if (!kind) return false;
  const ofKind = matching({ kind }, turn);
  return token.word?.kind === kind || entitiesOf(token, turn).some((entity) => ofKind.includes(entity));
}

function entitiesOf({ word, text }: Token, turn: Turn): readonly Entity[] {
  return word?.kind ? matching({ kind: word.kind }, turn) : exactlyNamed(text, turn);
}
