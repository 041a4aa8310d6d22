import type { Device } from "../../core/home.ts";
import { type Flow, lookUp } from "../../core/needs.ts";
import { dayOf, daySaid, isPresent, momentSaid, spanOf, zoneOf } from "../../core/read/questions/periods.ts";
import { isAbout, type Question } from "../../core/read/questions/question.ts";
import { admitted, type Finding, lookupFailed, phrase, told, withVerdict } from "../../core/states/finding.ts";
import type { Forecast } from "../../core/states/lookups.ts";
import { readingOf } from "../../core/states/measures.ts";
import { valueSaid } from "../../core/states/units.ts";
import { DAY_MS, instantIn } from "../../core/time/calendar.ts";
import type { Turn } from "../../core/turn.ts";
import { brings, isWeather, stationOf, weatherNow } from "./now.ts";

const HOUR_MS = 3_600_000;
const MAX_DAYS_SAID = 7;

/** Whether a question is about the weather to come. Today's is, since the rest of the day is. */
function isForecast(question: Question, turn: Turn): boolean {
  const { period, tense, measures, subjects, extreme, scope, form } = question;
  // The forecast has no humidity, and today's wind is the wind now.
  if (isPresent(period) && !tense && !question.sky && measures.some((measure) => measure !== "temperature"))
    return false;
  const isOfAir = subjects.length === 0 && scope !== "here" && scope !== "home" && !question.setting;
  const hasAir =
    question.comparison?.unit?.startsWith("°") ||
    measures.some((measure) => ["temperature", "wind", "humidity"].includes(measure));
  if (tense === "past" || (period?.day ?? 0) < 0 || isAbout(question, "rooms")) return false;
  if (isWeather(question, turn)) return (period ?? tense ?? extreme) !== undefined || form === "when";
  return isOfAir && (hasAir || (extreme !== undefined && measures.length === 0)) && (tense ?? period) !== undefined;
}

export function* forecast(question: Question, turn: Turn): Flow<Finding | undefined> {
  const station = isForecast(question, turn) ? stationOf(question, turn) : undefined;
  if (!station || "reply" in station) return station;
  const { sky, form, period = form === "when" ? { durationMs: MAX_DAYS_SAID * DAY_MS } : {} } = question;
  const span = spanOf(period, false, turn);
  // Tonight's frost comes towards morning.
  const isOvernight = period.daypart === "night" && (sky === "frost" || question.extreme === -1);
  const [start, end] = [Math.max(span.start, turn.now), span.end + (isOvernight ? 8 * HOUR_MS : 0)];
  const isWanted = (each: Forecast): boolean => sky !== undefined && brings(each, sky, station, turn);

  if (span.end - span.start < DAY_MS - HOUR_MS || (form === "when" && sky)) {
    const found = yield* lookUp("forecast", { entityId: station.entity.id, hourly: true });
    const hours = hoursIn(found.ok ? found.value : [], start, end, turn);
    const first = hours.find(({ periods }) => periods.some(isWanted));
    const [from] = form === "when" ? [first] : hours;
    if (from) {
      const periods = form === "when" ? from.periods : hours.flatMap((hour) => hour.periods);
      const when = momentSaid(Math.max((first ?? from).at, turn.now), turn);
      const finding = told("forecast", outlookOf(when, periods, station, question, turn), [station.entity]);
      return withVerdict(finding, sky && first !== undefined, question, turn);
    }
  }

  const found = yield* lookUp("forecast", { entityId: station.entity.id });
  const [from, to] = [dayOf(start, turn).epochDay, dayOf(end - 1, turn).epochDay];
  const days = daysOf(found.ok ? found.value : [], turn).filter(({ at }) => {
    const { epochDay } = dayOf(at, turn);
    return epochDay >= from && epochDay <= to;
  });
  if (days.length === 0) {
    const now = isPresent(question.period) ? weatherNow({ ...question, sky: undefined }, turn) : undefined;
    const lack = found.ok ? admitted(phrase(turn, "weather_no_forecast")) : lookupFailed(turn);
    return now ? told("states", [now.reply.speech, lack.reply.speech], now.entities) : lack;
  }

  const matching = days.filter(({ periods }) => periods.some(isWanted));
  const said = (matching.length > 0 ? matching : days).slice(
    0,
    form === "when" && matching.length > 0 ? 1 : MAX_DAYS_SAID,
  );
  const now =
    isPresent(question.period) && !question.tense && !sky && !question.extreme ? weatherNow(question, turn) : undefined;
  const sentences = said.flatMap(({ at, periods }) => outlookOf(daySaid(at, turn), periods, station, question, turn));
  const finding = told("forecast", [now?.reply.speech, ...sentences], [station.entity]);
  return withVerdict(finding, sky && matching.length > 0, question, turn);
}

interface Stretch {
  readonly at: number;
  readonly periods: Forecast[];
}

/** Daily, twice-daily and hourly forecasts alike, by day. */
function daysOf(periods: readonly Forecast[], turn: Turn): Stretch[] {
  const days = new Map<number, Stretch>();
  for (const period of periods) {
    const at = instantIn(period.datetime, zoneOf(turn));
    if (Number.isNaN(at)) continue;
    const { epochDay } = dayOf(at, turn);
    days.set(epochDay, { at, periods: [...(days.get(epochDay)?.periods ?? []), period] });
  }
  return [...days.values()];
}

/** The hours of a span. None, where the forecast is not by the hour. */
function hoursIn(periods: readonly Forecast[], start: number, end: number, turn: Turn): Stretch[] {
  const all = periods.map((period) => ({ at: instantIn(period.datetime, zoneOf(turn)), periods: [period] }));
  const step = (all[1]?.at ?? Number.POSITIVE_INFINITY) - (all[0]?.at ?? 0);
  return step <= 3 * HOUR_MS ? all.filter(({ at }) => at + step > start && at < end) : [];
}

function outlookOf(
  when: string,
  periods: readonly Forecast[],
  station: Device,
  question: Question,
  turn: Turn,
): string[] {
  const numbers = (...keys: Exclude<keyof Forecast, "datetime" | "condition">[]): number[] =>
    periods.flatMap((period) => keys.flatMap((key) => period[key] ?? []));
  const inUnitOf = (measure: "temperature" | "wind", value: number): string => {
    const unit = readingOf(station, measure, false, turn)?.value?.unit;
    return valueSaid(
      { value, unit: unit ?? (measure === "wind" ? undefined : station.temperatureUnit) },
      question.unit,
      turn,
    );
  };
  const [temperatures, chances, winds] = [
    numbers("temperature", "templow"),
    numbers("precipitation_probability"),
    numbers("wind_speed"),
  ];
  const { sky } = question;
  const { condition } =
    periods.find((period) => sky && brings(period, sky, station, turn)) ?? periods[(periods.length - 1) >> 1] ?? {};
  const [high, low] = [Math.max(...temperatures), Math.min(...temperatures)];
  const outlook = phrase(turn, "weather_outlook", {
    when,
    condition,
    temperature: high === low ? inUnitOf("temperature", high) : undefined,
    high: high > low ? inUnitOf("temperature", high) : undefined,
    low: high > low ? inUnitOf("temperature", low) : undefined,
    chance: Math.max(0, ...chances) || undefined,
  });
  const others = question.measures
    .filter((measure) => measure !== "temperature")
    .map((measure) =>
      measure === "wind" && winds.length > 0
        ? phrase(turn, "weather_wind", { value: inUnitOf(measure, Math.max(...winds)) })
        : phrase(turn, "reading_none", { measure }),
    );
  return [outlook, ...others];
}
