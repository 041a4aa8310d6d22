import type { Target } from "../candidate.ts";
import type { Kind } from "../domain.ts";
import type { Entity } from "../home.ts";
import type { Turn } from "../turn.ts";
import { allOfKind, kindsOf, passesFor, widerKind } from "./kinds.ts";
import { keyOfAtoms, labelOf, nameIndex, type Place, type Reach } from "./name-index.ts";
import { taught } from "./taught.ts";

/** The rooms or floors that bear a name, else those that have it in theirs ("gym" for "Gym (in building)"). */
export function placesNamed(text: string, turn: Turn): readonly Place[] {
  const names = nameIndex(turn, "controls");
  const spellings = names.spellings(text);
  const exact = spellings.flatMap((atoms) => names.places(keyOfAtoms(atoms)) ?? []);
  return [...new Set(exact.length > 0 ? exact : spellings.flatMap((atoms) => names.placesHolding(atoms)))];
}

/** The entities that bear a name, an alias or a taught alias. */
export function exactlyNamed(text: string, turn: Turn, reach: Reach = "controls"): readonly Entity[] {
  const names = nameIndex(turn, reach);
  const found = names.spellings(text).flatMap((atoms) => {
    const key = keyOfAtoms(atoms);
    const lesson = taught(turn.lessons).get(key);
    const alias = lesson?.type === "alias" ? turn.home.catalog.entity(lesson.entityId) : undefined;
    return names.named(key) ?? alias ?? [];
  });
  return [...new Set(found)];
}

/** The entities that have every word of `text` in a name of their own or of their device. */
export function partlyNamed(
  text: string,
  turn: Turn,
  reach: Reach = "controls",
  within?: readonly Entity[],
): readonly Entity[] {
  const names = nameIndex(turn, reach);
  if (text === "") return [];
  const terms = text.split(" ").map((term) => names.spellings(term));
  const lists = terms.flatMap((spellings) => (spellings.length === 1 ? [names.holding(spellings[0] ?? [])] : []));
  const shortest = [within, ...lists].filter((list) => list !== undefined).sort((a, b) => a.length - b.length)[0];
  const labels = terms.map((spellings) => spellings.map(labelOf));
  const pool = shortest ?? terms[0]?.flatMap((atoms) => names.holding(atoms) ?? []) ?? [];
  return [...new Set(pool)].filter(
    (entity) =>
      labels.every((forms) => forms.some((form) => names.has(entity, form))) && (within?.includes(entity) ?? true),
  );
}

export function endsWith(entity: Entity, text: string, turn: Turn): boolean {
  const names = nameIndex(turn, "controls");
  return names.spellings(text).some((atoms) => names.endsWith(entity, labelOf(atoms)));
}

export function inAreas(areaIds: readonly string[], turn: Turn): readonly Entity[] {
  return areaIds.flatMap((areaId) => turn.home.catalog.inArea(areaId));
}

/** The entities of a kind, in some rooms or in the whole home; where there is none, those that pass for one. */
export function ofKind(kind: Kind, areaIds: readonly string[] | undefined, turn: Turn): readonly Entity[] {
  const there = areaIds && inAreas(areaIds, turn);
  const declared = there?.filter((entity) => kindsOf(entity, turn).includes(kind)) ?? allOfKind(kind, turn);
  const wider = widerKind(kind);
  if (declared.length > 0 || !wider) return declared;
  return (there ?? allOfKind(wider, turn)).filter((entity) => passesFor(entity, kind, turn));
}

/** Whether a named entity may be called this kind. */
export function fitsKind(entity: Entity, kind: Kind | undefined, turn: Turn): boolean {
  if (!kind) return true;
  const kinds = kindsOf(entity, turn);
  const runs = (kind === "scene" || kind === "script") && (kinds.includes("scene") || kinds.includes("script"));
  return kinds.includes(kind) || runs || passesFor(entity, kind, turn) || (kind === "lamp" && kinds.includes("light"));
}

/** Every entity that a target could mean, with no regard to the speaker's room or to what is asked of it. */
export function matching(target: Target, turn: Turn, reach: Reach = "controls"): readonly Entity[] {
  const { name, kind, place, scope } = target;
  const here = scope === "here" ? [turn.speaker.areaId ?? ""] : undefined;
  const areaIds = place ? placesNamed(place, turn).flatMap((found) => found.areaIds) : here;
  if (!name) return kind ? ofKind(kind, areaIds, turn) : inAreas(areaIds ?? [], turn);
  const fits = (entity: Entity): boolean =>
    (areaIds?.includes(entity.areaId ?? "") ?? true) && fitsKind(entity, kind, turn);
  const exact = exactlyNamed(name, turn, reach).filter(fits);
  return exact.length > 0 ? exact : partlyNamed(name, turn, reach).filter(fits);
}

/** Each group's members in its stead, once each. A group with a member that is not exposed stays whole if it can. */
export function withGroupsOpened(entities: readonly Entity[], turn: Turn): Entity[] {
  const opened = entities.flatMap((entity) => {
    if (!entity.members?.length || entity.domain === "scene") return entity;
    const members = entity.members.flatMap(({ id }) => turn.home.catalog.entity(id) ?? []);
    if (members.length < entity.members.length && entity.domain !== "group") return entity;
    return leavesOf(members, turn, new Set([entity]));
  });
  return [...new Set(opened)];
}

function leavesOf(entities: readonly Entity[], turn: Turn, seen: Set<Entity>): Entity[] {
  return entities.flatMap((entity) => {
    if (seen.has(entity)) return [];
    seen.add(entity);
    const members =
      entity.domain === "scene" ? [] : (entity.members ?? []).flatMap(({ id }) => turn.home.catalog.entity(id) ?? []);
    return members.length > 0 ? leavesOf(members, turn, seen) : entity;
  });
}
