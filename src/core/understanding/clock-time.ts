import type { ClockTime } from "../candidate.ts";
import { hasRole } from "./senses.ts";
import type { Token } from "./tagger.ts";

const MINUTE_MS = 60_000;

export type Found<Value> = { readonly value: Value; readonly end: number } | undefined;

export function clockAt(tokens: readonly Token[], start: number): Found<ClockTime> {
  const [first, second, third] = [tokens[start], tokens[start + 1], tokens[start + 2]];
  const at = (hour: number, minute: number, end: number): Found<ClockTime> =>
    Number.isInteger(hour) && hour >= 0
      ? { value: { hour, minute }, end: hasRole(tokens[end], "oclock") ? end + 1 : end }
      : undefined;

  if (first?.text.includes(":")) {
    const [hour = 0, minute = 0] = first.text.split(":").map(Number);
    return at(hour, minute, start + 1);
  }
  const beside = minutesAt(tokens, start);
  const [relation, hourToken] = beside ? [tokens[beside.end], tokens[beside.end + 1]] : [];
  const announced =
    hasRole(tokens[start - 1], "at") && !hourToken?.word?.unit && !tokens[(beside?.end ?? 0) + 2]?.word?.unit;
  if (beside && hourToken?.number !== undefined) {
    if (hasRole(relation, "past")) return at(hourToken.number, beside.value, beside.end + 2);
    if (hasRole(relation, "to") && announced && hourToken.number <= 12)
      return at(hourToken.number - 1 || 12, 60 - beside.value, beside.end + 2);
  }
  if (first?.word?.value === 50 && second?.number !== undefined && announced) return at(second.number, 30, start + 2);

  const hour = first?.word?.hour ?? first?.number;
  if (hour === undefined) return undefined;
  if (first?.word?.hour !== undefined || hasRole(second, "oclock")) {
    const end = start + (first?.word?.hour === undefined ? 2 : 1);
    const minutes = minutesAt(tokens, end);
    return minutes && !tokens[minutes.end]?.word?.unit ? at(hour, minutes.value, minutes.end) : at(hour, 0, end);
  }
  const minutes = second?.number !== undefined && !third?.word?.unit ? second.number : undefined;
  const end = start + (minutes === undefined ? 1 : 2);
  const next = tokens[end]?.word;
  if (next?.unit || next?.timeUnitMs) return undefined;
  const dated = tokens.some(({ word }) => (word?.daypart ?? word?.day ?? word?.weekday) !== undefined);
  const valued =
    tokens.some(({ word }) => word?.quantity ?? word?.option) && !tokens.some((token) => hasRole(token, "to"));
  const plausible = dated || minutes !== undefined || (hour <= 12 && !valued);
  const isClock = next?.daypart !== undefined || (hasRole(tokens[start - 1], "at") && plausible);
  if (!isClock || (hasRole(tokens[start - 1], "to") && next?.daypart === undefined)) return undefined;
  if (hour >= 100) return at(Math.floor(hour / 100), hour % 100, end);
  return Number.isInteger(hour) ? at(hour, minutes ?? 0, end) : at(Math.floor(hour), Math.round((hour % 1) * 100), end);
}

/** "Half", "quarter", "20" or "20 minutes", as a part of a clock time. */
function minutesAt(tokens: readonly Token[], start: number): Found<number> {
  const { number, word } = tokens[start] ?? {};
  if (word?.value && !word.timeUnitMs && !word.unit) return { value: word.value * 0.6, end: start + 1 };
  if (number === undefined) return undefined;
  const unitMs = tokens[start + 1]?.word?.timeUnitMs;
  return unitMs && unitMs !== MINUTE_MS ? undefined : { value: number, end: start + (unitMs ? 2 : 1) };
}

/** Adds the day and the half of the day, wherever in the sentence they were said. */
export function onItsDay(clock: ClockTime, tokens: readonly Token[], taken: Set<Token | undefined>): ClockTime {
  const take = <Key extends "day" | "weekday" | "daypart">(key: Key): NonNullable<Token["word"]>[Key] => {
    const said = tokens.filter(({ word }) => word?.[key] !== undefined);
    const value = said[0]?.word?.[key];
    for (const token of said) if (token.word?.[key] === value || key === "daypart") taken.add(token);
    return value;
  };
  const [day, weekday, daypart] = [take("day"), take("weekday"), take("daypart")];
  const { hour, minute } = clock;
  if (hour === 24) return { hour: 0, minute, day: day === undefined ? undefined : day + 1 };
  if (hour > 12 || hour === 0 || !daypart) return { hour, minute, day, weekday, eitherHalf: hour >= 1 && hour <= 12 };
  const smallHours = daypart === "night" && hour % 12 < 5;
  const afternoon = daypart === "pm" || (daypart === "night" && !smallHours) || (daypart === "noon" && hour % 12 < 4);
  // "Tonight at one" is tomorrow by the calendar.
  const onDay = smallHours && day !== undefined ? day + 1 : day;
  return { hour: (hour % 12) + (afternoon ? 12 : 0), minute, day: onDay, weekday };
}
