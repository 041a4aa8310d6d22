import type { Moment } from "../reply.ts";
import type { Daypart } from "./time-spec.ts";

const MINUTE_MS = 60_000;
export const DAY_MS = 24 * 60 * MINUTE_MS;

/** What the home's clocks and calendars show. */
export interface LocalTime {
  readonly year: number;
  /** 1-12. */
  readonly month: number;
  readonly date: number;
  /** Days since 1 January 1970, so that days can be added and compared. */
  readonly epochDay: number;
  /** 0 is Sunday. */
  readonly weekday: number;
  readonly hour: number;
  readonly minute: number;
}

let lastFormat: { readonly timeZone: string; readonly format: Intl.DateTimeFormat } | undefined;
let offsetByDate: ((at: number, timeZone: string) => number) | undefined;

/** Gives a way to a zone's offset in milliseconds that needs none of Intl's 8 MiB. No result changes. */
export function useOffsets(offsetOf: typeof offsetByDate): void {
  offsetByDate = offsetOf;
}

/** How far the zone is ahead of UTC at an instant. */
function offsetAt(at: number, timeZone: string): number {
  // A spoken number can lie beyond every calendar, where Intl would throw.
  if (timeZone === "UTC" || Number.isNaN(new Date(at).getTime())) return 0;
  if (offsetByDate) return offsetByDate(at, timeZone);
  if (lastFormat?.timeZone !== timeZone) {
    lastFormat = { timeZone, format: new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset" }) };
  }
  const [, sign, hours = 0, minutes = 0] = /GMT([+-])(\d+):(\d+)/.exec(lastFormat.format.format(at)) ?? [];
  return (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * MINUTE_MS;
}

export function localTime(at: number, timeZone: string): LocalTime {
  const wall = new Date(at + offsetAt(at, timeZone));
  return {
    year: wall.getUTCFullYear(),
    month: wall.getUTCMonth() + 1,
    date: wall.getUTCDate(),
    epochDay: Math.floor(wall.getTime() / DAY_MS),
    weekday: wall.getUTCDay(),
    hour: wall.getUTCHours(),
    minute: wall.getUTCMinutes(),
  };
}

/** When the clocks show a time: twice as they go back, and for a time that they skip, that far past the jump. */
export function instantsOf(epochDay: number, hour: number, minute: number, timeZone: string): [number, ...number[]] {
  const wall = epochDay * DAY_MS + (hour * 60 + minute) * MINUTE_MS;
  const before = wall - offsetAt(wall - DAY_MS, timeZone);
  const after = wall - offsetAt(wall + DAY_MS, timeZone);
  const [first = before, ...others] = [...new Set([before, after])].filter(
    (at) => at + offsetAt(at, timeZone) === wall,
  );
  return [first, ...others];
}

/** The first instant at which the home's clocks show that time on that day. With no time, the day's start. */
export function instantOf(epochDay: number, timeZone: string, hour = 0, minute = 0): number {
  return instantsOf(epochDay, hour, minute, timeZone)[0];
}

/** An ISO time. A date, or a time with no offset, is in the zone. NaN for anything else. */
export function instantIn(time: string, timeZone: string): number {
  if (/:\d\d(\.\d+)?(Z|[+-]\d\d:?\d\d)$/.test(time)) return Date.parse(time);
  const wall = Date.parse(time.includes(":") ? `${time.replace(" ", "T")}Z` : time);
  if (Number.isNaN(wall)) return wall;
  const { epochDay, hour, minute } = localTime(wall, "UTC");
  return instantOf(epochDay, timeZone, hour, minute);
}

/** The hours from the start of a day to a spoken hour of it. Its night runs on past 24: one at night is 25. */
export function hourOf(hour: number, daypart: Daypart | undefined): number {
  if (!daypart || hour > 12) return hour;
  const onDial = hour % 12;
  if (daypart === "night") return onDial + (onDial < 5 ? 24 : 12);
  const isAfternoon = hour > 0 && (daypart === "pm" || (daypart === "noon" && onDial < 4));
  return onDial + (isAfternoon ? 12 : 0);
}

export function momentOf(at: number, now: number, timeZone: string): Moment {
  const { epochDay, weekday, month, date, hour, minute } = localTime(at, timeZone);
  return { inMs: at - now, day: epochDay - localTime(now, timeZone).epochDay, weekday, month, date, hour, minute };
}
