import { exactlyNamed, placesNamed } from "../resolving/matching.ts";
import type { Turn } from "../turn.ts";
import { isUnknown } from "../understanding/tagger.ts";
import type { Subject } from "./question.ts";
import { isNaming, plays, type Tagged } from "./senses.ts";

/** The things that a question names. "The kitchen and hall lights" share their kind. */
export function subjectsOf(tokens: readonly Tagged[], turn: Turn): Subject[] {
  const phrases: Tagged[][] = [[]];
  for (const token of tokens) {
    const phrase = phrases.at(-1) as Tagged[];
    const isAnother = isNaming(token) && phrase.some((earlier) => areApart(earlier, token, turn));
    if (isAnother || plays(token, "and", "or", "than") || token.word?.comparison) phrases.push([]);
    if (isNaming(token)) phrases.at(-1)?.push(token);
  }
  const subjects = phrases.filter((nouns) => nouns.length > 0).map((nouns) => subjectOf(nouns, turn));
  const { kind, noun, plural } = subjects.find((subject) => subject.kind) ?? {};
  return subjects.map((subject) => (subject.name || subject.kind ? subject : { ...subject, kind, noun, plural }));
}

/** Two rooms, or two whole names, are two subjects even with nothing between them. */
function areApart(first: Tagged, second: Tagged, turn: Turn): boolean {
  if (!first.place || !second.place) return [first, second].every(({ name, place, word }) => name && !place && !word);
  const around = areasOf(first, turn);
  return !areasOf(second, turn).some((areaId) => around.includes(areaId));
}

function areasOf({ text }: Tagged, turn: Turn): string[] {
  return placesNamed(text, turn).flatMap(({ areaIds }) => areaIds);
}

function subjectOf(nouns: readonly Tagged[], turn: Turn): Subject {
  const places = nouns.filter((token) => token.place && !(token.name && nouns.length === 1 && !isSensor(token, turn)));
  const [place] = places.toSorted((one, other) => areasOf(one, turn).length - areasOf(other, turn).length);
  const words = nouns.filter((token) => !places.includes(token));
  const head = words.findLast(({ word }) => word?.kind);
  const rest = words.filter((token) => !head || token.word?.kind !== head.word?.kind);
  const name = runsOf(rest).join(" ") || undefined;
  const subject = {
    kind: head?.word?.kind,
    noun: head?.text,
    plural: head?.word?.plural,
    said: runsOf(nouns).join(" "),
  };
  // "The bedroom" is a place in a home with a master and a guest bedroom.
  const isPlace = name && !place && !rest.some((token) => token.name || isUnknown(token));
  return isPlace && placesNamed(name, turn).length > 0
    ? { ...subject, place: name }
    : { ...subject, name, place: place?.text };
}

/** A sensor that is called after its room does not hide the room. */
function isSensor({ text }: Tagged, turn: Turn): boolean {
  return exactlyNamed(text, turn, "everything").every(({ domain }) => domain.endsWith("sensor"));
}

/** The tokens' texts, with those that touch in the sentence joined. */
export function runsOf(tokens: readonly Tagged[]): string[] {
  const runs: string[] = [];
  for (const [index, { text, from }] of tokens.entries()) {
    runs.push(from === tokens[index - 1]?.to ? `${runs.pop()}${text}` : text);
  }
  return runs;
}
