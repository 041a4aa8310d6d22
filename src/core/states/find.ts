import type { Kind } from "../domain.ts";
import { type Device, deviceOf, type Entity } from "../home.ts";
import { isAbout, isOnlyPlace, type Question, type Subject, type Test } from "../read/questions/question.ts";
import { say } from "../reply.ts";
import { spokenName } from "../replying/deeds.ts";
import { notFound } from "../resolve/selection.ts";
import { inFocus } from "../text/focus.ts";
import { headOf, isAccessory } from "../text/kinds.ts";
import { expand } from "../text/lexicon.ts";
import {
  exactlyNamed,
  fitsKind,
  inAreas,
  matching,
  ofKind,
  partlyNamed,
  placesNamed,
  withGroupsOpened,
  withThermostatFirst,
} from "../text/matching.ts";
import { keyOf, normalise } from "../text/normalise.ts";
import type { Turn } from "../turn.ts";
import { aspectOf } from "./facts.ts";
import type { Finding } from "./finding.ts";
import { senses } from "./measures.ts";
import { nameSays } from "./name-words.ts";

/** The devices that a question is about. */
export interface FoundDevices {
  readonly devices: readonly Device[];
  /** They have what is asked for. If not, they are only what was named. */
  readonly able: boolean;
  /** They were named or pointed at, and not found by their kind or room. */
  readonly named: boolean;
  /** A part of a name was said that may mean something else: the "oven" of "Oven Light". */
  readonly loose?: boolean;
  readonly place?: string;
}

const OF_THE_AIR = ["temperature", "humidity", "wind", "uv", "illuminance", "noise", "carbon_dioxide", "air_quality"];

export type Able = (device: Device) => boolean;

const SENSOR_KINDS: Readonly<Record<string, readonly Kind[]>> = {
  window: ["window"],
  door: ["door"],
  garage_door: ["garage", "door"],
  lock: ["lock", "door"],
};

/** A contact sensor is the door or the window that it watches. */
export function sensedKinds(entity: Entity, turn: Turn): readonly Kind[] {
  if (entity.domain !== "binary_sensor") return [];
  const declared = SENSOR_KINDS[entity.deviceClass ?? ""];
  const named = declared || entity.deviceClass === "opening" ? headOf(entity.name, turn) : undefined;
  return [...(declared ?? []), ...(named ? [named] : [])];
}

/** Finds each subject, or says which was not found. A name or room that is unknown is never passed over. */
export function find(question: Question, able: Able, turn: Turn): FoundDevices | Finding {
  const subjects: readonly Subject[] = question.subjects.length > 0 ? question.subjects : [{}];
  const all: FoundDevices[] = [];
  for (const subject of subjects) {
    const found = findOne(subject, question, able, turn);
    if ("reply" in found) return found;
    all.push(found);
  }
  const [first] = all;
  if (first && all.length === 1 && !question.except) return first;
  const meant = all.flatMap((found) => found.devices);
  const devices = new Map((question.except ? membersOf(meant, turn) : meant).map((device) => [device.entity, device]));
  for (const subject of question.except ?? []) {
    const spared = findOne(subject, { ...question, quantifier: "all" }, able, turn);
    if ("reply" in spared) return spared;
    for (const { entity } of membersOf(spared.devices, turn)) devices.delete(entity);
  }
  const every = (key: "able" | "named"): boolean => all.every((found) => found[key]);
  return {
    devices: [...devices.values()],
    able: every("able"),
    named: every("named"),
    loose: all.some((f) => f.loose),
  };
}

/** These are on all day, and nobody means them by "what is on?". */
const IN_THE_BACKGROUND = ["camera", "automation", "script", "binary_sensor", "alarm_control_panel", "input_boolean"];

/** The devices that a test is about. */
export function findTestable(question: Question, test: Test, turn: Turn): FoundDevices | Finding {
  const [measure] = question.measures;
  const isBare = question.subjects.every(isOnlyPlace) && question.points !== "it";
  const able: Able = (device) => {
    const aspect = aspectOf(device, test);
    const { domain } = device.entity;
    if (!aspect || (measure && !senses(device, measure))) return false;
    if (!isBare) return true;
    if (isAbout(question, "people") && aspect !== "detected") return domain === "person";
    return (aspect !== "on" && aspect !== "running") || !IN_THE_BACKGROUND.includes(domain);
  };
  return find(question, able, turn);
}

function findOne(subject: Subject, question: Question, able: Able, turn: Turn): FoundDevices | Finding {
  const { name, kind } = subject;
  const within = placeOf(subject, question, turn);
  const devicesOf = (entities: readonly Entity[]): Device[] => entities.map((entity) => deviceOf(turn.home, entity));
  let unable: FoundDevices | undefined;
  for (const { entities, named, loose } of poolsOf(subject, question, within?.entities, turn)) {
    const there = within ? entities.filter((entity) => within.entities.includes(entity)) : entities;
    const found = { named, loose, place: within?.name };
    const own = devicesOf(there).filter(able);
    // A door is secure only if its lock is, too.
    const isEnough =
      (own.length > 0 && !((named || kind) && question.tests[0]?.aspects[0] === "secure")) || !(name || kind || named);
    const devices = isEnough ? own : devicesOf([...new Set([...there, ...partsOf(there, turn)])]).filter(able);
    if (devices.length > 0)
      return { ...found, devices: within ? devices : atHand(devices, subject, question, turn), able: true };
    if (there.length > 0 && (name || kind || named)) unable ??= { ...found, devices: devicesOf(there), able: false };
  }
  if (unable) return unable;
  if (name) return { ...notFound(subject.said ?? name, turn), focus: [] };
  if (kind) return { reply: say(turn, "none_there", { kind, place: within?.name }), focus: [] };
  return { devices: [], able: true, named: false, place: within?.name };
}

/** What is in a room, or is called after it. */
function placeOf(
  { place }: Subject,
  { scope }: Question,
  turn: Turn,
): { name?: string; entities: readonly Entity[] } | undefined {
  const { catalog } = turn.home;
  const here = catalog.area(turn.speaker.areaId);
  if (!place) {
    if (scope === "outside") return { entities: catalog.contents.entities.filter((each) => isOutdoors(each, turn)) };
    return scope === "here" && here
      ? { name: spokenName(here, turn.language), entities: catalog.inArea(here.id) }
      : undefined;
  }
  const named = placesNamed(place, turn);
  const atHand = named.filter(({ areaIds }) => here && areaIds.includes(here.id));
  const places = atHand.length > 0 ? atHand : named;
  const calledAfter = partlyNamed(place, turn, "everything").filter(({ areaId }) => !areaId);
  const inside = inAreas(
    places.flatMap(({ areaIds }) => areaIds),
    turn,
  );
  return { name: places.length === 1 ? places[0]?.name : place, entities: [...inside, ...calledAfter] };
}

export function isOutdoors({ name, areaId }: Entity, turn: Turn): boolean {
  return nameSays(`${name} ${turn.home.catalog.area(areaId)?.name ?? ""}`, "outdoors", turn);
}

const BESIDE: readonly (Kind | undefined)[] = ["light", "lamp", "window", "fan", "blind", "speaker"];

interface Pool {
  readonly entities: readonly Entity[];
  readonly named: boolean;
  readonly loose?: boolean;
}

/** What a subject could mean, the most literal first. */
function* poolsOf(
  subject: Subject,
  question: Question,
  within: readonly Entity[] | undefined,
  turn: Turn,
): Generator<Pool> {
  const { name, kind, noun = "" } = subject;
  const fits = (entity: Entity): boolean =>
    !kind || fitsKind(entity, kind, turn) || sensedKinds(entity, turn).includes(kind);
  if (name) {
    const whole = `${name} ${noun}`.trim();
    yield { entities: exactlyNamed(whole, turn, "everything"), named: true };
    yield { entities: exactlyNamed(name, turn, "everything").filter(fits), named: true };
    const pieces = turn.language.questionWords.get(keyOf(name))?.standsFor?.replaceAll("\n", "|");
    // The Laundry Light and the Laundry Window tell nothing of the washing, and the Pool Light does not run.
    const isBeside = (entity: Entity): boolean =>
      entity.domain === "light" || (pieces !== undefined && BESIDE.includes(headOf(entity.name, turn)));
    const isOfMachine = !kind && (pieces !== undefined || question.tests[0]?.aspects[0] === "running");
    const meant = (entities: readonly Entity[]): readonly Entity[] => {
      const own = isOfMachine ? entities.filter((entity) => !isBeside(entity)) : entities;
      // Nor does its child lock say whether a machine is on.
      const main = own.filter((entity) => !isAccessory(entity, turn));
      return main.length > 0 ? main : own;
    };
    const partly = meant(partlyNamed(whole, turn, "everything"));
    const loose = !kind && partly.length > 0 && partly.every(({ domain }) => domain === "light");
    yield { entities: partly, named: !subject.plural, loose };
    if (kind) yield { entities: partlyNamed(name, turn, "everything").filter(fits), named: !subject.plural };
    yield { entities: meant(matching({ ...subject, scope: undefined }, turn, "everything")), named: !subject.plural };
    for (const piece of pieces ? expand(pieces) : []) {
      const entities = meant(partlyNamed(piece, turn, "everything")).filter(fits);
      yield { entities, named: true };
      if (entities.length > 0 && question.measures.length === 0) return;
    }
  } else if (kind) {
    if (kind !== "light" && !isGeneral(question))
      yield { entities: exactlyNamed(noun, turn, "everything"), named: true };
    const sensed = turn.home.catalog.ofDomain("binary_sensor").filter(fits);
    const areaIds = within && [...new Set(within.flatMap(({ areaId }) => areaId ?? []))];
    const locks = kind === "door" ? ofKind("lock", areaIds, turn) : [];
    const roomless = within?.filter((entity) => !entity.areaId && fits(entity)) ?? [];
    yield { entities: [...new Set([...ofKind(kind, areaIds, turn), ...locks, ...sensed, ...roomless])], named: false };
    if (kind === "lamp") yield { entities: ofKind("light", areaIds, turn), named: false };
    if (kind !== "light") yield { entities: partlyNamed(noun, turn, "everything"), named: false };
  } else if (!within && pointsBack(question) && inFocus(turn).length > 0) {
    yield { entities: inFocus(turn), named: !isGeneral(question) };
  } else {
    yield { entities: within ?? turn.home.catalog.contents.entities, named: false };
  }
}

/** It asks about every one of a kind, and not about the one at hand. */
export function isGeneral({ form, quantifier, extreme, scope }: Question): boolean {
  return form === "count" || form === "which" || scope === "home" || (quantifier ?? extreme) !== undefined;
}

/** "Is it on?", also in a language that needs no word for "it". The "it" of "how warm is it" is nothing. */
export function pointsBack(question: Question): boolean {
  const { points, measures, setting, form, subjects } = question;
  if (subjects.length > 0 || question.scope || isAbout(question, "people")) return false;
  const isAmbient = !setting && measures.some((measure) => OF_THE_AIR.includes(measure));
  if (isAmbient) return false;
  return (
    points === "it" ||
    (!isGeneral(question) &&
      form !== "who" &&
      (form !== "what" || question.tests.length === 0) &&
      measures.length === 0)
  );
}

/** A device's other entities, the sensors that are called after it, and the one lock beside a door. */
function partsOf(entities: readonly Entity[], turn: Turn): Entity[] {
  const deviceIds = new Set(entities.map(({ deviceId }) => deviceId));
  const siblings = turn.home.catalog.contents.entities.filter(({ deviceId }) => deviceId && deviceIds.has(deviceId));
  const namesakes = entities.flatMap(({ name }) => partlyNamed(normalise(name), turn, "everything"));
  const locks = entities.flatMap((entity) => {
    const beside = sensedKinds(entity, turn).includes("door") ? ofKind("lock", [entity.areaId ?? ""], turn) : [];
    return beside.length === 1 ? beside : [];
  });
  const own = [...siblings, ...namesakes].filter((entity) => entity.domain !== "switch" || !isAccessory(entity, turn));
  return [...new Set(own.some(({ domain }) => domain === "lock") ? own : [...own, ...locks])];
}

/** With no room said, "the fan" and "the lights" are those in the speaker's room, if it has any. */
function atHand(devices: readonly Device[], subject: Subject, question: Question, turn: Turn): readonly Device[] {
  const isBare = !subject.name && !subject.kind;
  const selects = question.form !== undefined && question.tests.length > 0;
  const isWide =
    selects || (subject.plural && subject.kind !== "light") || (isBare && question.measures[0] === "battery");
  if (isGeneral(question) || isWide || (isBare && question.measures.length === 0)) return devices;
  const here = devices.filter(({ entity }) => entity.areaId && entity.areaId === turn.speaker.areaId);
  if (here.length > 0) return here;
  const meant = withThermostatFirst(
    devices.map(({ entity }) => entity),
    subject.kind,
    turn,
  );
  return devices.filter(({ entity }) => meant.includes(entity));
}

/** A group's members are counted once, and the group not at all. */
export function membersOf(devices: readonly Device[], turn: Turn): Device[] {
  const entities = devices.map(({ entity }) => entity);
  return withGroupsOpened(entities, turn).map((entity) => deviceOf(turn.home, entity));
}
