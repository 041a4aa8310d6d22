import type { Target } from "../candidate.ts";
import type { Kind } from "../domain.ts";
import { deviceOf, type Entity } from "../home.ts";
import type { Turn } from "../turn.ts";
import type { Word } from "./grammar.ts";
import { allOfKind, isAccessory, isCalled, kindsOf, passesFor, widerKind } from "./kinds.ts";
import { keyOfAtoms, labelOf, nameIndex, type Place, type Reach } from "./name-index.ts";
import { formsOf, personIn } from "./naming.ts";
import { isDigits, keyOf } from "./normalise.ts";
import { taught } from "./taught.ts";

/** The rooms or floors that bear a name, else those that it stands for or is a piece of ("gym" for "Gym (in building)"). */
export function placesNamed(text: string, turn: Turn): readonly Place[] {
  const names = nameIndex(turn, "controls");
  const spellings = names.spellings(text);
  const exact = spellings.flatMap((atoms) => names.places(keyOfAtoms(atoms)) ?? []);
  const word = turn.language.grammar.words.get(keyOf(text));
  // The 2 of "light 2" and the "floor" of "the floor lamp" are not the 2nd Floor.
  if (exact.length > 0 || word?.anyPlace || spellings.some((atoms) => atoms.every(isDigits)))
    return [...new Set(exact)];
  const holding = spellings.flatMap((atoms) => names.placesHolding(atoms));
  const places = [...new Set([...holding, ...(word && !word.kind ? placesFor(word, turn) : [])])];
  if (!word?.standsFor || word.oneOf || places.length < 2) return places;
  return [{ name: text, labels: "", areaIds: [...new Set(places.flatMap(({ areaIds }) => areaIds))] }];
}

function placesFor({ standsFor, otherwise, unless }: Word, turn: Turn): readonly Place[] {
  const names = nameIndex(turn, "controls");
  const fits = ({ name, labels }: Place, piece: string): boolean =>
    piece.includes("*")
      ? personIn(name, [piece]) !== undefined
      : names.spellings(piece).some((atoms) => labels.includes(labelOf(atoms)));
  const [wanted, barred] = [formsOf(standsFor), formsOf(unless)];
  const places = names.allPlaces.filter(
    (place) => wanted.some((piece) => fits(place, piece)) && !barred.some((piece) => fits(place, piece)),
  );
  return places.length > 0 || !otherwise ? places : placesFor({ standsFor: otherwise, unless }, turn);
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
  const isDead = ({ id }: Entity): boolean => turn.home.stateOf(id).state === "unavailable";
  // A device that was paired again leaves a dead twin behind.
  const isLeftOver = (entity: Entity): boolean =>
    found.some((twin) => twin !== entity && twin.areaId === entity.areaId && isDead(entity) && !isDead(twin));
  return [...new Set(found)].filter((entity) => !isLeftOver(entity));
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

export function inAreas(areaIds: readonly string[], turn: Turn): readonly Entity[] {
  return areaIds.flatMap((areaId) => turn.home.catalog.inArea(areaId));
}

/** The entities of a kind, in some rooms or in the whole home; where there is none, those that pass for one. */
export function ofKind(kind: Kind, areaIds: readonly string[] | undefined, turn: Turn): readonly Entity[] {
  const allOf = (sort: Kind): readonly Entity[] =>
    areaIds
      ? inAreas(areaIds, turn).filter((entity) => kindsOf(entity, turn).includes(sort) && !isAccessory(entity, turn))
      : allOfKind(sort, turn);
  // "The heating" is whatever heats, by any name.
  const heats = (entity: Entity): boolean =>
    kindsOf(entity, turn).includes("heater") ||
    deviceOf(turn.home, entity).state === "heat" ||
    (passesFor(entity, "heater", turn) && !passesFor(entity, "air_conditioner", turn));
  const declared = allOf(kind);
  const outlets = kind === "plug" ? declared.filter((entity) => isCalled(kind, entity, turn)) : [];
  const likeliest = kind === "heater" ? allOf("climate").filter(heats) : outlets;
  const wider = widerKind(kind);
  if (likeliest.length > 0) return likeliest;
  return declared.length > 0 || !wider ? declared : allOf(wider).filter((entity) => passesFor(entity, kind, turn));
}

/** Of several that are all "the heating" or "the thermostat", with none at hand, the only one called a thermostat. */
export function withThermostatFirst(
  entities: readonly Entity[],
  kind: Kind | undefined,
  turn: Turn,
): readonly Entity[] {
  const isHeating = kind === "heater" || kind === "climate";
  const called = isHeating ? entities.filter((entity) => isCalled("climate", entity, turn)) : [];
  return called.length === 1 ? called : entities;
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
  const found = bearers(target, areaIds, turn, reach);
  if (found.length > 0 || !kind) return found;
  // "Leo's lights" are those in Leo's Room.
  const rooms = placesNamed(name, turn).flatMap((each) => each.areaIds);
  return ofKind(kind, areaIds?.filter((id) => rooms.includes(id)) ?? rooms, turn);
}

/** The entities that bear a target's name, by the strictest way of looking that finds any. */
export function bearers(
  { name = "", kind, place, said }: Target,
  areaIds: readonly string[] | undefined,
  turn: Turn,
  reach: Reach = "controls",
): readonly Entity[] {
  const names = nameIndex(turn, reach);
  const there = (entities: readonly Entity[], rooms = areaIds): readonly Entity[] =>
    rooms ? entities.filter(({ areaId }) => rooms.includes(areaId ?? "")) : entities;
  const partly = (text: string): readonly Entity[] => partlyNamed(text, turn, reach, areaIds && inAreas(areaIds, turn));
  const terms = name.split(" ");
  const number = terms.find(isDigits);
  const hasNumber = (entity: Entity): boolean =>
    !number || [entity.name, ...entity.aliases].some((own) => names.holds(own, number));
  const inRoomOf = (owner: readonly string[], rest: readonly string[]): readonly Entity[] => {
    const rooms = placesNamed(owner.join(" "), turn).flatMap((each) => each.areaIds);
    const exact = there(exactlyNamed(rest.join(" "), turn, reach), rooms);
    return there(exact.length > 0 ? exact : there(partlyNamed(rest.join(" "), turn, reach), rooms));
  };
  const isOwned = terms.length > 1 && !turn.language.grammar.words.get(keyOf(name))?.standsFor;
  const ways: (() => readonly Entity[])[] = [
    () => there(exactlyNamed(name, turn, reach)),
    // The 2 of "spot 2" is the entity's own before it is that of a device called "M2".
    () => partly(name).filter(hasNumber),
    () => (number === name ? [] : partly(name)),
    // A device that is in no room may have the room in its name.
    () => (place ? partlyNamed(`${place} ${name}`, turn, reach) : []),
    () => there(stoodFor(name, kind, turn, reach)),
    // "Leo's night light" is the Night Light in Leo's Room.
    () => (isOwned ? inRoomOf(terms.slice(0, 1), terms.slice(1)) : []),
    () => (isOwned ? inRoomOf(terms.slice(-1), terms.slice(0, -1)) : []),
  ];
  for (const way of ways) {
    const found = way().filter((entity) => fitsKind(entity, kind, turn));
    const main = way === ways[0] ? found : found.filter((entity) => !isAccessory(entity, turn));
    // Any light passes for a lamp and any switch for a plug, but not beside one that is called so.
    const called = kind === "lamp" || kind === "plug" ? main.filter((entity) => isCalled(kind, entity, turn)) : [];
    if (found.length > 0) return [called, main].find(({ length }) => length > 0) ?? found;
  }
  // The "TV" of "TV backlight" is a part of the name, and not its kind.
  const endsIt = (entity: Entity): boolean =>
    names.spellings(name).some((atoms) => names.endsWith(entity, labelOf(atoms)));
  return kind && said?.endsWith(name) ? partlyNamed(said, turn, reach).filter(endsIt) : [];
}

/** "The front door", in a home whose lock is called Entrance or stands in the hall. */
function stoodFor(name: string, kind: Kind | undefined, turn: Turn, reach: Reach): readonly Entity[] {
  const word = turn.language.grammar.words.get(keyOf(name));
  if (!word?.standsFor || word.kind !== kind || word.role === "noun") return [];
  const holding = (pieces: string | undefined): Entity[] =>
    formsOf(pieces).flatMap((piece) => partlyNamed(piece, turn, reach));
  const barred = [...holding(word.unless), ...roomsFor({ standsFor: word.unless })];
  const allowed = (entity: Entity): boolean => !barred.includes(entity) && fitsKind(entity, kind, turn);
  const named = holding(word.standsFor).filter(allowed);
  return [...new Set(named.length > 0 || !kind ? named : roomsFor(word).filter(allowed))];

  function roomsFor(meaning: Word): Entity[] {
    return placesFor(meaning, turn).flatMap(({ areaIds }) => inAreas(areaIds, turn));
  }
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
