import { phrase } from "../../states/finding.ts";
import type { Span } from "../../states/lookups.ts";
import { DAY_MS, hourOf, instantOf, type LocalTime, localTime } from "../../time/calendar.ts";
import { holidayAfter } from "../../time/holidays.ts";
import { daysCovered } from "../../time/next-instant.ts";
import { namesDay } from "../../time/time-spec.ts";
import type { Turn } from "../../turn.ts";
import type { Period, Question } from "./question.ts";

/** A day in the home's zone, and how many days from today it is. */
export type Day = LocalTime & { readonly offset: number };

/** The hours that each part of the day covers. Last night runs on into this morning. */
const HOURS = { am: [0, 12], noon: [11, 14], pm: [12, 18], night: [17, 24] } as const;
const NIGHT_ENDS_MS = 7 * 3_600_000;

export function zoneOf(turn: Turn): string {
  return turn.home.catalog.contents.timeZone;
}

export function dayOf(at: number, turn: Turn): Day {
  const local = localTime(at, zoneOf(turn));
  return { ...local, offset: local.epochDay - localTime(turn.now, zoneOf(turn)).epochDay };
}

/** "Tomorrow", "on Friday". */
export function daySaid(at: number, turn: Turn): string {
  return phrase(turn, "day_said", dayOf(at, turn));
}

/** "Tomorrow at 7 pm". */
export function momentSaid(at: number, turn: Turn, withDay = true): string {
  return phrase(turn, "day_and_time", { day: withDay ? daySaid(at, turn) : undefined, time: dayOf(at, turn) });
}

/** How far off something is: in whole days, or on the same day by the clock. */
export function waitSaid(at: number, turn: Turn): string | undefined {
  const { offset } = dayOf(at, turn);
  return at > turn.now ? phrase(turn, "time_to_go", { wait: offset > 0 ? offset * DAY_MS : at - turn.now }) : undefined;
}

/** The time that a period covers. "Friday" is the coming one, or the last one when looking back. */
export function spanOf(period: Period, back: boolean, turn: Turn): Span {
  const { until, since, ...from } = period;
  const first = stretchOf(from, back, turn);
  // Said at noon, "in the morning" is tomorrow's.
  const span = !back && !namesDay(from) && first.end <= turn.now ? stretchOf({ ...from, day: 1 }, back, turn) : first;
  if (!until) return since ? { start: span.start, end: turn.now } : span;
  // "From two to four" ends on the day on which it begins, and "from Friday to Monday" on the Monday after.
  const then = !back && (until.weekday ?? until.date) !== undefined ? { ...turn, now: span.start } : turn;
  const last = stretchOf(namesDay(until) ? until : { ...from, daypart: undefined, ...until }, back, then);
  return {
    start: Object.keys(from).length > 0 ? span.start : turn.now,
    end: until.hour === undefined ? last.end : last.start,
  };
}

function stretchOf(period: Period, back: boolean, turn: Turn): Span {
  const { durationMs, daypart, hour } = period;
  if (durationMs)
    return back ? { start: turn.now - durationMs, end: turn.now } : { start: turn.now, end: turn.now + durationMs };
  const today = dayOf(turn.now, turn);
  const [first, days] = period.holiday
    ? [holidayAfter(today.epochDay - (back ? 365 : 0), period), 1]
    : daysCovered(period, back, today);
  const at = (day: number, hours: number): number => instantOf(day, zoneOf(turn), hours);
  if (hour !== undefined) {
    // With no part of the day, "at 3" is in waking hours.
    const said = hourOf(Math.floor(hour), daypart ?? (hour < 7 && period.eitherHalf ? "pm" : undefined));
    // Looking back, the night that is meant is not the one to come.
    const from = back && said >= 24 && at(first, said) > turn.now ? said - 24 : said;
    return { start: at(first, from), end: at(first, from + 1) };
  }
  if (!daypart || days > 1) return { start: at(first, 0), end: at(first + days, 0) };
  const [from, to] = HOURS[daypart];
  return { start: at(first, from), end: at(first, to) + (back && daypart === "night" ? NIGHT_ENDS_MS : 0) };
}

/** Whether a period says no more than "these days": "is the heating on today?". */
export function isPresent(period: Period | undefined): boolean {
  return Object.entries(period ?? {}).every(([key, value]) => key === "daypart" || (key === "day" && value === 0));
}

/** Whether the states as they are can answer it. */
export function isOfNow({ period, tense, form }: Question): boolean {
  return isPresent(period) && tense !== "future" && !["why", "when", "how_long", "how_often"].includes(form ?? "");
}
