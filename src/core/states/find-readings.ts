import { type Device, deviceOf } from "../home.ts";
import { isOnlyPlace, type Measure, type Question, type Subject } from "../read/questions/question.ts";
import { inFocus } from "../text/focus.ts";
import { partlyNamed } from "../text/matching.ts";
import { normalise } from "../text/normalise.ts";
import type { Turn } from "../turn.ts";
import { called, described } from "./describe.ts";
import { type FoundDevices, find, isGeneral, isOutdoors } from "./find.ts";
import { about, admitted, type Finding, phrase } from "./finding.ts";
import { AKIN, type Measurement, mainMeasure, measureOf, ownReading, readingOf } from "./measures.ts";
import { nameSays } from "./name-words.ts";

/** What the air of a room has, as opposed to a device. */
export const AMBIENT: readonly (Measure | undefined)[] = ["temperature", "humidity"];

const VALUED = ["sensor", "number", "input_number", "select", "input_select", "counter"];

/** The readings that a question is about, subject by subject. */
export function readingsFor(question: Question, turn: Turn): Measurement[] | Finding {
  const measures = question.measures.length > 0 ? question.measures : [impliedMeasure(question)];
  const subjects: readonly Subject[] = question.subjects.length > 0 ? question.subjects : [{}];
  const parts = subjects.map((subject) => ({
    ...question,
    subjects: subject.where || question.subjects.length === 0 ? [] : [subject],
    scope: subjects.length > 1 ? subject.where : question.scope,
  }));
  const readings: Measurement[] = [];
  for (const part of parts) {
    for (const measure of measures) {
      const found = readingsOf(part, measure, turn);
      // A threshold is of the measure that was said, and of no other.
      const akin = measure && !question.comparison ? AKIN[measure] : undefined;
      const other = akin && !Array.isArray(found) ? readingsOf(part, akin, turn) : found;
      if (!Array.isArray(other)) return Array.isArray(found) ? other : found;
      readings.push(...other);
    }
  }
  return readings;
}

/** "Above 25" is a temperature if it is said of a room, or in degrees. */
function impliedMeasure({ subjects, comparison, unit, setting, points }: Question): Measure | undefined {
  const isOfRoom = subjects.every(isOnlyPlace);
  if ((comparison?.unit ?? unit)?.startsWith("°")) return "temperature";
  return isOfRoom && !comparison?.unit && !(setting && points) ? "temperature" : undefined;
}

function readingsOf(question: Question, measure: Measure | undefined, turn: Turn): Measurement[] | Finding {
  const [{ name, kind } = {}] = question.subjects;
  const isOfAir = !name && !kind && AMBIENT.includes(measure) && !question.setting;
  const read = (device: Device): Measurement | undefined => {
    const { domain } = device.entity;
    const meant = measure ?? mainMeasure(device.entity);
    if (!meant) return VALUED.includes(domain) ? ownReading(device, turn) : undefined;
    const isAppliance = (): boolean => domain === "water_heater" || nameSays(device.entity.name, "appliance", turn);
    if (!name && domain === "weather") return undefined;
    const reading = readingOf(device, meant, question.setting === true, turn);
    return isOfAir && reading && (reading.setting || isAppliance()) ? undefined : reading;
  };
  const focus =
    question.subjects.length === 0 && !isOfAir && !isGeneral(question) && !question.scope ? inFocus(turn) : [];
  const pointsBack = focus.some((entity) => read(deviceOf(turn.home, entity)));
  // One word may mean both the speed of a fan and that of the wind.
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
  { devices, place, named, able }: FoundDevices,
  measure: Measure | undefined,
  turn: Turn,
): Measurement[] | Finding {
  const unclassed = devices.filter((device) => named && device.entity.domain === "sensor" && !measureOf(device));
  if (unclassed.length > 0) return unclassed.map((device) => ownReading(device, turn));
  const [only] = able || devices.length > 1 ? [] : devices;
  if (only && (only.state === "unavailable" || !measure)) return about(devices, described(devices, undefined, turn));
  return admitted(
    phrase(turn, "reading_none", { measure, name: only ? called(only, turn) : place }),
    only !== undefined || !place || !AMBIENT.includes(measure),
  );
}

/** A fridge's temperature is not its room's. A sensor that is called after the room comes first, and a thermostat last. */
function ofTheAir({ devices, place }: FoundDevices, question: Question, turn: Turn): readonly Device[] {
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
