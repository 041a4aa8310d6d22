import type { Schedule } from "../scheduling/schedule.ts";
import { placesNamed } from "../text/matching.ts";
import { atomTexts, isSyllable, keyOf, normalise } from "../text/normalise.ts";
import { hasRole } from "../text/senses.ts";
import { tag } from "../text/tagger.ts";
import type { Turn } from "../turn.ts";
import { areaOf, isHere } from "./ringing.ts";

export interface Described {
  readonly name?: string;
  readonly place?: string;
  readonly all?: boolean;
  readonly plural?: boolean;
  readonly position?: number;
}

/** Those that bear a name and ring in a room. A name that none bears may be a room's: "the kitchen timer". */
export function described(all: readonly Schedule[], { name, place }: Described, turn: Turn): Schedule[] {
  const there = all.filter((each) => !place || areaOf(each) === place);
  if (name === undefined) return there;
  const exact = there.filter(({ label = "" }) => keyOf(label) === keyOf(name));
  const named = exact.length > 0 ? exact : there.filter(({ label }) => label && holdsWords(label, name, turn));
  if (named.length > 0) return named;
  const areaIds = placesNamed(normalise(name), turn).flatMap((found) => found.areaIds);
  return there.filter((each) => areaIds.includes(areaOf(each) ?? ""));
}

/** "Egg" finds "the eggs", and "calling Mum" finds "call Mum". */
function holdsWords(label: string, name: string, turn: Turn): boolean {
  const own = atomTexts(normalise(label));
  const wanted = tag(normalise(name), turn)
    .filter((token) => !hasRole(token, "article", "link", "to", "filler"))
    .flatMap(({ text }) => atomTexts(text));
  const isLike = (one: string, other: string): boolean =>
    one === other || (!isSyllable(one) && other.length >= 3 && one.length - other.length <= 3 && one.startsWith(other));
  return wanted.length > 0 && wanted.every((word) => own.some((each) => isLike(word, each) || isLike(each, word)));
}

/** Of several that fit, those that are meant. "My alarms" in one bedroom are never those of another. */
export function narrowed(fitting: readonly Schedule[], { position }: Described, turn: Turn): Schedule[] {
  const here = fitting.filter((each) => isHere(each, turn.speaker));
  const near = here.length > 0 ? here : [...fitting];
  return position === undefined
    ? near
    : near.filter((each) => each === near.at(position > 0 ? position - 1 : position));
}

export function isAmbiguous(meant: readonly Schedule[], { all, plural }: Described): boolean {
  return meant.length > 1 && !all && !plural;
}

/** Whether the last sentence of the conversation went to this skill. */
export function follows(skill: string, { dialogue: { topic } }: Turn): boolean {
  return topic?.frame.skill === skill;
}

/** Of two that were set at one instant, the store holds the later one last. */
export function inOrderSet(some: readonly Schedule[], { schedules }: Pick<Turn, "schedules">): Schedule[] {
  return schedules.filter((each) => some.includes(each)).sort((one, other) => one.createdAt - other.createdAt);
}

export function latest(some: readonly Schedule[], turn: Pick<Turn, "schedules">): Schedule[] {
  return inOrderSet(some, turn).slice(-1);
}
