import { DAY_MS, localTime } from "./calendar.ts";

interface Holiday {
  readonly holiday?: "fixed" | "easter" | "lunar";
  readonly month?: number;
  readonly date?: number;
  readonly weekday?: number;
  readonly day?: number;
}

const LONGEST_LUNAR_YEAR = 385;

/** The first day, from a given one on, on which a yearly feast falls. Days count from 1 January 1970. */
export function holidayAfter(from: number, { holiday, month = 1, date = 1, weekday, day = 0 }: Holiday): number {
  if (holiday === "lunar") return lunarDateAfter(from - day, month, date) + day;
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

function lunarDateAfter(from: number, month: number, date: number): number {
  const format = new Intl.DateTimeFormat("en-u-ca-dangi", { timeZone: "UTC", month: "numeric", day: "numeric" });
  const days = Array.from({ length: LONGEST_LUNAR_YEAR }, (_, ahead) => from + ahead);
  return days.find((each) => format.format(each * DAY_MS) === `${month}/${date}`) ?? Number.NaN;
}
