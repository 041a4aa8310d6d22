import { type Device, deviceOf, type Entity } from "../home.ts";
import { momentSaid, zoneOf } from "../read/questions/periods.ts";
import { isAbout, namesDevice, type Question, type Sky } from "../read/questions/question.ts";
import { wordIn } from "../replying/wording.ts";
import { described } from "../states/describe.ts";
import { isReadable } from "../states/facts.ts";
import { admitted, type Finding, phrasingOf, told, withVerdict } from "../states/finding.ts";
import { readingOf } from "../states/measures.ts";
import { valueSaid } from "../states/units.ts";
import { exactlyNamed } from "../text/matching.ts";
import { instantIn } from "../time/calendar.ts";
import type { Turn } from "../turn.ts";

/** Home Assistant's conditions that each word covers. */
export const SKIES: Record<Sky, RegExp> = {
  rain: /rainy|pouring/,
  snow: /snowy/,
  sun: /sunny|clear/,
  cloud: /cloudy/,
  storm: /lightning|hail/,
  fog: /fog/,
};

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
  if (!first) return admitted(phrasingOf(turn).missing.weather, true);
  return stations.find(isReadable) ?? told("states", described([first], undefined, turn), [first.entity]);
}

export function conditionSaid(condition: string, turn: Turn): string {
  return wordIn(phrasingOf(turn).conditions, condition) ?? phrasingOf(turn).wording.option(condition);
}

export function weatherNow(question: Question, turn: Turn): Finding | undefined {
  const station = stationOf(question, turn);
  if (!station || "reply" in station) return station;
  const phrasing = phrasingOf(turn);
  const said = (measure: Question["measures"][number]): string | undefined => {
    const value = readingOf(station, measure, false, turn)?.value;
    return value && valueSaid(value, question.unit, turn);
  };
  const others = question.measures.flatMap((measure) => {
    const value = measure === "temperature" ? undefined : said(measure);
    return value ? phrasing.outside(measure, value) : [];
  });
  const finding = told(
    "states",
    [phrasing.weather(conditionSaid(station.state, turn), said("temperature")), ...others],
    [station.entity],
  );
  const holds =
    question.sky && !question.comparison
      ? SKIES[question.sky].test(station.state) !== Boolean(question.negated)
      : undefined;
  return withVerdict(finding, holds, question, turn);
}

export function sunTimes(question: Question, turn: Turn): Finding | undefined {
  const event = isAbout(question, "sunrise") ? "sunrise" : "sunset";
  const [sun] = turn.home.catalog.ofDomain("sun");
  const next = sun && turn.home.stateOf(sun.id).attributes[event === "sunrise" ? "next_rising" : "next_setting"];
  if (typeof next !== "string" || !sun || question.subjects.length > 0) return undefined;
  return told("states", [phrasingOf(turn).sun(event, momentSaid(instantIn(next, zoneOf(turn)), turn))], [sun]);
}
