import type { Target } from "../candidate.ts";
import type { Kind } from "../domain.ts";
import { inFocus, inOneRoom } from "../text/focus.ts";
import type { Role } from "../text/grammar.ts";
import { placesNamed } from "../text/matching.ts";
import { keyOfAtoms, nameIndex } from "../text/name-index.ts";
import { atomTexts, isSyllable, keyOf } from "../text/normalise.ts";
import { hasRole, isNoun, settleSenses } from "../text/senses.ts";
import { isUnknown, type Token, tag, textOf } from "../text/tagger.ts";
import type { Turn } from "../turn.ts";
import type { Slot } from "./slot.ts";

/** Kinds that are said before a name, as in "scene Movie Night". */
const TITLES: readonly Kind[] = ["scene", "script", "button", "list"];

/** The targets that some tokens name. None, where they hold no noun and no word like "it" or "everything". */
export function targetsOf(tokens: readonly Token[], turn: Turn): Target[] {
  const phrases: Token[][] = [[]];
  for (const [index, token] of tokens.entries()) {
    if (beginsAnother(phrases.at(-1) as Token[], token, tokens.slice(index + 1), turn)) phrases.push([]);
    phrases.at(-1)?.push(token);
  }
  return phrases.flatMap((phrase) => targetOf(phrase, turn) ?? []);
}

/** Speech-to-text drops the commas of "the lamp the fan and the TV". */
function beginsAnother(phrase: readonly Token[], token: Token, following: readonly Token[], turn: Turn): boolean {
  const [last, next] = [phrase.at(-1), following[0]];
  if (!last || !isNoun(last)) return false;
  if (hasRole(token, "article")) {
    // "In the kitchen the lights": what a preposition opened tells where the next noun is. So does a bare "outside".
    const opening = phrase.slice(0, phrase.findIndex(isNoun));
    const isAdverb =
      turn.language.grammar.words.get(keyOf(last.text))?.role === "noun" &&
      !opening.some((other) => hasRole(other, "article")) &&
      placesNamed(last.text, turn).length > 0;
    const isWhere = isAdverb || opening.some(({ word }) => word?.role === "link" && word.preposition);
    return isNoun(next) && !next?.place && !token.word?.preposition && !isWhere;
  }
  if (token.place && last.place && !token.name) {
    // "The bedroom bathroom" and "the upstairs hall" are one place each, whether or not the home has it.
    const onePlace = turn.language.grammar.words.get(keyOf(token.text))?.annex || areasOf(last, turn).length > 1;
    const saysAll = following.some((other) => hasRole(other, "all"));
    return !(onePlace && !saysAll) && !isWithin(token, last, turn) && !isWithin(last, token, turn);
  }
  const whole = (noun: Token): boolean => noun.name === true && !noun.place && !noun.word && isSyllable(noun.text);
  return whole(token) && whole(last);
}

function areasOf(token: Token, turn: Turn): string[] {
  const names = nameIndex(turn, "controls");
  return names
    .spellings(token.text)
    .flatMap((atoms) => names.places(keyOfAtoms(atoms))?.flatMap((place) => place.areaIds) ?? []);
}

function isWithin(inner: Token, outer: Token, turn: Turn): boolean {
  const around = areasOf(outer, turn);
  return areasOf(inner, turn).some((areaId) => around.includes(areaId));
}

function targetOf(tokens: readonly Token[], turn: Turn): Target | undefined {
  const says = (...roles: Role[]): boolean => tokens.some((token) => hasRole(token, ...roles));
  const nouns = tokens.filter(isNoun);
  const places = nouns.filter((token) => token.place && !(token.name && nouns.length === 1));
  const place =
    places.length > 1 ? places.toSorted((a, b) => areasOf(a, turn).length - areasOf(b, turn).length)[0] : places[0];
  // A second place that does not hold the first stays in the name, where it will not be found.
  const words = nouns.filter(
    (token) => !place || !places.includes(token) || (token !== place && !isWithin(place, token, turn)),
  );

  // The head is the last kind before any preposition: "the fan light", but "the light on the fan".
  const governed = tokens.findIndex(
    (token, index) => token.word?.preposition && words.includes(tokens[index - 1] as Token),
  );
  const ungoverned = governed < 0 ? words : words.filter((token) => token.from < (tokens[governed] as Token).from);
  const heads = turn.language.grammar.naming?.headFirst ? ungoverned.toReversed() : ungoverned;
  const head = heads.at(-1)?.word?.kind
    ? heads.at(-1)
    : heads.findLast(({ word }) => word?.kind && (!heads.at(-1)?.name || TITLES.includes(word.kind)));
  const kind = head?.word?.kind;
  const terms = words.filter(
    ({ word, name, part }) =>
      !kind || word?.kind !== kind || ((word.narrow ?? word.standsFor) && part) || (name && words.length === 1),
  );

  const all = says("all", "everything") || (says("other") && words.length === 0);
  const scope = says("here") ? "here" : says("home") && !place ? "home" : undefined;
  if (nouns.length === 0 && !says("it") && !scope && !all) return undefined;
  const name = terms.map((token) => token.text).join(" ") || undefined;
  const plural = (head ?? tokens.find((token) => hasRole(token, "it")))?.word?.plural || undefined;
  // With no room in mind, "her light" is not found, and is never the speaker's own.
  const pointer = tokens.find(({ word }) => word?.there);
  const there = pointer && (roomInFocus(turn) ?? (kind === "light" && !name ? pointer.text : undefined));
  const count = tokens.find(({ word }) => word?.count)?.word?.count;
  const said = name && textOf(nouns);
  const target: Target = { name, said, kind, place: place?.text ?? there, scope, all: all || undefined, count, plural };
  if (says("it") && !place) return { ...target, recent: true };
  return all && name && !place ? (asPlaceAndKind(name, turn) ?? target) : target;
}

function roomInFocus(turn: Turn): string | undefined {
  const focus = inFocus(turn);
  return inOneRoom(focus) ? turn.home.catalog.area(focus[0]?.areaId)?.name : undefined;
}

/** "All the kitchen lights" means the room's, even where one light is called "Kitchen Lights". */
function asPlaceAndKind(name: string, turn: Turn): Target | undefined {
  const atoms = atomTexts(name);
  for (let cut = 1; cut < atoms.length; cut++) {
    const kind = turn.language.grammar.words.get(keyOfAtoms(atoms.slice(cut)))?.kind;
    const place = atoms.slice(0, cut);
    if (kind && nameIndex(turn, "controls").places(keyOfAtoms(place)))
      return { kind, place: place.join(" "), all: true };
  }
  return undefined;
}

/** The targets in a phrase that should hold nothing else. */
export function readPhrase(text: string, turn: Turn): Target[] | undefined {
  const tokens = settleSenses(tag(text, turn), nameIndex(turn, "controls"), true);
  const harmless = (token: Token): boolean =>
    hasRole(token, "filler", "polite", "aside", "article", "link", "it", "all", "here", "pause", "set", "tag");
  return tokens.every((token) => !isUnknown(token) && (isNoun(token) || harmless(token)))
    ? targetsOf(tokens, turn)
    : undefined;
}

export const targetSlot: Slot<readonly Target[]> = {
  read(words, turn) {
    const targets = readPhrase(words, turn);
    return targets?.length ? targets : undefined;
  },
};
