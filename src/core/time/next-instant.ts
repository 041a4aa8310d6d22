import type { Turn } from "../turn.ts";
import { DAY_MS, hourOf, instantsOf, type LocalTime, localTime } from "./calendar.ts";
import { namesDay, type SunEvent, type TimeSpec } from "./time-spec.ts";

export const MAX_DELAY_MS = 31 * DAY_MS;
export const MAX_DAYS_AHEAD = 366;
/** Something that repeats "at 4" is in the afternoon, and "at 5" in the morning. */
const FIRST_WAKING_HOUR = 5;
const SUN_ATTRIBUTES = { sunrise: "next_rising", sunset: "next_setting" };

type Present = Pick<Turn, "now" | "home">;

/**
 * The first instant after `now` that a time means, by the home's clocks. Undefined if it has passed, is too far off,
 * is on no calendar, or names no time of day.
 */
export function nextInstant(when: TimeSpec, present: Present): number | undefined {
  const { now, home } = present;
  const { delayMs, back, day = 0 } = when;
  if (back || !(Math.abs(day) <= MAX_DAYS_AHEAD)) return undefined;
  if (delayMs !== undefined) return delayMs >= 1 && delayMs <= MAX_DELAY_MS ? now + Math.round(delayMs) : undefined;
  const showings = possibleDays(when, localTime(now, home.catalog.contents.timeZone)).flatMap((epochDay) =>
    when.sun
      ? sunOn(epochDay, when.sun, present).map((at) => at + (when.offsetMs ?? 0))
      : clockOn(epochDay, when, present),
  );
  const next = Math.min(...showings.filter((at) => at > now));
  return next - now <= MAX_DAYS_AHEAD * DAY_MS ? next : undefined;
}

/** The first day that a time covers, and how many. "Friday" is the coming one, or the last one when looking back. */
export function daysCovered(when: TimeSpec, back: boolean, today: LocalTime): [first: number, days: number] {
  const { day, weekday, week, weekend, months, month, date } = when;
  // Weeks begin on Monday.
  const monday = today.epochDay - ((today.weekday + 6) % 7) + 7 * (week ?? 0);
  const dated = (inMonth: number, onDate: number): number => Date.UTC(today.year, inMonth - 1, onDate) / DAY_MS;
  if ((date ?? month ?? months) !== undefined) {
    const said = month ?? today.month + (months ?? 0);
    const ahead = date ? dated(said, date) - today.epochDay : said - today.month;
    const isOnWrongSide = months === undefined && (back ? ahead > 0 : ahead < 0);
    const meant = isOnWrongSide ? said + (back ? -1 : 1) * (month ? 12 : 1) : said;
    return date ? [dated(meant, date), 1] : [dated(meant, 1), dated(meant + 1, 1) - dated(meant, 1)];
  }
  if (weekend) return [monday + 5 - (back && week === undefined && today.epochDay < monday + 5 ? 7 : 0), 2];
  if (weekday === undefined) return week === undefined ? [today.epochDay + (day ?? 0), 1] : [monday, 7];
  if (week !== undefined) return [monday + ((weekday + 6) % 7), 1];
  const ahead = (weekday - today.weekday + 7) % 7;
  if (back) return [today.epochDay + (ahead > 0 || when.back ? ahead - 7 : 0), 1];
  return [today.epochDay + (ahead === 0 && when.coming ? 7 : ahead), 1];
}

/** Yesterday is among them because its night runs on: "tonight at three" may be said after midnight. */
function possibleDays(when: TimeSpec, today: LocalTime): number[] {
  const { days, day, weekday, week, date, coming } = when;
  const around = [-1, 0, 1, 2, 3, 4, 5, 6, 7, 8].map((ahead) => today.epochDay + ahead);
  const weekdayOf = (epochDay: number): LocalTime => localTime(epochDay * DAY_MS, "UTC");
  if (days) return around.filter((each) => days.includes(weekdayOf(each).weekday));
  if (!namesDay(when)) return around.slice(0, 4);
  const [first, count] = daysCovered(when, false, today);
  const shown = weekdayOf(first);
  if (count > 1 || (date ?? shown.date) !== shown.date || (weekday ?? shown.weekday) !== shown.weekday) return [];
  if (day === 0) return [first - 1, first];
  return weekday !== undefined && (week ?? date ?? coming ?? day) === undefined
    ? [first - 7, first, first + 7]
    : [first];
}

function clockOn(epochDay: number, when: TimeSpec, { home }: Present): number[] {
  const { minute = 0 } = when;
  if (!(minute >= 0 && minute < 60)) return [];
  return hoursOf(when).flatMap((hour) =>
    // What repeats does so once a day, even on the night when the clocks show its time twice.
    instantsOf(epochDay, hour, minute, home.catalog.contents.timeZone).slice(0, when.days ? 1 : 2),
  );
}

/** The hours of the day that a time may mean. Twelve on a named day is its noon or its end, never its start. */
export function hoursOf(when: TimeSpec): number[] {
  const { hour, eitherHalf, daypart, days } = when;
  if (hour === undefined || !(hour >= 0 && hour <= (daypart === "night" ? 36 : 24))) return [];
  if (daypart || !eitherHalf) return [hourOf(hour, daypart)];
  if (days) return [hour < FIRST_WAKING_HOUR ? hour + 12 : hour];
  const early = hour % 12 === 0 && namesDay(when) ? 12 : hour % 12;
  return [early, early + 12];
}

/** Home Assistant tells only the next sunrise and sunset. Another day's is taken to be at the same time, until it is told. */
function sunOn(epochDay: number, event: SunEvent, present: Present): number[] {
  const next = nextSun(event, present);
  if (next === undefined) return [];
  return [next + (epochDay - localTime(next, present.home.catalog.contents.timeZone).epochDay) * DAY_MS];
}

export function nextSun(event: SunEvent, { home }: Pick<Present, "home">): number | undefined {
  const [sun] = home.catalog.ofDomain("sun");
  const at = sun && Date.parse(String(home.stateOf(sun.id).attributes[SUN_ATTRIBUTES[event]]));
  return at || undefined;
}
