import type { Device } from "../../core/home.ts";
import { type Comparison, isAbout, namesDevice, type Question } from "../../core/read/questions/question.ts";
import { MAX_LISTED } from "../../core/replying/wording.ts";
import { called, cutShort, readingSaid, sortOf, valueIn } from "../../core/states/describe.ts";
import { isGeneral } from "../../core/states/find.ts";
import { AMBIENT, readingsFor } from "../../core/states/find-readings.ts";
import { about, type Finding, holdsOfAll, phrase, withVerdict } from "../../core/states/finding.ts";
import { type Measurement, readingOf } from "../../core/states/measures.ts";
import { nameSays } from "../../core/states/name-words.ts";
import { converted, inHomeUnits } from "../../core/states/units.ts";
import type { Turn } from "../../core/turn.ts";

/** Values of sensors and settings of devices: what they are, how they compare, which is highest. */
export function tellReadings(question: Question, turn: Turn): Finding | undefined {
  const all = readingsFor(question, turn);
  if ("reply" in all) return all;
  // The meter of the whole home is not what uses the most.
  const isTotal = ({ device: { entity } }: Measurement): boolean =>
    nameSays(entity.name, "whole_home", turn) || nameSays(entity.name, "yield", turn);
  const own = question.extreme && question.measures[0] === "power" ? all.filter((each) => !isTotal(each)) : [];
  const readings = own.length > 1 ? own : all;
  const { comparison, extreme, form, unit } = question;
  if (comparison?.value !== undefined) return againstThreshold(readings, comparison, question, turn);

  const direction = extreme ?? (comparison?.direction || undefined);
  const [top, second] = direction ? ranked(readings, direction, turn) : [];
  // The "maximum temperature" of one device is in its manual.
  if (extreme && !second && namesDevice(question)) return undefined;
  if (!direction || !top || !second) return readOut(withSetting(readings, question, turn), question, turn);
  const isTied = sizeOf(top, turn) === sizeOf(second, turn);
  if (comparison && !form)
    return withVerdict(readOut(readings, question, turn), top === readings[0] && !isTied, question, turn);
  if (isTied) return readOut([top, second], question, turn);
  const name = called(top.device, turn, asksRooms(question) || AMBIENT.includes(question.measures[0]));
  return about(
    devicesOf(readings),
    [
      phrase(turn, direction > 0 ? "reading_highest" : "reading_lowest", {
        name,
        value: valueIn(top, unit, turn) ?? "",
      }),
    ],
    [top.device],
  );
}

function devicesOf(readings: readonly Measurement[]): Device[] {
  return [...new Set(readings.map(({ device }) => device))];
}

function asksRooms(question: Question): boolean {
  return isAbout(question, "rooms") || question.form === "where";
}

function readOut(readings: readonly Measurement[], question: Question, turn: Turn, lead?: string): Finding {
  const sentences = readings.map((reading, index) =>
    index < MAX_LISTED ? readingSaid(reading, question.unit, turn, asksRooms(question)) : "",
  );
  return about(devicesOf(readings), [lead, ...cutShort(sentences, turn)]);
}

/** "Is it above 25?", and "which are?", which reads out only those that are. */
function againstThreshold(
  readings: readonly Measurement[],
  comparison: Comparison,
  question: Question,
  turn: Turn,
): Finding {
  const { form, quantifier, negated } = question;
  const results = readings.map((reading) => compared(reading, comparison, turn));
  const selects = isGeneral(question) && quantifier !== "all" && readings.length > 1;
  const said = selects ? readings.filter((_, index) => results[index]) : readings;
  const count =
    selects && form === "count"
      ? phrase(turn, "state_there_are", { count: said.length, sort: sortOf(devicesOf(readings)) })
      : undefined;
  const finding =
    said.length > 0
      ? readOut(said, question, turn, count)
      : about(devicesOf(readings), [phrase(turn, "state_none_like_that")], []);
  const holds = holdsOfAll(results, quantifier);
  // A "not" has already turned every comparison round but equality.
  const isTurned = holds !== undefined && negated && comparison.direction === 0;
  return withVerdict(finding, isTurned ? !holds : holds, question, turn);
}

/** "The thermostat's temperature" may be the room's or the one that it is set to, so both are said. */
function withSetting(readings: readonly Measurement[], question: Question, turn: Turn): readonly Measurement[] {
  const [only] = readings;
  const isOfDevice = readings.length === 1 && namesDevice(question);
  const setting =
    isOfDevice && only?.measure && !only.setting ? readingOf(only.device, only.measure, true, turn) : undefined;
  return setting?.setting && setting.value ? [setting, ...readings] : readings;
}

function sizeOf({ value }: Measurement, turn: Turn): number {
  return value ? (converted(value, "W") ?? inHomeUnits(value, turn)).value : Number.NaN;
}

function ranked(readings: readonly Measurement[], direction: 1 | -1, turn: Turn): Measurement[] {
  return readings.filter(({ value }) => value).sort((a, b) => direction * (sizeOf(b, turn) - sizeOf(a, turn)));
}

function compared({ value, upTo, device }: Measurement, comparison: Comparison, turn: Turn): boolean | undefined {
  const own = value && !upTo && device.state !== "unavailable" && converted(inHomeUnits(value, turn), comparison.unit);
  if (!own || comparison.value === undefined) return undefined;
  const side = Math.sign(own.value - comparison.value);
  if (comparison.direction === 0) return Math.abs(own.value - comparison.value) < 0.5;
  return side === comparison.direction || (side === 0 && comparison.orEqual === true);
}
