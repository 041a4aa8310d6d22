import { afterItsTime } from "../scheduling/advance.ts";
import type { Schedule } from "../scheduling/schedule.ts";
import { hourOf, localTime } from "../time/calendar.ts";
import { daysCovered, nextInstant } from "../time/next-instant.ts";
import { hasMoment, namesDay, type TimeSpec } from "../time/time-spec.ts";
import type { Turn } from "../turn.ts";

type Present = Pick<Turn, "now" | "home">;

/** `waking` is "wake me", `alarm` an alarm with no name, and `errand` a reminder or an alarm with one. */
export type Purpose = "waking" | "alarm" | "errand";

const HOUR_MS = 3_600_000;
/** Until this hour, "tomorrow morning" is the one that is about to come. */
const END_OF_NIGHT = 4;
const MORNING_FROM = { waking: 1, alarm: 4, errand: 7 };
const LOOK_AHEAD = 40;

/** When something first rings, and the time to keep with it if it repeats. Undefined if that has passed or is too far off. */
export function firstRing(said: TimeSpec, purpose: Purpose, present: Present): Partial<Schedule> | undefined {
  const delayMs = said.delayMs ?? said.durationMs;
  if (said.until || (delayMs !== undefined && (said.hour !== undefined || said.days))) return undefined;
  const when = delayMs === undefined ? settled(said, purpose, present) : { delayMs };
  const dueAt = nextInstant(when, present);
  return dueAt ? { dueAt, span: delayMs !== undefined, when: when.days || when.sun ? when : undefined } : undefined;
}

export function tellsMoment(when: TimeSpec | undefined): when is TimeSpec {
  return when !== undefined && (hasMoment(when) || when.durationMs !== undefined);
}

/** Settles which half of the day an hour is in, where it is not simply the next to come. */
function settled(said: TimeSpec, purpose: Purpose, present: Present): TimeSpec {
  const { hour = 0, eitherHalf, daypart } = said;
  const isNight = localTime(present.now, present.home.catalog.contents.timeZone).hour < END_OF_NIGHT;
  const isMorning = hour >= END_OF_NIGHT && hour < 12 && (daypart ?? "am") === "am";
  const when = isNight && isMorning && purpose !== "errand" && said.day === 1 ? { ...said, day: 0 } : said;
  if (!eitherHalf || daypart || hour >= 12 || hour === 0 || said.day === 0) return when;
  const at = (own: number): TimeSpec => ({ ...when, hour: own, eitherHalf: undefined });
  if (namesDay(when)) return at(hour < MORNING_FROM[purpose] ? hour + 12 : hour);
  if (purpose === "errand" || (purpose === "alarm" && (hour < 5 || hour > 9))) return when;
  // "Wake me at four", said at three in the afternoon, ends a nap.
  const isSoon =
    (nextInstant(at(hour + 12), present) ?? Infinity) - present.now <=
    (hour <= (purpose === "alarm" ? 5 : 4) ? 3 : 1) * HOUR_MS;
  return at(isSoon && (purpose === "alarm" || hour <= 6) ? hour + 12 : hour);
}

/** The rings that have been skipped ahead of time. */
export function skipsOf({ extra }: Schedule): readonly number[] {
  return (extra?.skips as readonly number[] | undefined) ?? [];
}

/** When it will ring, from the next time on. */
export function* ringsOf(schedule: Schedule, present: Present): Generator<number, undefined> {
  let next: Schedule | undefined = schedule;
  for (let count = 0; next?.dueAt !== undefined && count < LOOK_AHEAD; count++) {
    if (!skipsOf(schedule).includes(next.dueAt)) yield next.dueAt;
    next = afterItsTime(next, present);
  }
}

/** The first of its rings that a time describes: "the 7 am one", "tomorrow's", "my weekday alarm". */
export function ringAt(schedule: Schedule, said: TimeSpec, present: Present): number | undefined {
  const { timeZone } = present.home.catalog.contents;
  const today = localTime(present.now, timeZone);
  const [first, days] = namesDay(said) && !said.days ? daysCovered(said, false, today) : [0, Infinity];
  const earliest = said.day === 1 && today.hour < END_OF_NIGHT ? first - 1 : first;
  for (const at of ringsOf(schedule, present)) {
    const { epochDay, weekday, hour, minute } = localTime(at, timeZone);
    if (epochDay >= first + days || !isTimeOfDay(said, hour, minute)) return undefined;
    if (epochDay >= earliest && (said.days?.includes(weekday) ?? true)) return at;
  }
  return undefined;
}

function isTimeOfDay(said: TimeSpec, hour: number, minute: number): boolean {
  const { daypart, eitherHalf } = said;
  if (said.hour === undefined) return !daypart || (daypart === "am") === hour < 12;
  const isHour = eitherHalf && !daypart ? said.hour % 12 === hour % 12 : hourOf(said.hour, daypart) % 24 === hour;
  return isHour && (said.minute ?? 0) === minute;
}

/** What the new time leaves unsaid stays as it was: the day or days, and the half of the day that is nearer. */
export function movedTime(
  { dueAt = 0, when }: Schedule,
  said: TimeSpec | undefined,
  byMs: number,
  turn: Present,
): TimeSpec {
  if ((said?.delayMs ?? said?.durationMs) !== undefined) return said as TimeSpec;
  const { timeZone } = turn.home.catalog.contents;
  const old = localTime(dueAt + byMs, timeZone);
  const day = when?.days ? { days: when.days } : { day: old.epochDay - localTime(turn.now, timeZone).epochDay };
  const onDay = said && namesDay(said) ? said : { ...day, ...said };
  if (said?.hour === undefined)
    return said?.sun ? onDay : { ...onDay, hour: old.hour, minute: said?.minute ?? old.minute };
  if (!said.eitherHalf || said.daypart) return onDay;
  const early = said.hour % 12;
  return { ...onDay, eitherHalf: undefined, hour: Math.abs(early - old.hour) <= 6 ? early : early + 12 };
}
