import type { ClockTime } from "../candidate.ts";
import type { Word } from "../text/grammar.ts";
import { hasRole } from "../text/senses.ts";
import type { Token } from "../text/tagger.ts";
import { hourOf } from "../time/calendar.ts";

const MINUTE_MS = 60_000;

/** What some tokens say, and the index of the first one after them. */
export type Stretch<Value> = { readonly value: Value; readonly end: number } | undefined;

type Reader = (tokens: readonly Token[], start: number) => Stretch<ClockTime>;

/** The forms of a time, the most explicit first. */
const READERS: readonly Reader[] = [digital, pastOrTo, halfHour, oclock, bareHour];

/** The time of day that begins at a token, as the clock's face shows it. `onItsDay` completes it. */
export function clockAt(tokens: readonly Token[], start: number): Stretch<ClockTime> {
  for (const read of READERS) {
    const found = read(tokens, start);
    if (!found) continue;
    if (!Number.isInteger(found.value.hour) || found.value.hour < 0) return undefined;
    return hasRole(tokens[found.end], "oclock") ? { ...found, end: found.end + 1 } : found;
  }
  return undefined;
}

/** An hour that is written with a leading zero is of the 24-hour clock. */
function shown(hour: number, minute: number, end: number, written = ""): Stretch<ClockTime> {
  return { value: { hour, minute, eitherHalf: hour >= 1 && hour <= 12 && !written.startsWith("0") }, end };
}

/** "6:30". */
function digital(tokens: readonly Token[], start: number): Stretch<ClockTime> {
  const text = tokens[start]?.text;
  if (!text?.includes(":")) return undefined;
  const [hour = 0, minute = 0] = text.split(":").map(Number);
  return shown(hour, minute, start + 1, text);
}

/** "Ten past six", "at quarter to three". */
function pastOrTo(tokens: readonly Token[], start: number): Stretch<ClockTime> {
  const minutes = minutesAt(tokens, start);
  if (!minutes) return undefined;
  const [relation, hour, after] = tokens.slice(minutes.end, minutes.end + 3);
  if (hour?.number === undefined) return undefined;
  if (hasRole(relation, "past")) return shown(hour.number, minutes.value, minutes.end + 2);
  const isTo = hasRole(relation, "to") && hasRole(tokens[start - 1], "at") && hour.number <= 12 && !after?.word?.unit;
  return isTo ? shown(hour.number - 1 || 12, 60 - minutes.value, minutes.end + 2) : undefined;
}

/** "At half seven". */
function halfHour(tokens: readonly Token[], start: number): Stretch<ClockTime> {
  const [half, hour, after] = tokens.slice(start, start + 3);
  const isHalf = half?.word?.value === 50 && hasRole(tokens[start - 1], "at") && !after?.word?.unit;
  return isHalf && hour?.number !== undefined ? shown(hour.number, 30, start + 2) : undefined;
}

/** "Seven o'clock", "noon", 七点半. */
function oclock(tokens: readonly Token[], start: number): Stretch<ClockTime> {
  const { word, number, text } = tokens[start] ?? {};
  const isMarked = hasRole(tokens[start + 1], "oclock") && !countsSteps(tokens, start);
  const hour = word?.hour ?? (isMarked ? number : undefined);
  if (hour === undefined) return undefined;
  const end = start + (word?.hour === undefined ? 2 : 1);
  const minutes = minutesAt(tokens, end);
  return minutes && !tokens[minutes.end]?.word?.unit
    ? shown(hour, minutes.value, minutes.end, text)
    : shown(hour, 0, end, text);
}

/** 点 is a point as well as o'clock, so the 两点 of 调高两点 is the size of the step. */
function countsSteps(tokens: readonly Token[], start: number): boolean {
  const [count, point] = [tokens[start], tokens[start + 1]];
  if (count?.number === undefined || !hasRole(point, "oclock") || !point?.word?.size) return false;
  const before = tokens.slice(0, start).findLast((token) => !hasRole(token, "filler", "link"));
  return before?.word?.direction !== undefined;
}

/** The 八点 of 音量调高八点关电视 may be the size of the step, or the time of the command that runs on from it. */
export function isStepOrTime(tokens: readonly Token[], start: number): boolean {
  if (!countsSteps(tokens, start)) return false;
  const acts = ({ word }: Token): boolean => (word?.verb ?? word?.direction) !== undefined || word?.role === "set";
  const next = tokens.slice(start + 2).find((token) => acts(token) || hasRole(token, "and", "then", "pause"));
  return next !== undefined && acts(next);
}

/** "At 7", "seven thirty pm", "at 730 tomorrow", "at 7.30". */
function bareHour(tokens: readonly Token[], start: number): Stretch<ClockTime> {
  const [first, second, third] = tokens.slice(start, start + 3);
  const hour = first?.number;
  if (hour === undefined) return undefined;
  const minutes = third?.word?.unit ? undefined : second?.number;
  const end = start + (minutes === undefined ? 1 : 2);
  const next = tokens[end]?.word;
  if (next?.unit || next?.timeUnitMs) return undefined;
  const dated = tokens.some(({ word }) => (word?.daypart ?? word?.day ?? word?.weekday) !== undefined);
  const plausible = dated || minutes !== undefined || (hour <= 12 && !lacksValue(tokens));
  if (next?.daypart === undefined && !(hasRole(tokens[start - 1], "at") && plausible)) return undefined;
  if (hour >= 100) return shown(Math.floor(hour / 100), hour % 100, end, first?.text);
  const minute = Number.isInteger(hour) ? (minutes ?? 0) : Math.round((hour % 1) * 100);
  return shown(Math.floor(hour), minute, end, first?.text);
}

/** Whether "at 7" may be a setting, as in "set the volume at 7". A step needs none, and nor does "heating on". */
function lacksValue(tokens: readonly Token[]): boolean {
  if (tokens.some((token) => hasRole(token, "to") || token.word?.direction)) return false;
  const switches = tokens.some(({ word }) => word?.verb);
  return tokens.some(({ word }) => word?.quantity ?? (word?.option && !(switches && word.choice !== "color")));
}

/** "Half", "quarter", "20" or "20 minutes", as a part of a clock time. */
function minutesAt(tokens: readonly Token[], start: number): Stretch<number> {
  const { number, word } = tokens[start] ?? {};
  if (word?.value && !word.timeUnitMs && !word.unit) return { value: word.value * 0.6, end: start + 1 };
  if (number === undefined) return undefined;
  const unitMs = tokens[start + 1]?.word?.timeUnitMs;
  return unitMs && unitMs !== MINUTE_MS ? undefined : { value: number, end: start + (unitMs ? 2 : 1) };
}

/** Adds the day and the half of the day, wherever in the sentence they were said. */
export function onItsDay(clock: ClockTime, tokens: readonly Token[], taken: Set<Token | undefined>): ClockTime {
  const take = <Key extends "day" | "weekday" | "daypart">(key: Key): Word[Key][] => {
    const said = tokens.filter(({ word }) => word?.[key] !== undefined);
    for (const token of said) if (token.word?.[key] === said[0]?.word?.[key] || key === "daypart") taken.add(token);
    return said.map(({ word }) => word?.[key]);
  };
  const [[day], [weekday], dayparts] = [take("day"), take("weekday"), take("daypart")];
  const { minute } = clock;
  const isMorningAfter = clock.hour <= 12 && dayparts.includes("night") && dayparts.includes("am");
  const hour = isMorningAfter ? 24 + (clock.hour % 12) : hourOf(clock.hour, dayparts[0]);
  if (hour < 24 || clock.hour > 24) {
    return { hour, minute, day, weekday, eitherHalf: clock.eitherHalf && dayparts.length === 0 };
  }
  // A night runs on into the next date. "Tonight" may be said on either side of midnight, so it names no date.
  return {
    hour: hour - 24,
    minute,
    day: day ? day + 1 : undefined,
    weekday: weekday === undefined || day === 0 ? undefined : (weekday + 1) % 7,
  };
}
