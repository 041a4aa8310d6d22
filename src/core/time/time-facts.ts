import { DAY_MS, hourOf } from "./calendar.ts";
import { type Daypart, EVERY_DAY, hasMoment, namesDay, type TimeSpec } from "./time-spec.ts";

/** One thing that some words say of a time: `["hour", 7]`. Most are keys of a TimeSpec. */
export type Fact = readonly [key: string, value: string | number | boolean | TimeSpec];

/** They tell how sure a reading is, and nothing of the time. */
const MARKS = ["bare", "bare_from", "bare_until", "sure"];
const DAY_KEYS = ["day", "weekday", "week", "coming", "month", "months", "date"];

/** From one weekday to another, over the weekend if need be. */
export function joinedRange(first: number, last: number): number[] {
  return Array.from({ length: ((last - first + 7) % 7) + 1 }, (_, index) => (first + index) % 7);
}

/** What some facts come to, wherever in a sentence they were said. Undefined where two of them disagree. */
export function specOf(facts: readonly Fact[]): TimeSpec | undefined {
  const said: Record<string, unknown> = {};
  const all = (name: string): Fact[1][] => facts.flatMap(([key, value]) => (key === name ? value : []));
  for (const [key, value] of facts.flatMap((fact) =>
    fact[0] === "from" ? (Object.entries(fact[1]) as Fact[]) : [fact],
  )) {
    if (MARKS.includes(key) || key === "except" || key === "repeats") continue;
    if (key === "minute") said.minute = Number(said.minute ?? 0) + Number(value);
    else if (key === "days") said.days = `${said.days ?? ""}${String(value).replaceAll(",", "")}`;
    else if (key === "daypart") said.daypart = [...((said.daypart as Daypart[]) ?? []), value];
    else if (key in said && (said[key] !== value || key === "hour" || key.endsWith("Ms"))) return undefined;
    else said[key] = value;
  }
  if (all("repeats").length > 0 || (said.days && said.weekday !== undefined)) {
    said.days = `${said.days ?? ""}${said.weekday ?? ""}` || EVERY_DAY.join("");
    delete said.weekday;
  }
  if (said.days !== undefined) {
    const has = (digits: string, day: number): boolean => [...digits].some((digit) => Number(digit) % 7 === day);
    said.days = EVERY_DAY.filter((day) => has(String(said.days), day) && !has(all("except").join(""), day));
  }
  const spec = withClock(said, (said.daypart as Daypart[]) ?? []);
  return spec && isWhole(spec) ? withEnd(withDelayAsDay(spec)) : undefined;
}

/** Settles "a quarter to" and the half of the day. "One in the morning, tonight" lies after the day's end. */
function withClock(said: TimeSpec, dayparts: readonly Daypart[]): TimeSpec | undefined {
  const { hour, minute = 0, eitherHalf, daypart: _, ...rest } = said;
  const halves = [...new Set(dayparts.filter((each) => each !== "night"))];
  if (halves.includes("am") && halves.includes("pm")) return undefined;
  const isNight = dayparts.includes("night") && (halves[0] !== "pm" || hour === undefined);
  const daypart: Daypart | undefined = isNight ? "night" : halves[0];
  const part = daypart && { daypart };
  if (hour === undefined) return said.minute === undefined ? { ...rest, ...part } : undefined;
  if (minute >= 60) return undefined;
  const shown = minute < 0 ? hour - 1 || (eitherHalf ? 12 : 0) : hour;
  const isMorningAfter = isNight && halves[0] === "am" && shown <= 12;
  const clock = { hour: isMorningAfter ? 24 + (shown % 12) : shown < 0 ? 23 : shown, minute: (minute + 60) % 60 };
  return { ...rest, ...clock, ...part, ...(eitherHalf && { eitherHalf }) };
}

/** "In three days at seven". */
function withDelayAsDay(spec: TimeSpec): TimeSpec {
  const { delayMs, ...rest } = spec;
  return delayMs && (spec.hour ?? spec.sun ?? spec.daypart) !== undefined ? { ...rest, day: delayMs / DAY_MS } : spec;
}

function isWhole(spec: TimeSpec): boolean {
  const { delayMs, hour, sun, daypart, days, until, durationMs, offsetMs } = spec;
  if (delayMs !== undefined && (namesDay(spec) || ((hour ?? sun ?? daypart) !== undefined && delayMs % DAY_MS !== 0)))
    return false;
  if (days && (days.length === 0 || (spec.day ?? spec.date ?? spec.week) !== undefined)) return false;
  return !(sun && hour !== undefined) && !(until && durationMs) && !(offsetMs && !sun);
}

/** In "from four to eleven pm tomorrow", the half of the day and the day are the start's too. */
function withEnd(spec: TimeSpec): TimeSpec {
  if (!spec.until || !hasMoment(spec)) return spec;
  const { until, hour } = spec;
  if (hour === undefined || until.hour === undefined) return spec;
  const end = hourOf(until.hour, until.daypart);
  const latest = [(hour % 12) + 12, hour % 12].find((each) => each < end) ?? (hour % 12) + 12;
  const isOpen = spec.eitherHalf && !spec.daypart && (until.daypart || !until.eitherHalf);
  const start = isOpen ? { ...spec, hour: latest, eitherHalf: false } : spec;
  if (namesDay(start) || hourOf(start.hour ?? 0, start.daypart) >= end) return start;
  const entries = Object.entries(until);
  const [day, rest] = [true, false].map((isDay) =>
    Object.fromEntries(entries.filter(([key]) => DAY_KEYS.includes(key) === isDay)),
  );
  return { ...start, ...day, until: rest };
}
