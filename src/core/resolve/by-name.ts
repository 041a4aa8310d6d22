import type { Entity } from "../home.ts";
import { inFocus, inOneRoom } from "../text/focus.ts";
import { kindsOf } from "../text/kinds.ts";
import { endsWith, exactlyNamed, fitsKind, inAreas, ofKind, partlyNamed, withGroupsOpened } from "../text/matching.ts";
import { ablest, MAX_OPTIONS, type Search, type Selection, selected } from "./selection.ts";

/** The entities that bear a name, by the strictest way of looking that finds any. */
export function bearers(name: string, { target, turn, areaIds }: Search, exactOnly: boolean): readonly Entity[] {
  const { kind, place, said } = target;
  const ofItsKind = (entity: Entity): boolean => fitsKind(entity, kind, turn);
  const inPlace = (entity: Entity): boolean => areaIds?.includes(entity.areaId ?? "") ?? true;
  const exact = exactlyNamed(name, turn).filter(inPlace).filter(ofItsKind);
  if (exact.length > 0 || exactOnly) return exact;
  const partial = partlyNamed(name, turn, "controls", areaIds && inAreas(areaIds, turn)).filter(ofItsKind);
  // The 2 of "spot 2" is the entity's own, and not that of a device called "M2".
  const number = /\d+/.exec(name)?.[0];
  const numbered = partial.filter((entity) => number && entity.name.includes(number));
  if (partial.length > 0) return numbered.length > 0 ? numbered : partial;
  // A device that is in no room may have the room in its name.
  const withRoom = place ? partlyNamed(`${place} ${name}`, turn).filter(ofItsKind) : [];
  if (withRoom.length > 0 || !kind || !said?.endsWith(name)) return withRoom;
  // The "TV" of "TV backlight" is a part of the name, and not its kind.
  return partlyNamed(said, turn).filter((entity) => endsWith(entity, name, turn));
}

/** Of the bearers of a name, the one that can do it, else the one at hand, else a question. Undefined if none can. */
export function amongBearers(entities: readonly Entity[], search: Search): Selection | undefined {
  const { target, turn, areaIds } = search;
  const atHand = (all: readonly Entity[]): readonly Entity[] => {
    const here = areaIds || target.all ? [] : all.filter(({ areaId }) => areaId && areaId === turn.speaker.areaId);
    return here.length > 0 ? here : all;
  };
  const able = ablest(entities.length > MAX_OPTIONS ? atHand(entities) : entities, search);
  if (able.length === 0) return undefined;
  if (able.length === 1 || target.all) return selected(able, "name");
  const remembered = target.recent ? inFocus(turn).filter((entity) => able.includes(entity)) : [];
  if (remembered.length > 0) return selected(remembered, "name and memory");
  const near = atHand(able);
  if (target.plural && inOneRoom(near)) return selected(withGroupsOpened(near, turn), "name");
  return near.length === 1 ? selected(near, "name, in the speaker's room") : { which: near };
}

/** A part of the named device that Home Assistant keeps apart from it, or within it: a door's lock, an AC's fan. */
export function partOfNamed(
  name: string,
  unable: readonly Entity[],
  { target, wish, turn }: Search,
): readonly Entity[] {
  if (target.kind === "fan" && wish.type === "set" && typeof wish.amount === "string") {
    return exactlyNamed(name, turn).filter(({ domain }) => domain === "climate");
  }
  if (wish.type !== "lock" && wish.type !== "unlock") return [];
  const rooms = unable.filter((entity) => kindsOf(entity, turn).includes("door")).flatMap(({ areaId }) => areaId ?? []);
  const locks = ofKind("lock", rooms, turn);
  return locks.length === 1 ? locks : [];
}
