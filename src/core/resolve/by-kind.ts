import { isSetting, switchesOff, switchesOn } from "../candidate.ts";
import type { Kind } from "../domain.ts";
import type { Entity } from "../home.ts";
import { isConfined } from "../policy/gate.ts";
import { say } from "../reply.ts";
import { spokenName } from "../replying/deeds.ts";
import { inOneRoom } from "../text/focus.ts";
import { allOfKind, isAccessory, kindsOf, passesFor, widerKind } from "../text/kinds.ts";
import {
  exactlyNamed,
  inAreas,
  ofKind,
  partlyNamed,
  placesNamed,
  withGroupsOpened,
  withThermostatFirst,
} from "../text/matching.ts";
import type { Turn } from "../turn.ts";
import { fitOf, isDoable } from "./fit.ts";
import { ablest, isActive, MAX_OPTIONS, type Search, type Selection, selected } from "./selection.ts";

type Rooms = readonly string[] | undefined;

const EVERYTHING = ["light", "fan", "media_player"];
/** Of these, several are meant only where "all" or a plural says so. */
const ONE_AT_A_TIME: readonly Kind[] = ["scene", "script", "button", "list", "lamp", "plug", "door", "lock", "valve"];
/** Nothing else passes for these, but for a cover in the garage and a valve in a room that was named. */
const NO_STAND_IN: readonly Kind[] = ["window", "door", "garage", "gate", "awning", "sprinkler"];

/** "Everything" in a room is its lights, fans and players, and never a plug, a lock, a door, a valve or the heating. */
export function everything(search: Search): Selection {
  const { wish, turn, target } = search;
  if (wish.type === "lock") return byKind(search, "lock");
  if (wish.type === "close" && search.areaIds) return byKind(search, "cover");
  if (!switchesOn(wish) && !switchesOff(wish) && wish.type !== "stop") return { reply: say(turn, "no_target") };
  const wholeHome = !search.areaIds && target.scope === "home" && !isConfined(turn);
  const rooms = wholeHome ? undefined : (search.areaIds ?? speakersRoom(turn));
  if (!rooms && !wholeHome) return { which: [] };
  const pool = rooms ? inAreas(rooms, turn) : turn.home.catalog.contents.entities;
  const entities = swept(
    pool.filter((entity) => EVERYTHING.includes(entity.domain) && !isAccessory(entity, turn)),
    rooms,
    turn,
  );
  return entities.length > 0 ? { entities, bulk: true, by: "everything" } : noneThere(undefined, rooms, turn);
}

/** A kind in the rooms that were named, else in the whole home if all are meant, else near the speaker. */
export function byKind(search: Search, kind: Kind): Selection {
  const { target, turn, areaIds } = search;
  if (areaIds) {
    const there = within(areaIds, kind, search);
    // A device that is in no room may have the room in its name.
    const found =
      there.length > 0
        ? there
        : partlyNamed(target.place ?? "", turn).filter((entity) => kindsOf(entity, turn).includes(kind));
    return found.length > 0 ? allOrWhich(found, kind, search, "kind and place") : noneThere(kind, areaIds, turn);
  }
  const locksUp = search.wish.type === "lock" && target.plural;
  if (!target.all && target.scope !== "home" && !locksUp) return nearSpeaker(search, kind);
  const rooms = isConfined(turn) ? speakersRoom(turn) : undefined;
  const all = within(rooms, kind, search);
  // "Both lights", in a home with nine.
  if (target.count && all.length > target.count)
    return nearSpeaker({ ...search, target: { ...target, plural: true } }, kind);
  return all.length > 0 ? selected(all, "kind, everywhere") : noneThere(kind, rooms, turn);
}

function nearSpeaker(search: Search, kind: Kind): Selection {
  const { target, turn } = search;
  const room = speakersRoom(turn);
  // Blinds pass for "the curtains" only in a home that has none. A thermostat here is "the heating" in any home.
  const counts = (entity: Entity): boolean =>
    kindsOf(entity, turn).includes(kind) ||
    (widerKind(kind) === "climate" ? !runsOpposite(entity, kind, search) : allOfKind(kind, turn).length === 0);
  const own = room ? within(room, kind, search).filter(counts) : [];

  const [otherRoom, third] = target.near ? roomsOf(target.near, turn) : [];
  const beside = otherRoom && !third && otherRoom !== room?.[0] ? within([otherRoom], kind, search) : [];
  if (beside.length > 0)
    return own.length > 0 ? { which: [...beside, ...own] } : allOrWhich(beside, kind, search, "kind, beside the other");

  if (own.some((entity) => kind !== "media" || isActive(entity, turn)))
    return allOrWhich(own, kind, search, "kind, in the speaker's room");
  if (kind === "light" && room) return noneThere(kind, room, turn);

  const everywhere = withThermostatFirst(ableKind(kind, undefined, search), target.plural ? undefined : kind, turn);
  const active = kind === "media" || kind === "speaker" ? everywhere.filter((entity) => isActive(entity, turn)) : [];
  const apt = widerKind(kind) === "climate" && everywhere.length <= MAX_OPTIONS ? everywhere.filter(counts) : [];
  const pool = [active, own, apt, everywhere].find((entities) => entities.length > 0);
  if (!pool) return noneThere(kind, undefined, turn);
  const others =
    pool === everywhere && pool.length > MAX_OPTIONS ? pool : preferred(swept(pool, undefined, turn), kind, search);
  const able =
    others.length > 1 && others.length <= MAX_OPTIONS && isSetting(search.wish) ? ablest(others, search) : [];
  const which = able.length > 0 ? able : others;
  // "The door", said in the kitchen, is more likely one that no motor moves than the garage's.
  const isGarage = (entity: Entity): boolean => kindsOf(entity, turn).includes("garage");
  if (kind === "door" && room && own.length === 0 && which.length === 1 && which.every(isGarage))
    return { reply: say(turn, "no_target") };
  return which.length === 1 ? selected(which, "the home's only one") : { which };
}

/** A unit that is cooling is not "the heating" that is to be turned off, though it could be switched to heat. */
function runsOpposite({ id }: Entity, kind: Kind, { wish, turn }: Search): boolean {
  return switchesOff(wish) && turn.home.stateOf(id).state === (kind === "heater" ? "cool" : "heat");
}

function roomsOf(name: string, turn: Turn): (string | undefined)[] {
  const devices = exactlyNamed(name, turn);
  return devices.length > 0
    ? devices.map(({ areaId }) => areaId)
    : placesNamed(name, turn).flatMap(({ areaIds }) => areaIds);
}

function speakersRoom({ speaker: { areaId } }: Turn): Rooms {
  return areaId ? [areaId] : undefined;
}

function allOrWhich(entities: readonly Entity[], kind: Kind, { target }: Search, by: string): Selection {
  const singly = ONE_AT_A_TIME.includes(kind) && !target.all && !target.plural;
  return singly && entities.length > 1 ? { which: entities } : selected(entities, by);
}

function noneThere(kind: Kind | undefined, rooms: Rooms, turn: Turn): Selection {
  const area = rooms?.length === 1 ? turn.home.catalog.area(rooms[0]) : undefined;
  return { reply: say(turn, "none_there", { kind, place: area && spokenName(area, turn.language) }) };
}

function within(rooms: Rooms, kind: Kind, search: Search): readonly Entity[] {
  return preferred(swept(ableKind(kind, rooms, search), rooms, search.turn), kind, search);
}

/** A plug called "Heater" has no setpoint, so "set the heating to 21" goes past it to the thermostat. */
function ableKind(kind: Kind, rooms: Rooms, { turn, wish, target }: Search): readonly Entity[] {
  const found = ofKind(kind, rooms, turn);
  // "Netflix" is for a player that has it.
  const hasIt = (entity: Entity): boolean => isDoable(wish, entity, turn);
  if (kind === "media" && wish.type === "choose" && !target.place && allOfKind(kind, turn).some(hasIt))
    return found.filter(hasIt);
  if (NO_STAND_IN.includes(kind) && !(target.place && (kind === "garage" || kind === "sprinkler")))
    return found.filter((entity) => kindsOf(entity, turn).includes(kind));
  if (widerKind(kind) !== "climate" || !isSetting(wish) || found.some(({ domain }) => domain === "climate"))
    return found;
  const units = ofKind("climate", rooms, turn).filter((entity) => passesFor(entity, kind, turn));
  return units.length > 0 ? units : found;
}

/** A group's members count once, and a group that is in the room brings in none from other rooms. */
function swept(entities: readonly Entity[], rooms: Rooms, turn: Turn): Entity[] {
  const opened = withGroupsOpened(entities, turn).filter(({ areaId }) => !rooms || !areaId || rooms.includes(areaId));
  const singles = opened.filter(({ members }) => !members?.length);
  return singles.length > 0 ? singles : opened;
}

/** Of several players, the ones that a wish bears on; of a door's lock and its opener, the one that has the verb. */
function preferred(entities: readonly Entity[], kind: Kind, search: Search): readonly Entity[] {
  const { wish, turn } = search;
  if (entities.length < 2) return entities;
  // Beside a real set, neither a plug called "TV Plug" nor a box called "Apple TV" is switched as the TV.
  const switches = switchesOn(wish) || switchesOff(wish);
  const isSet = (entity: Entity): boolean =>
    switches && entities.some(({ deviceClass }) => deviceClass === kind) && inOneRoom(entities)
      ? entity.deviceClass === kind
      : !kindsOf(entity, turn).includes("plug");
  const sets = kind === "tv" ? entities.filter(isSet) : entities;
  if (sets.length > 0 && sets.length < entities.length) return preferred(sets, kind, search);
  if (kind === "door" || kind === "gate") {
    const able = inOneRoom(entities)
      ? ablest(entities, search)
      : entities.filter((entity) => fitOf(wish, entity, turn));
    return able.length > 0 ? able : entities;
  }
  if ((widerKind(kind) ?? kind) !== "media" || switches) return entities;
  const inState = (state: string): Entity[] => entities.filter(({ id }) => turn.home.stateOf(id).state === state);
  const order = wish.type === "play" ? ["paused", "playing", "idle", "on"] : ["playing", "paused", "on", "idle"];
  return order.map(inState).find((players) => players.length > 0) ?? entities;
}
