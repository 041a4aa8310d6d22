import type { Device } from "../home.ts";
import { type Flow, lookUp } from "../needs.ts";
import { dayOf, isPresent, spanOf, zoneOf } from "../read/questions/periods.ts";
import { isAbout, type Question, type Sky } from "../read/questions/question.ts";
import { admitted, type Finding, lookupFailed, phrasingOf, told, withVerdict } from "../states/finding.ts";
import type { Forecast } from "../states/lookups.ts";
import { readingOf } from "../states/measures.ts";
import { valueSaid } from "../states/units.ts";
import { DAY_MS, instantIn } from "../time/calendar.ts";
import type { Turn } from "../turn.ts";
import { conditionSaid, isWeather, SKIES, stationOf, weatherNow } from "./weather.ts";

/** From this chance on, rain is expected. */
const LIKELY_PERCENT = 50;
const MAX_DAYS_SAID = 7;

/** Whether a question is about the weather to come. Today's is, since the rest of the day is. */
export function isForecast(question: Question, turn: Turn): boolean {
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
  const station = stationOf(question, turn);
  if (!station || "reply" in station) return station;
  const phrasing = phrasingOf(turn);
  const found = yield* lookUp("forecast", { entityId: station.entity.id });
  const { sky, form, period = form === "when" ? { spanMs: MAX_DAYS_SAID * DAY_MS } : {} } = question;
  const { start, end } = spanOf(period, false, turn);
  const [from, to] = [dayOf(Math.max(start, turn.now), turn).epochDay, dayOf(end - 1, turn).epochDay];
  const days = daysOf(found.ok ? found.value : [], turn).filter(({ at }) => {
    const { epochDay } = dayOf(at, turn);
    return epochDay >= from && epochDay <= to;
  });
  if (days.length === 0) {
    const now = isPresent(question.period) ? weatherNow({ ...question, sky: undefined }, turn) : undefined;
    const lack = found.ok ? admitted(phrasing.missing.forecast) : lookupFailed(turn);
    return now ? told("states", [now.reply.speech, lack.reply.speech], now.entities) : lack;
  }

  const matching = sky ? days.filter(({ periods }) => periods.some((each) => brings(each, sky))) : [];
  const said = (matching.length > 0 ? matching : days).slice(
    0,
    form === "when" && matching.length > 0 ? 1 : MAX_DAYS_SAID,
  );
  const now =
    isPresent(question.period) && !question.tense && !sky && !question.extreme ? weatherNow(question, turn) : undefined;
  const sentences = said.flatMap((day) => outlookOf(day, station, question, turn));
  const finding = told("forecast", [now?.reply.speech, ...sentences], [station.entity]);
  return withVerdict(finding, sky && matching.length > 0, question, turn);
}

interface ForecastDay {
  readonly at: number;
  readonly periods: Forecast[];
}

/** Daily, twice-daily and hourly forecasts alike, by day. */
function daysOf(periods: readonly Forecast[], turn: Turn): ForecastDay[] {
  const days = new Map<number, ForecastDay>();
  for (const period of periods) {
    const at = instantIn(period.datetime, zoneOf(turn));
    if (Number.isNaN(at)) continue;
    const { epochDay } = dayOf(at, turn);
    days.set(epochDay, { at, periods: [...(days.get(epochDay)?.periods ?? []), period] });
  }
  return [...days.values()];
}

function brings({ condition = "", precipitation_probability: chance = 0 }: Forecast, sky: Sky): boolean {
  return SKIES[sky].test(condition) || (sky === "rain" && chance >= LIKELY_PERCENT && !SKIES.snow.test(condition));
}

function outlookOf({ at, periods }: ForecastDay, station: Device, question: Question, turn: Turn): string[] {
  const phrasing = phrasingOf(turn);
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
    periods.find((period) => sky && brings(period, sky)) ?? periods[(periods.length - 1) >> 1] ?? {};
  const outlook = phrasing.outlook({
    day: phrasing.day(dayOf(at, turn)),
    condition: condition && conditionSaid(condition, turn),
    high: temperatures.length > 0 ? inUnitOf("temperature", Math.max(...temperatures)) : undefined,
    low: temperatures.length > 1 ? inUnitOf("temperature", Math.min(...temperatures)) : undefined,
    chance: Math.max(0, ...chances) || undefined,
  });
  const others = question.measures
    .filter((measure) => measure !== "temperature")
    .map((measure) =>
      measure === "wind" && winds.length > 0
        ? phrasing.outside(measure, inUnitOf(measure, Math.max(...winds)))
        : phrasing.noReading(measure),
    );
  return [outlook, ...others];
}
