import { DAY_MS, hourOf } from "../../time/calendar.ts";
import type { Period } from "./question.ts";
import { isNaming, plays, type Tagged } from "./tagging.ts";

/** How far from today a question may reach. */
const MAX_DAYS = 366;

export interface Numbers {
  /** With each number that was placed gone, and each that is part of a name made one. */
  readonly rest: readonly Tagged[];
  readonly period?: Period;
  readonly amounts: readonly { readonly value: number; readonly unit?: string }[];
}

/** Places each number of a question: in a time, in a name, or as an amount. */
export function takeNumbers(tokens: readonly Tagged[]): Numbers {
  const periods: Period[] = [];
  const amounts: Numbers["amounts"][number][] = [];
  const compares = tokens.some(({ word }) => word?.comparison);
  const used = new Set<Tagged | undefined>();
  const rest = tokens.flatMap((token, index): Tagged[] => {
    const { word, number, text, from, to } = token;
    const [before, after] = [tokens[index - 1], tokens[index + 1]];
    if (used.has(token)) return [];
    if (word?.period) periods.push(word.period);
    if (word?.timeUnitMs && word.value) periods.push({ spanMs: word.timeUnitMs * word.value });
    else if (word?.value) amounts.push({ value: word.value, unit: "%" });
    if (number === undefined) return [token];

    const period = dayOffset(number, before, after, tokens[index + 2]) ?? periodOf(token, before, after);
    const unit = after?.word?.unit ?? (before?.word?.leading ? before.word.unit : undefined);
    if (period) periods.push(period);
    else if (unit || compares || !(isNaming(before) || isNaming(after))) amounts.push({ value: number, unit });
    else return [{ text, from, to, part: true }];
    if (after?.word?.unit || after?.word?.timeUnitMs) used.add(after);
    return [];
  });
  return {
    rest: rest.filter(({ word }) => !word?.leading),
    period: merged(periods),
    amounts,
  };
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
export function isSensible({ day = 0, weekday, date, month, months, hour = 0, spanMs = 0 }: Period): boolean {
  const within = (value: number, least: number, most: number): boolean => value >= least && value <= most;
  const days = [day || undefined, weekday, date ?? month ?? months].filter((said) => said !== undefined);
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
  if (plays(after, "month")) return { month: number };
  const besideMonth = [before, after].some((token) => token?.word?.period?.month);
  if (besideMonth || (plays(after, "date") && !isNaming(before))) return { date: number };
  const isHour =
    plays(after, "oclock") ||
    after?.word?.period?.daypart ||
    text.includes(":") ||
    (plays(before, "link") && after?.word?.period);
  return isHour ? { hour: number } : undefined;
}
