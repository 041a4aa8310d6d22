import { type Device, deviceOf } from "../home.ts";
import { partlyNamed } from "../resolving/matching.ts";
import { inFocus } from "../resolving/selection.ts";
import type { Turn } from "../turn.ts";
import { normalise } from "../understanding/normalise.ts";
import { called, cutShort, described, readingSaid, sortOf, valueIn } from "./describe.ts";
import { type Found, find, isGeneral, isOutdoors } from "./find.ts";
import { admitted, type Finding, holdsOfAll, phrasingOf, withVerdict } from "./finding.ts";
import { AKIN, mainMeasure, measureOf, ownReading, type Reading, readingOf } from "./measures.ts";
import { type Comparison, isAbout, type Measure, type Question, type Subject } from "./question.ts";
import { about } from "./states.ts";
import { converted, inHomeUnits } from "./units.ts";

/** What the air of a room has, as opposed to a device. */
const AMBIENT: readonly (Measure | undefined)[] = ["temperature", "humidity"];

/** Values of sensors and settings of devices: what they are, how they compare, which is highest. */
export function tellReadings(question: Question, turn: Turn): Finding | undefined {
  const readings = readingsFor(question, turn);
  if ("reply" in readings) return readings;
  const devices = readings.map(({ device }) => device);
  const { comparison, unit, form } = question;
  const phrasing = phrasingOf(turn);
  const withRooms = isAbout(question, "rooms") || form === "where";
  const sentencesOf = (some: readonly Reading[]): string[] =>
    cutShort(
      some.map((reading) => readingSaid(reading, unit, turn, withRooms)),
      turn,
    );

  if (comparison?.value !== undefined) {
    const results = readings.map((reading) => compared(reading, comparison, turn));
    const passing = readings.filter((_, index) => results[index]);
    const selects = isGeneral(question) && question.quantifier !== "all" && readings.length > 1;
    const count =
      form === "count" && selects ? phrasing.counted({ count: passing.length, sort: sortOf(devices) }) : undefined;
    const told = selects ? passing : readings;
    const sentences = told.length > 0 ? [count, ...sentencesOf(told)] : [phrasing.noneLikeThat];
    const holds = holdsOfAll(results, question.quantifier);
    const finding = about(
      devices,
      sentences,
      told.map(({ device }) => device),
    );
    return withVerdict(finding, holds === undefined || !isUnequal(question) ? holds : !holds, question, turn);
  }
  const direction = question.extreme ?? (comparison?.direction || undefined);
  const [top, second] = direction ? ranked(readings, direction, turn) : [];
  // The "maximum temperature" of one device is in its manual.
  if (question.extreme && !second && question.subjects.some(({ name, kind }) => name ?? kind)) return undefined;
  if (!direction || !top || !second) return about(devices, sentencesOf(withSetting(readings, question, turn)));
  const isTied = sizeOf(top, turn) === sizeOf(second, turn);
  if (comparison && !form)
    return withVerdict(about(devices, sentencesOf(readings)), top === readings[0] && !isTied, question, turn);
  if (isTied) return about(devices, sentencesOf([top, second]));
  const value = valueIn(top, unit, turn) ?? "";
  return about(
    devices,
    [phrasing.extreme(called(top.device, turn, withRooms || AMBIENT.includes(question.measures[0])), direction, value)],
    [top.device],
  );
}

/** "The thermostat's temperature" may be the room's or the one that it is set to, so both are said. */
function withSetting(readings: readonly Reading[], { subjects }: Question, turn: Turn): readonly Reading[] {
  const [only] = readings;
  const isOfDevice = readings.length === 1 && subjects.some(({ name, kind }) => name ?? kind);
  const setting =
    isOfDevice && only?.measure && !only.setting ? readingOf(only.device, only.measure, true, turn) : undefined;
  return setting?.setting && setting.value ? [setting, ...readings] : readings;
}

function isUnequal({ negated, comparison }: Question): boolean {
  return negated === true && comparison?.direction === 0;
}

function sizeOf({ value }: Reading, turn: Turn): number {
  return value ? (converted(value, "W") ?? inHomeUnits(value, turn)).value : Number.NaN;
}

function ranked(readings: readonly Reading[], direction: 1 | -1, turn: Turn): Reading[] {
  return readings.filter(({ value }) => value).sort((a, b) => direction * (sizeOf(b, turn) - sizeOf(a, turn)));
}

function compared({ value, upTo, device }: Reading, comparison: Comparison, turn: Turn): boolean | undefined {
  const own = value && !upTo && device.state !== "unavailable" && converted(inHomeUnits(value, turn), comparison.unit);
  if (!own || comparison.value === undefined) return undefined;
  const side = Math.sign(own.value - comparison.value);
  if (comparison.direction === 0) return Math.abs(own.value - comparison.value) < 0.5;
  return side === comparison.direction || (side === 0 && comparison.orEqual === true);
}

/** The readings that a question is about, subject by subject. */
export function readingsFor(question: Question, turn: Turn): Reading[] | Finding {
  const measures = question.measures.length > 0 ? question.measures : [impliedMeasure(question)];
  const subjects: readonly Subject[] = question.subjects.length > 0 ? question.subjects : [{}];
  const parts = subjects.map((subject) => ({
    ...question,
    subjects: subject.scope || question.subjects.length === 0 ? [] : [subject],
    scope: subjects.length > 1 ? subject.scope : question.scope,
  }));
  const readings: Reading[] = [];
  for (const part of parts) {
    for (const measure of measures) {
      const found = readingsOf(part, measure, turn);
      const akin = measure && AKIN[measure];
      const other = akin && !Array.isArray(found) ? readingsOf(part, akin, turn) : found;
      if (!Array.isArray(other)) return Array.isArray(found) ? other : found;
      readings.push(...other);
    }
  }
  return readings;
}

/** "Above 25" is a temperature if it is said of a room, or in degrees. */
function impliedMeasure({ subjects, comparison, unit, setting, points }: Question): Measure | undefined {
  const isOfRoom = subjects.every(({ name, kind }) => !name && !kind);
  if ((comparison?.unit ?? unit)?.startsWith("°")) return "temperature";
  return isOfRoom && !comparison?.unit && !(setting && points) ? "temperature" : undefined;
}

function readingsOf(question: Question, measure: Measure | undefined, turn: Turn): Reading[] | Finding {
  const [{ name, kind } = {}] = question.subjects;
  const isOfAir = !name && !kind && AMBIENT.includes(measure) && !question.setting;
  const read = (device: Device): Reading | undefined => {
    const { domain } = device.entity;
    const meant = measure ?? mainMeasure(device.entity);
    if (!meant)
      return ["sensor", "number", "input_number", "select", "input_select", "counter"].includes(domain)
        ? ownReading(device, turn)
        : undefined;
    const isAppliance = (): boolean =>
      domain === "water_heater" || turn.language.questions.appliances.test(normalise(device.entity.name));
    if (!name && domain === "weather") return undefined;
    const reading = readingOf(device, meant, question.setting === true, turn);
    return isOfAir && reading && (reading.setting || isAppliance()) ? undefined : reading;
  };
  const focus =
    question.subjects.length === 0 && !isOfAir && !isGeneral(question) && !question.scope ? inFocus(turn) : [];
  const pointsBack = focus.some((entity) => read(deviceOf(turn.home, entity)));
  // Of no device, 风速 and 풍속 are the wind's.
  if (
    measure === "speed" &&
    question.subjects.length === 0 &&
    !pointsBack &&
    turn.home.catalog.ofDomain("weather").length > 0
  )
    return readingsOf(question, "wind", turn);
  const found = find(
    { ...question, measures: measure ? [measure] : [], points: pointsBack ? "it" : undefined },
    (device) => read(device) !== undefined,
    turn,
  );
  if ("reply" in found) return { ...found, unsure: true };

  const devices = !found.able ? [] : isOfAir ? ofTheAir(found, question, turn) : found.devices;
  if (devices.length > 0) return devices.flatMap((device) => read(device) ?? []);
  const isOutside = question.scope === "outside" || (!found.place && !question.scope);
  const weather = measure && !name && !kind && isOutside ? turn.home.catalog.ofDomain("weather") : [];
  const [outside] = weather.flatMap(
    (entity) => (measure && readingOf(deviceOf(turn.home, entity), measure, false, turn)) || [],
  );
  return outside ? [outside] : withoutReading(found, measure, turn);
}

/** A sensor with no class, or one that is out of reach, may still be the one that was named. */
function withoutReading(
  { devices, place, named, able }: Found,
  measure: Measure | undefined,
  turn: Turn,
): Reading[] | Finding {
  const unclassed = devices.filter((device) => named && device.entity.domain === "sensor" && !measureOf(device));
  if (unclassed.length > 0) return unclassed.map((device) => ownReading(device, turn));
  const [only] = able || devices.length > 1 ? [] : devices;
  if (only && (only.state === "unavailable" || !measure)) return about(devices, described(devices, undefined, turn));
  return admitted(
    phrasingOf(turn).noReading(measure, only ? called(only, turn) : place),
    only !== undefined || !place || !AMBIENT.includes(measure),
  );
}

/** A fridge's temperature is not its room's. A sensor that is called after the room comes first, and a thermostat last. */
function ofTheAir({ devices, place }: Found, question: Question, turn: Turn): readonly Device[] {
  const isInside = !place && question.scope !== "outside";
  const pool = devices.filter(
    ({ entity }) => !isInside || entity.areaId === turn.speaker.areaId || !isOutdoors(entity, turn),
  );
  const rankOf = ({ entity, state }: Device): number => {
    const room = turn.home.catalog.area(entity.areaId)?.name;
    const isRooms = room && partlyNamed(normalise(room), turn, "everything", [entity]).length > 0;
    return state === "unavailable" ? 3 : entity.domain !== "sensor" ? 2 : isRooms ? 0 : 1;
  };
  const best = new Map<string | undefined, number>();
  for (const device of pool)
    best.set(device.entity.areaId, Math.min(rankOf(device), best.get(device.entity.areaId) ?? 3));
  return pool.filter((device) => !device.entity.areaId || rankOf(device) === best.get(device.entity.areaId));
}
