import { type Device, deviceOf, type Entity } from "../../core/home.ts";
import { momentSaid, waitSaid, zoneOf } from "../../core/read/questions/periods.ts";
import { isAbout, namesDevice, type Question, type Sky } from "../../core/read/questions/question.ts";
import { described } from "../../core/states/describe.ts";
import { isReadable } from "../../core/states/facts.ts";
import { admitted, type Finding, phrase, told, withVerdict } from "../../core/states/finding.ts";
import type { Forecast } from "../../core/states/lookups.ts";
import { readingOf } from "../../core/states/measures.ts";
import { converted, valueSaid } from "../../core/states/units.ts";
import { exactlyNamed } from "../../core/text/matching.ts";
import { instantIn } from "../../core/time/calendar.ts";
import type { Turn } from "../../core/turn.ts";

/** Home Assistant's conditions that each word covers. */
const SKIES: Record<Exclude<Sky, "frost">, RegExp> = {
  rain: /rainy|pouring/,
  snow: /snowy/,
  sun: /sunny|clear/,
  cloud: /cloudy/,
  storm: /lightning|hail/,
  fog: /fog/,
};

/** From this chance on, rain is expected. */
const LIKELY_PERCENT = 50;

/** Whether the weather of some period is of a sort. */
export function brings(period: Omit<Forecast, "datetime">, sky: Sky, station: Device, turn: Turn): boolean {
  const { condition = "", precipitation_probability: chance = 0, temperature, templow = temperature } = period;
  if (sky !== "frost")
    return SKIES[sky].test(condition) || (sky === "rain" && chance >= LIKELY_PERCENT && !SKIES.snow.test(condition));
  const unit = readingOf(station, "temperature", false, turn)?.value?.unit ?? station.temperatureUnit;
  return templow !== undefined && (converted({ value: templow, unit }, "°C")?.value ?? 1) <= 0;
}

export function isWeather(question: Question, turn: Turn): boolean {
  const { sky, scope, measures, tests, subjects, comparison, unit } = question;
  const isBare = subjects.length === 0 && measures.length === 0 && tests.length === 0 && !comparison && !unit;
  if (isAbout(question, "people", "calendar")) return false;
  return (
    sky !== undefined ||
    isAbout(question, "weather") ||
    (scope === "outside" && isBare) ||
    stationsNamed(question, turn).length > 0
  );
}

function stationsNamed({ subjects }: Question, turn: Turn): Entity[] {
  return subjects
    .flatMap(({ name }) => exactlyNamed(name ?? "", turn, "everything"))
    .filter(({ domain }) => domain === "weather");
}

/** The weather entity that is meant. Undefined for the weather of a place that is not this home's. */
export function stationOf(question: Question, turn: Turn): Device | Finding | undefined {
  const named = stationsNamed(question, turn);
  if (named.length === 0 && namesDevice(question)) return undefined;
  const stations = (named.length > 0 ? named : turn.home.catalog.ofDomain("weather")).map((each) =>
    deviceOf(turn.home, each),
  );
  const [first] = stations;
  if (!first) return admitted(phrase(turn, "weather_none"), true);
  return stations.find(isReadable) ?? told("states", described([first], undefined, turn), [first.entity]);
}

/** "How much rain did we get?" is for a gauge, which knows only its own count. The sky now says nothing of it. */
function fallen({ sky, period, order }: Question, turn: Turn): Finding {
  const isOfToday = !order && (!period || period.day === 0);
  const gauges = turn.home.catalog
    .ofDomain("sensor")
    .filter(({ deviceClass }) => deviceClass === "precipitation" && sky === "rain" && isOfToday);
  const devices = gauges.map((gauge) => deviceOf(turn.home, gauge));
  if (devices.length === 0) return admitted(phrase(turn, "reading_none"), true);
  return told("states", described(devices, undefined, turn), gauges);
}

export function weatherNow(question: Question, turn: Turn): Finding | undefined {
  if (question.sky && question.form === "what" && question.tense === "past" && !namesDevice(question))
    return fallen(question, turn);
  const station = stationOf(question, turn);
  if (!station || "reply" in station) return station;
  const said = (measure: Question["measures"][number]): string | undefined => {
    const value = readingOf(station, measure, false, turn)?.value;
    return value && valueSaid(value, question.unit, turn);
  };
  const others = question.measures.flatMap((measure) => {
    const value = measure === "temperature" ? undefined : said(measure);
    return value ? phrase(turn, "reading_outside", { measure, value }) : [];
  });
  const finding = told(
    "states",
    [phrase(turn, "weather_now", { condition: station.state, temperature: said("temperature") }), ...others],
    [station.entity],
  );
  const now = { condition: station.state, temperature: readingOf(station, "temperature", false, turn)?.value?.value };
  const holds =
    question.sky && !question.comparison
      ? brings(now, question.sky, station, turn) !== Boolean(question.negated)
      : undefined;
  return withVerdict(finding, holds, question, turn);
}

export function sunTimes(question: Question, turn: Turn): Finding | undefined {
  if (!isAbout(question, "sunrise", "sunset")) return undefined;
  const event = isAbout(question, "sunrise") ? "sunrise" : "sunset";
  const [sun] = turn.home.catalog.ofDomain("sun");
  const next = sun && turn.home.stateOf(sun.id).attributes[event === "sunrise" ? "next_rising" : "next_setting"];
  if (typeof next !== "string" || !sun || question.subjects.length > 0) return undefined;
  const at = instantIn(next, zoneOf(turn));
  const wait = question.countdown ? waitSaid(at, turn) : undefined;
  return told("states", [phrase(turn, `weather_${event}`, { when: momentSaid(at, turn) }), wait], [sun]);
}
