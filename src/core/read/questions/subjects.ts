import { targetsOf } from "../../slots/target.ts";
import { isPerson } from "../../states/facts.ts";
import { exactlyNamed, placesNamed } from "../../text/matching.ts";
import { keyOf, normalise } from "../../text/normalise.ts";
import { hasRole } from "../../text/senses.ts";
import type { Turn } from "../../turn.ts";
import { isOnlyPlace, type Subject } from "./question.ts";
import { isNaming, type Tagged } from "./tagging.ts";

/** The targets of a question, phrase by phrase. "The kitchen and hall lights" share their kind. */
export function subjectsOf(tokens: readonly Tagged[], turn: Turn): Subject[] {
  const compares = tokens.some(({ word }) => word?.than ?? word?.or ?? (word?.comparison && word.measure));
  const phrases: Tagged[][] = [[]];
  for (const token of withoutZones(withoutDoer(inComparedOrder(tokens, turn), turn), turn)) {
    const leavesOutdoors = compares && token.place && phrases.at(-1)?.some(({ word }) => word?.outside);
    if (leavesOutdoors || hasRole(token, "and") || token.word?.than || token.word?.comparison) phrases.push([]);
    phrases.at(-1)?.push(token);
  }
  const subjects = phrases.flatMap((phrase): Subject[] => {
    const where = compares ? phrase.map(scopeOf).find(Boolean) : undefined;
    return phrase.some(isNaming) ? subjectsIn(phrase, turn) : where ? [{ where }] : [];
  });
  const [only] = subjects.length === 1 ? subjects : [];
  if (only?.where) return [];
  if (only?.place && isOnlyPlace(only) && isChore(only.place, tokens, turn)) return [{ name: only.place }];
  const { kind, noun, plural } = subjects.find((subject) => subject.kind) ?? {};
  return subjects.map((subject) => (subject.name || subject.kind ? subject : { ...subject, kind, noun, plural }));
}

/** The laundry that is done is no room. */
function isChore(place: string, tokens: readonly Tagged[], { language }: Turn): boolean {
  const runs = tokens.some(({ word }) => word?.test?.aspects[0] === "running" || word?.form === "how_long");
  const isOfRoom = tokens.some(({ word }) => word?.quantifier ?? word?.form === "what");
  return runs && !isOfRoom && language.questionWords.get(keyOf(place))?.standsFor !== undefined;
}

export function scopeOf({ word }: Tagged): Subject["where"] {
  return word?.outside ? "outside" : word?.role === "here" || word?.role === "home" ? word.role : undefined;
}

function subjectsIn(phrase: readonly Tagged[], turn: Turn): Subject[] {
  const nouns = phrase.filter(isNaming);
  const isOnePhrase = nouns.every(({ from }, index) => from - (nouns[index - 1]?.to ?? from) <= 1);
  // "Here" and "it" belong to the whole question.
  const words = phrase.filter((token) => !hasRole(token, "here", "home", "it") && !token.word?.there);
  return targetsOf(words, turn).flatMap((target) => {
    const head = nouns.findLast(({ word }) => target.kind && word?.kind === target.kind);
    const name = target.name === head?.text && !head?.word?.narrow ? undefined : target.name;
    const subject = { ...target, name, noun: head?.text, said: isOnePhrase ? target.said : name };
    // "The bedroom" is a place in a home with a master and a guest bedroom.
    if (
      name &&
      !target.place &&
      !nouns.some((token) => token.name && !token.word) &&
      placesNamed(name, turn).length > 0
    )
      return { ...subject, name: undefined, place: name };
    return head?.word?.alsoKind ? [subject, { ...subject, kind: head.word.alsoKind }] : subject;
  });
}

/** Where "than" follows its noun, the second of two compared things may be said first. */
function inComparedOrder(tokens: readonly Tagged[], turn: Turn): readonly Tagged[] {
  const than = turn.language.grammar.postpositions ? tokens.findIndex(({ word }) => word?.than) : -1;
  const isFirst = than > 0 && tokens.slice(than).some((token) => isNaming(token) || scopeOf(token));
  return isFirst ? [...tokens.slice(than + 1), ...tokens.slice(than, than + 1), ...tokens.slice(0, than)] : tokens;
}

function isSomeone({ name, text }: Tagged, turn: Turn): boolean {
  return name === true && exactlyNamed(text, turn, "everything").some(isPerson);
}

/** "What does Ben have the thermostat set to?" is not about Ben, or about anything of his. */
function withoutDoer(tokens: readonly Tagged[], turn: Turn): readonly Tagged[] {
  const at = tokens.findIndex((token) => isSomeone(token, turn));
  if (at < 0 || !tokens.some(({ word }) => word?.setting)) return tokens;
  const [verb, article] = tokens.slice(at + 1);
  const hasObject = verb?.word?.opens || (verb?.word && !verb.word.preposition && hasRole(article, "article"));
  return hasObject && !hasRole(verb, "and") && tokens.slice(at + 2).some(isNaming) ? tokens.toSpliced(at, 1) : tokens;
}

/** "Is Ben at work?" is answered by where Ben is, whatever "work" may be. */
function withoutZones(tokens: readonly Tagged[], turn: Turn): readonly Tagged[] {
  if (
    !tokens.some((token) => isSomeone(token, turn)) ||
    tokens.some(({ word }) => word?.form ?? word?.kind ?? word?.measure ?? word?.topic)
  )
    return tokens;
  const isZone = (index: number): boolean =>
    hasRole(tokens[index + (turn.language.grammar.postpositions ? 1 : -1)], "link", "at", "to");
  const zones = turn.home.catalog.ofDomain("person").map(({ id }) => normalise(turn.home.stateOf(id).state));
  return tokens.filter(
    (token, index) => isSomeone(token, turn) || !isNaming(token) || !(isZone(index) || zones.includes(token.text)),
  );
}
