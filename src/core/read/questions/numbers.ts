import { DAY_MS, hourOf } from "../../time/calendar.ts";
import type { Period } from "./question.ts";
import { isNaming, type Tagged } from "./tagging.ts";

/** How far from today a question may reach. */
const MAX_DAYS = 366;

/** Takes the numbers of a time out of a question. */
export function takeNumbers(tokens: readonly Tagged[]): { readonly rest: readonly Tagged[]; readonly period?: Period } {
  const periods: Period[] = [];
  const used = new Set<Tagged | undefined>();
  for (const [index, token] of tokens.entries()) {
    const { word, number } = token;
    const [before, after] = [tokens[index - 1], tokens[index + 1]];
    if (used.has(token)) continue;
    if (word?.period) periods.push(word.period);
    const span = word?.timeUnitMs && word.value ? { spanMs: word.timeUnitMs * word.value } : undefined;
    const period =
      number === undefined
        ? span
        : (dayOffset(number, before, after, tokens[index + 2]) ?? periodOf(token, before, after));
    if (!period) continue;
    periods.push(period);
    used.add(token);
    if (after?.word?.timeUnitMs) used.add(after);
  }
  return { rest: tokens.filter((token) => !used.has(token)), period: merged(periods) };
}

function plays(token: Tagged | undefined, role: string): boolean {
  return token?.word?.role === role;
}

function merged(periods: readonly Period[]): Period | undefined {
  const said = periods.flatMap((period) => Object.entries(period)).filter(([, value]) => value !== undefined);
  if (said.length === 0) return undefined;
  const period: Period = Object.fromEntries(said);
  // The "am" of "last night at 2 am" does not move it to the start of yesterday.
  const isSmallHour = period.hour !== undefined && hourOf(period.hour, "night") >= 24;
  return isSmallHour && periods.some(({ daypart }) => daypart === "night") ? { ...period, daypart: "night" } : period;
}

/** "In 3 days" and "3 days ago" are single days, where "the next 3 days" is a span. */
function dayOffset(count: number, before?: Tagged, unit?: Tagged, after?: Tagged): Period | undefined {
  const days = (count * (unit?.word?.timeUnitMs ?? 0)) / DAY_MS;
  if (!Number.isInteger(days) || days === 0) return undefined;
  if (after?.word?.tense) return { day: after.word.tense === "past" ? -days : days };
  return (before?.word?.delays ?? after?.word?.delays) ? { day: days } : undefined;
}

/** Whether it names one time that a calendar has. Two days are a range, which is not read. */
export function isSensible({ day = 0, weekday, date, month, months, hour = 0, spanMs = 0, holiday }: Period): boolean {
  const within = (value: number, least: number, most: number): boolean => value >= least && value <= most;
  const days = [day || undefined, holiday ? undefined : weekday, date ?? month ?? months].filter(
    (said) => said !== undefined,
  );
  return (
    days.length <= 1 &&
    within(day, -MAX_DAYS, MAX_DAYS) &&
    within(spanMs, 0, MAX_DAYS * DAY_MS) &&
    within(hour, 0, 24) &&
    within(date ?? 1, 1, 31) &&
    within(month ?? 1, 1, 12)
  );
}

function periodOf({ number = 0, text }: Tagged, before?: Tagged, after?: Tagged): Period | undefined {
  if (after?.word?.timeUnitMs) return { spanMs: number * after.word.timeUnitMs };
  if (after?.word?.numbers_a === "month") return { month: number };
  const besideMonth = [before, after].some((token) => token?.word?.period?.month);
  if (besideMonth || (after?.word?.numbers_a === "date" && !isNaming(before))) return { date: number };
  const isHour =
    plays(after, "oclock") ||
    after?.word?.period?.daypart ||
    text.includes(":") ||
    ((plays(before, "link") || plays(before, "at")) && after?.word?.period);
  return isHour ? { hour: number } : undefined;
}
