import { DAY_MS, localTime } from "./calendar.ts";
import type { TimeSpec } from "./time-spec.ts";

/** A yearly feast: on its date or the first `weekday` from then, `day` days from Easter, or on one of its `dates`. */
export type Holiday = Pick<TimeSpec, "month" | "date" | "weekday" | "day"> & {
  readonly holiday?: "fixed" | "easter" | "listed";
  /** For the feasts of the lunar year, which Intl gets wrong by a day in some years. */
  readonly dates?: string;
};

/** The first day, from a given one on, on which a feast falls. Days count from 1 January 1970. NaN past its list. */
export function holidayAfter(from: number, { holiday, month = 1, date = 1, weekday, day = 0, dates }: Holiday): number {
  if (dates)
    return (
      dates
        .split(/\s+/)
        .map((each) => Date.parse(each) / DAY_MS)
        .find((each) => each >= from) ?? Number.NaN
    );
  const inYear = (year: number): number => {
    const first = holiday === "easter" ? easterIn(year) + day : Date.UTC(year, month - 1, date) / DAY_MS;
    return first + (weekday === undefined ? 0 : (weekday - localTime(first * DAY_MS, "UTC").weekday + 7) % 7);
  };
  const { year } = localTime(from * DAY_MS, "UTC");
  return inYear(year) >= from ? inYear(year) : inYear(year + 1);
}

/** Gauss's rule, which holds from 1900 to 2099. */
function easterIn(year: number): number {
  const toFullMoon = (19 * (year % 19) + 24) % 30;
  const toSunday = (2 * (year % 4) + 4 * (year % 7) + 6 * toFullMoon + 5) % 7;
  const isLate = toSunday === 6 && (toFullMoon === 29 || (toFullMoon === 28 && year % 19 > 10));
  return Date.UTC(year, 2, 22 + toFullMoon + toSunday - (isLate ? 7 : 0)) / DAY_MS;
}
