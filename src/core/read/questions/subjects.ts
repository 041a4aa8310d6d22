import { isPerson } from "../../states/facts.ts";
import { exactlyNamed, placesNamed } from "../../text/matching.ts";
import { normalise } from "../../text/normalise.ts";
import { isUnknown, textOf } from "../../text/tagger.ts";
import type { Turn } from "../../turn.ts";
import type { Subject } from "./question.ts";
import { isNaming, plays, type Tagged } from "./tagging.ts";

/** The things that a question names. "The kitchen and hall lights" share their kind. */
export function subjectsOf(tokens: readonly Tagged[], turn: Turn): Subject[] {
  const compares = tokens.some((token) => plays(token, "than", "or") || (token.word?.comparison && token.word.measure));
  const phrases: Tagged[][] = [[]];
  for (const token of withoutZones(inComparedOrder(tokens, turn), turn)) {
    const phrase = phrases.at(-1) as Tagged[];
    const isAnother = isNaming(token) && phrase.some((earlier) => areApart(earlier, token, turn));
    if (isAnother || plays(token, "and", "or", "than") || token.word?.comparison) phrases.push([]);
    if (isNaming(token) || (compares && scopeOf(token))) phrases.at(-1)?.push(token);
  }
  const subjects = phrases.flatMap((phrase): Subject[] => {
    const nouns = phrase.filter(isNaming);
    if (nouns.length === 0) return phrase.slice(0, 1).map((token) => ({ scope: scopeOf(token) }));
    const subject = subjectOf(nouns, turn);
    return [subject, ...nouns.flatMap(({ word }) => (word?.alsoKind ? { ...subject, kind: word.alsoKind } : []))];
  });
  if (subjects.length === 1 && subjects[0]?.scope) return [];
  const { kind, noun, plural } = subjects.find((subject) => subject.kind) ?? {};
  return subjects.map((subject) => (subject.name || subject.kind ? subject : { ...subject, kind, noun, plural }));
}

function scopeOf({ word }: Tagged): Subject["scope"] {
  return word?.role === "outside" || word?.role === "here" || word?.role === "home" ? word.role : undefined;
}

/** Korean marks the second of two compared things, and may say it first: 침실보다 서재가 더워? */
function inComparedOrder(tokens: readonly Tagged[], turn: Turn): readonly Tagged[] {
  const than = turn.language.grammar.postpositions ? tokens.findIndex((token) => plays(token, "than")) : -1;
  const isFirst = than > 0 && tokens.slice(than).some((token) => isNaming(token) || scopeOf(token));
  return isFirst ? [...tokens.slice(than + 1), ...tokens.slice(than, than + 1), ...tokens.slice(0, than)] : tokens;
}

/** "Is Ben at work?" is answered by where Ben is, whatever "work" may be. */
function withoutZones(tokens: readonly Tagged[], turn: Turn): readonly Tagged[] {
  const isSomeone = ({ name, text }: Tagged): boolean =>
    name === true && exactlyNamed(text, turn, "everything").some(isPerson);
  if (!tokens.some(isSomeone) || tokens.some(({ word }) => word?.form ?? word?.kind ?? word?.measure ?? word?.topic))
    return tokens;
  const isZone = (index: number): boolean =>
    plays(tokens[index + (turn.language.grammar.postpositions ? 1 : -1)], "link");
  const zones = turn.home.catalog.ofDomain("person").map(({ id }) => normalise(turn.home.stateOf(id).state));
  return tokens.filter(
    (token, index) => isSomeone(token) || !isNaming(token) || !(isZone(index) || zones.includes(token.text)),
  );
}

/** Two rooms, or two whole names, are two subjects even with nothing between them. */
function areApart(first: Tagged, second: Tagged, turn: Turn): boolean {
  if (plays(first, "outside")) return second.place === true;
  if (!first.place || !second.place) return [first, second].every(({ name, place, word }) => name && !place && !word);
  const around = areasOf(first, turn);
  return !areasOf(second, turn).some((areaId) => around.includes(areaId));
}

/** Every pair of a phrase's places is compared, so each is looked up once. A token lasts only for its turn. */
const areasByToken = new WeakMap<Tagged, readonly string[]>();

function areasOf(token: Tagged, turn: Turn): readonly string[] {
  const areas = areasByToken.get(token) ?? placesNamed(token.text, turn).flatMap(({ areaIds }) => areaIds);
  areasByToken.set(token, areas);
  return areas;
}

function subjectOf(nouns: readonly Tagged[], turn: Turn): Subject {
  const places = nouns.filter((token) => token.place && !(token.name && nouns.length === 1 && !isSensor(token, turn)));
  const [place] = places.toSorted((one, other) => areasOf(one, turn).length - areasOf(other, turn).length);
  const words = nouns.filter((token) => !places.includes(token));
  const head = words.findLast(({ word }) => word?.kind);
  const rest = words.filter((token) => !head || token.word?.kind !== head.word?.kind);
  const name = textOf(rest) || undefined;
  const isOnePhrase = nouns.every(({ from }, index) => from - (nouns[index - 1]?.to ?? from) <= 1);
  const subject = {
    kind: head?.word?.kind,
    noun: head?.text,
    plural: head?.word?.plural,
    said: textOf(isOnePhrase || rest.length === 0 ? nouns : rest),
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
