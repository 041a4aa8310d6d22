import type { Candidate, Target, Wish } from "../candidate.ts";
import type { Kind } from "../domain.ts";
import type { Entity } from "../home.ts";
import { DIALOGUE_MS } from "../memory.ts";
import { isConfined } from "../policy/gate.ts";
import { type Reply, say } from "../reply.ts";
import { spokenName } from "../replying/deeds.ts";
import type { Turn } from "../turn.ts";
import { asSpoken } from "../understanding/normalise.ts";
import { kindsOf, passesFor, widerKind } from "./kinds.ts";
import {
  endsWith,
  exactlyNamed,
  fitsKind,
  inAreas,
  ofKind,
  partlyNamed,
  placesNamed,
  withGroupsOpened,
} from "./matching.ts";
import { fitOf } from "./normaliser.ts";

/** The devices that a target means, a question about which, or why there are none. */
export type Selection =
  | { readonly entities: readonly Entity[]; readonly bulk: boolean; readonly by: string }
  | { readonly which: readonly Entity[] }
  | { readonly reply: Reply };

const SETTINGS: readonly Wish["type"][] = ["set", "step", "choose"];
const EVERYTHING = ["light", "fan", "media_player"];
/** Beyond this many, Bridle asks for the room and does not read each one's state to narrow them down. */
export const MAX_OPTIONS = 4;

/** The "Which device" table. Ties are asked about, never broken by order. */
export function choose({ target, wish }: Candidate, turn: Turn): Selection {
  const places = target.place ? placesNamed(target.place, turn) : undefined;
  if (places?.length === 0) return notFound(target.place, turn);
  const here = turn.speaker.areaId;
  if (target.scope === "here" && !here) return { which: [] };
  const atHand = places && places.length > 1 ? places.filter((place) => place.areaIds.includes(here ?? "")) : places;
  const areaIds =
    (atHand?.length ? atHand : places)?.flatMap((place) => place.areaIds) ??
    (target.scope === "here" && here ? [here] : undefined);
  const scene: Scene = { target, wish, turn, areaIds };

  const selection = target.name ? byName(scene, target.name) : (byMemory(scene) ?? byKinds(scene));
  // "The bedroom", in a home with a master and a guest bedroom.
  const unsure = places && places.length > 1 && atHand?.length !== 1 && !target.all && "entities" in selection;
  return unsure && new Set(selection.entities.map(({ areaId }) => areaId)).size > 1
    ? { which: selection.entities }
    : selection;
}

interface Scene {
  readonly target: Target;
  readonly wish: Wish;
  readonly turn: Turn;
  /** The rooms that were named. */
  readonly areaIds: readonly string[] | undefined;
}

function notFound(name: string | undefined, turn: Turn): Selection {
  return { reply: say(turn, "not_found", { name: asSpoken(turn.text, name ?? "") }) };
}

/** Those that come closest to doing what was asked. */
function ablest(entities: readonly Entity[], { wish, turn }: Scene): Entity[] {
  const distances = entities.map((entity) =>
    entity.domain === "group" ? 0 : (fitOf(wish, entity, turn)?.distance ?? Infinity),
  );
  const least = Math.min(...distances);
  return entities.filter((_, index) => distances[index] === least && least < Infinity);
}

function inSpeakersRoom(entities: readonly Entity[], turn: Turn): Entity[] {
  return entities.filter(({ areaId }) => areaId !== undefined && areaId === turn.speaker.areaId);
}

export function inFocus(turn: Turn): Entity[] {
  const { focus } = turn.dialogue;
  return focus && turn.now - focus.at <= DIALOGUE_MS
    ? focus.entityIds.flatMap((id) => turn.home.catalog.entity(id) ?? [])
    : [];
}

function byName(scene: Scene, name: string): Selection {
  const { target, turn, areaIds } = scene;
  const { kind, place } = target;
  const fits = (entity: Entity): boolean =>
    (areaIds?.includes(entity.areaId ?? "") ?? true) && fitsKind(entity, kind, turn);
  // A name that is no more than a kind word, like "TV".
  const generic = kind !== undefined && turn.language.grammar.words.get(name.replaceAll(" ", ""))?.kind === kind;
  const asKind = (): Selection => byKinds({ ...scene, target: { ...target, name: undefined } });
  if (generic && (kind === "light" || target.all || areaIds)) {
    const selection = asKind();
    if (kind === "light" || target.all || !exactlyNamed(name, turn).some(fits)) return selection;
  }

  const searches = [
    () => exactlyNamed(name, turn).filter(fits),
    () => (generic ? [] : partlyNamed(name, turn, "controls", areaIds && inAreas(areaIds, turn)).filter(fits)),
    // A device that is in no room may have the room in its name.
    () => (place ? partlyNamed(`${place} ${name}`, turn).filter((entity) => fitsKind(entity, kind, turn)) : []),
    // The "TV" of "TV backlight" is a part of the name, and not its kind.
    () =>
      kind && !generic
        ? partlyNamed(target.said ?? name, turn).filter(
            (entity) => endsWith(entity, name, turn) && target.said?.endsWith(name),
          )
        : [],
  ];
  let unable: readonly Entity[] = [];
  for (const [index, search] of searches.entries()) {
    const found = search();
    const nearby = found.length > MAX_OPTIONS && !areaIds && !target.all ? inSpeakersRoom(found, turn) : [];
    const able = ablest(nearby.length > 0 ? nearby : found, scene);
    if (able.length > 0) return oneOf(able, scene, index === 0 ? "name" : "part of a name");
    unable = found;
    // A device that bears the name and cannot do it is no reason to move another.
    if (found.length > 0) break;
  }
  if (!place && !generic && (unable.length === 0 || !kind) && placesNamed(name, turn).length > 0) {
    const inRoom = choose({ target: { ...target, name: undefined, place: name }, wish: scene.wish }, turn);
    if (unable.length === 0 || !("reply" in inRoom)) return inRoom;
  }
  if (generic && unable.length === 0) return asKind();
  // "The mini split fan to high" is about the air conditioner's own fan.
  const aboutLevel = kind === "fan" && scene.wish.type === "set" && typeof scene.wish.amount === "string";
  const units = aboutLevel ? exactlyNamed(name, turn).filter(({ domain }) => domain === "climate") : [];
  if (units.length > 0) return oneOf(units, scene, "name");
  // The lock of a door whose opener has the name.
  const doors = unable.filter((entity) => kindsOf(entity, turn).includes("door")).flatMap(({ areaId }) => areaId ?? []);
  const locks = ["lock", "unlock"].includes(scene.wish.type) ? ofKind("lock", doors, turn) : [];
  if (locks.length === 1) return { entities: locks, bulk: false, by: "the door's lock" };
  if (unable.length > 0) return { entities: unable.slice(0, 1), bulk: false, by: "name" };
  return notFound(target.said ?? name, turn);
}

function oneOf(entities: readonly Entity[], { target, turn, areaIds }: Scene, by: string): Selection {
  if (entities.length === 1) return { entities, bulk: false, by };
  if (target.all) return { entities, bulk: true, by };
  const remembered = target.recent ? inFocus(turn).filter((entity) => entities.includes(entity)) : [];
  if (remembered.length > 0) return { entities: remembered, bulk: false, by: "memory" };
  const here = areaIds ? [] : inSpeakersRoom(entities, turn);
  const near = here.length > 0 ? here : entities;
  const together = new Set(near.map(({ areaId }) => areaId)).size === 1;
  const members = withGroupsOpened(near, turn);
  if (target.plural && together) return { entities: members, bulk: true, by };
  return near.length === 1 ? { entities: near, bulk: false, by: `${by}, in the speaker's room` } : { which: near };
}

/** A follow-up binds only to a device that can do it. */
function byMemory(scene: Scene): Selection | undefined {
  const { target, wish, turn, areaIds } = scene;
  const implied = impliedKinds(wish);
  if (
    areaIds ||
    target.scope ||
    target.like ||
    (!target.recent && (target.kind || target.all || (implied.length === 0 && !SETTINGS.includes(wish.type))))
  )
    return undefined;
  const { kind } = target;
  const isMeant = (entity: Entity): boolean =>
    !kind || kindsOf(entity, turn).includes(kind) || passesFor(entity, kind, turn);
  const focus = inFocus(turn).filter(
    (entity) => isMeant(entity) && (kind !== "media" || wish.type === "play" || isActive(entity, turn)),
  );
  const able = ablest(focus, scene);
  if (able.length > 0) return { entities: focus, bulk: focus.length > 1, by: "memory" };
  return focus.length > 0 && target.recent && !target.kind && !implied.includes("media")
    ? { entities: focus, bulk: false, by: "memory" }
    : undefined;
}

/** The kinds that a wish is about when no device is named, likeliest first. */
function impliedKinds(wish: Wish): readonly Kind[] {
  if (wish.type === "set" || wish.type === "step") {
    const kinds = {
      brightness: ["light"],
      color_temperature: ["light"],
      position: ["cover"],
      speed: ["fan", "climate"],
      temperature: ["climate"],
      humidity: ["humidifier"],
      volume: ["media"],
      value: [],
    } as const;
    return wish.quantity ? kinds[wish.quantity] : [];
  }
  if (wish.type === "choose") {
    const kinds = {
      color: ["light"],
      mode: ["climate"],
      fan_mode: ["climate"],
      preset: ["climate", "fan"],
      source: ["media"],
      option: [],
      arm: ["alarm"],
    } as const;
    return wish.choice ? kinds[wish.choice] : [];
  }
  if (["play", "pause", "next", "previous", "mute", "unmute"].includes(wish.type)) return ["media"];
  const kinds: Partial<Record<Wish["type"], readonly Kind[]>> = {
    set_range: ["climate"],
    dock: ["vacuum", "mower"],
    arm: ["alarm"],
    disarm: ["alarm"],
  };
  return kinds[wish.type] ?? [];
}

/** What a bare room means: "kitchen on" and "bedroom 50%" are about its lights. */
function kindsForRoom(wish: Wish): readonly Kind[] {
  if (wish.type === "set" || wish.type === "step") {
    return typeof wish.amount !== "object" || wish.amount.unit === "percent" ? ["light"] : [];
  }
  const kinds: Partial<Record<Wish["type"], readonly Kind[]>> = {
    turn_on: ["light"],
    turn_off: ["light"],
    on_or_open: ["garage", "light"],
    off_or_close: ["garage", "light"],
    open: ["garage"],
    close: ["garage"],
    lock: ["lock"],
    unlock: ["lock"],
    choose: ["climate"],
  };
  return kinds[wish.type] ?? [];
}

function byKinds(scene: Scene): Selection {
  const { target, wish, turn, areaIds } = scene;
  const models = target.like
    ? [...exactlyNamed(target.like, turn), ...partlyNamed(target.like, turn)]
    : target.recent && areaIds
      ? inFocus(turn)
      : [];
  const alike = models.slice(0, 1).flatMap((entity) => kindsOf(entity, turn).find((kind) => kind !== "lamp") ?? []);
  const implied = target.kind ? [target.kind] : alike.length > 0 ? alike : impliedKinds(wish);
  if (implied.length === 0 && target.all && !(target.recent && !areaIds)) return everything(scene);
  // With nothing else in mind, "turn it down" is about what is playing here.
  const playing =
    implied.length === 0 && wish.type === "step" && target.recent && !areaIds
      ? ofKind("media", [turn.speaker.areaId ?? ""], turn).filter(({ id }) => turn.home.stateOf(id).state === "playing")
      : [];
  if (playing.length > 0) return { entities: playing, bulk: playing.length > 1, by: "playing in the speaker's room" };
  const kinds = implied.length === 0 && areaIds && (target.place || wish.type === "set") ? kindsForRoom(wish) : implied;
  const selections = kinds.map((kind) => byKind(scene, kind));
  const found = selections.find((selection) => !("reply" in selection));
  // "Turn on the fountain", where the room called Fountain has no lights.
  const namesakes =
    !found && implied.length === 0 && target.place ? ablest(partlyNamed(target.place, turn), scene) : [];
  if (namesakes.length > 0) return oneOf(namesakes, scene, "part of a name");
  return found ?? selections.at(-1) ?? { reply: say(turn, "no_target") };
}

function everything(scene: Scene): Selection {
  const { wish, turn, target } = scene;
  const here = turn.speaker.areaId;
  const areaIds = scene.areaIds ?? (target.scope === "home" && !isConfined(turn) ? undefined : here && [here]);
  if (areaIds === "" || (!areaIds && target.scope !== "home")) return { which: [] };
  if (wish.type === "lock") return byKind({ ...scene, areaIds: scene.areaIds }, "lock");
  if (!["turn_on", "turn_off", "on_or_open", "off_or_close", "stop"].includes(wish.type))
    return { reply: say(turn, "no_target") };
  const pool = areaIds ? inAreas(areaIds, turn) : turn.home.catalog.contents.entities;
  const entities = swept(
    pool.filter(({ domain }) => EVERYTHING.includes(domain)),
    areaIds,
    turn,
  );
  return entities.length > 0 ? { entities, bulk: true, by: "everything" } : noneThere(undefined, areaIds, turn);
}

/** A group that is in the room does not bring in members from other rooms. */
function swept(entities: readonly Entity[], areaIds: readonly string[] | undefined, turn: Turn): Entity[] {
  const opened = withGroupsOpened(entities, turn).filter(
    ({ areaId }) => !areaIds || !areaId || areaIds.includes(areaId),
  );
  const singles = opened.filter(({ members }) => !members?.length);
  return singles.length > 0 ? singles : opened;
}

function noneThere(kind: Kind | undefined, areaIds: readonly string[] | undefined, turn: Turn): Selection {
  const area = areaIds?.length === 1 ? turn.home.catalog.area(areaIds[0]) : undefined;
  const place = area && spokenName(area, turn.language);
  return { reply: say(turn, "none_there", { kind, place }) };
}

function byKind(scene: Scene, kind: Kind): Selection {
  const { target, turn, areaIds } = scene;
  const here = turn.speaker.areaId;
  const within = (rooms: readonly string[] | undefined): Entity[] =>
    preferred(swept(candidatesOfKind(kind, rooms, scene), rooms, turn), kind, scene);
  const selected = (entities: readonly Entity[], by: string): Selection => {
    // These are never meant in bulk unless that is said.
    const singly =
      ["scene", "script", "button", "list", "lamp", "plug", "door", "lock", "valve"].includes(kind) &&
      !target.all &&
      !target.plural;
    return singly && entities.length > 1 ? { which: entities } : { entities, bulk: entities.length > 1, by };
  };

  if (areaIds) {
    const there = within(areaIds);
    const named =
      there.length > 0 || !target.place
        ? []
        : partlyNamed(target.place, turn).filter((entity) => kindsOf(entity, turn).includes(kind));
    return there.length + named.length > 0
      ? selected([...there, ...named], "kind and place")
      : noneThere(kind, areaIds, turn);
  }
  if (target.all || target.scope === "home") {
    const rooms = isConfined(turn) && here ? [here] : undefined;
    const all = within(rooms);
    return all.length > 0
      ? { entities: all, bulk: all.length > 1, by: "kind, everywhere" }
      : noneThere(kind, rooms, turn);
  }

  const beside = target.near ? exactlyNamed(target.near, turn).flatMap(({ areaId }) => areaId ?? []) : [];
  const besideIt = beside.length === 1 && beside[0] !== here ? within(beside) : [];
  const everywhere = candidatesOfKind(kind, undefined, scene);
  const own = here
    ? within([here]).filter(
        (entity) =>
          kind === "heater" || kind === "air_conditioner" || everywhere.includes(entity) || entity.areaId !== here,
      )
    : [];
  if (besideIt.length > 0)
    return own.length > 0 ? { which: [...besideIt, ...own] } : selected(besideIt, "kind, beside the other");
  if (own.length > 0 && (kind !== "media" || own.some((entity) => isActive(entity, turn))))
    return selected(own, "kind, in the speaker's room");
  if (kind === "light" && here) return noneThere(kind, [here], turn);

  const active = kind === "media" || kind === "speaker" ? everywhere.filter((entity) => isActive(entity, turn)) : [];
  const pool = active.length > 0 ? active : own.length > 0 ? own : everywhere;
  const others =
    pool.length > MAX_OPTIONS && active.length === 0 ? pool : preferred(swept(pool, undefined, turn), kind, scene);
  if (others.length === 0) return noneThere(kind, undefined, turn);
  return others.length === 1 ? { entities: others, bulk: false, by: "the home's only one" } : { which: others };
}

/** A plug called "Heater" has no setpoint, so "set the heating to 21" goes past it to the thermostat. */
function candidatesOfKind(kind: Kind, rooms: readonly string[] | undefined, scene: Scene): readonly Entity[] {
  const { turn, wish } = scene;
  const found = ofKind(kind, rooms, turn);
  if (
    widerKind(kind) !== "climate" ||
    !SETTINGS.includes(wish.type) ||
    found.some(({ domain }) => domain === "climate")
  )
    return found;
  const units = ofKind("climate", rooms, turn).filter((entity) => passesFor(entity, kind, turn));
  return units.length > 0 ? units : found;
}

function isActive(entity: Entity, turn: Turn): boolean {
  return ["playing", "paused", "buffering"].includes(turn.home.stateOf(entity.id).state);
}

/** Of several players, the ones that a wish bears on; of a door's lock and its opener, the one that has the verb. */
function preferred(entities: readonly Entity[], kind: Kind, scene: Scene): Entity[] {
  const { wish, turn } = scene;
  if (entities.length < 2) return [...entities];
  if (kind === "door" || kind === "gate") {
    const oneRoom = new Set(entities.map(({ areaId }) => areaId)).size === 1;
    const able = oneRoom ? ablest(entities, scene) : entities.filter((entity) => fitOf(wish, entity, turn));
    return able.length > 0 ? able : [...entities];
  }
  const isPower = ["turn_on", "turn_off", "on_or_open", "off_or_close"].includes(wish.type);
  if ((kind !== "media" && kind !== "speaker" && kind !== "tv") || isPower) return [...entities];
  const inState = (state: string): Entity[] => entities.filter(({ id }) => turn.home.stateOf(id).state === state);
  const order = wish.type === "play" ? ["paused", "playing", "idle", "on"] : ["playing", "paused", "on", "idle"];
  return order.map(inState).find((players) => players.length > 0) ?? [...entities];
}
