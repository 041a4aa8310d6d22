import type { ClockTime, Timing } from "../candidate.ts";
import { hasRole, isNoun } from "./senses.ts";
import type { Token } from "./tagger.ts";

const MINUTE_MS = 60_000;

export interface Timed {
  /** The sentence without its words of time. */
  readonly rest: readonly Token[];
  readonly timing?: Timing;
  /** Some word of time could not be placed, so nothing may happen now. */
  readonly unplaced: boolean;
  /** The time opens the sentence, and so holds for all of it. */
  readonly leads: boolean;
  /** It opens a later part of the sentence, and so does not hold for what came before. */
  readonly midway: boolean;
}

type Found<Value> = { readonly value: Value; readonly end: number } | undefined;

export function isAboutTime({ word, text }: Token): boolean {
  if (!word) return text.includes(":");
  const { timeUnitMs, day, weekday, daypart, hour, role } = word;
  return (
    (timeUnitMs ?? day ?? weekday ?? daypart ?? hour) !== undefined ||
    (role === "oclock" && !word.size) ||
    role === "vague_time"
  );
}

/** Takes a delay, a clock time and a duration out of a sentence. */
export function takeTiming(tokens: readonly Token[], postpositions: boolean): Timed {
  if (!tokens.some((token) => isAboutTime(token) || hasRole(token, "at", "past", "oclock"))) {
    return { rest: tokens, unplaced: tokens.some(({ word }) => word?.needsTime), leads: false, midway: false };
  }
  const taken = new Set<Token | undefined>();
  const timing: { -readonly [Key in keyof Timing]: Timing[Key] } = {};
  let unplaced = false;
  for (let index = 0; index < tokens.length; index++) {
    const clock = clockAt(tokens, index);
    const found = clock ?? spanAt(tokens, index);
    if (!found) continue;
    const [before, after] = [tokens[index - 1], tokens[found.end]];
    const markers = [before, after?.word?.preposition ? undefined : after].filter(
      (token) => token?.word?.marks && token.word.marks !== "now",
    );
    const key = clock ? "at" : markers.some((token) => token?.word?.marks === "delay") ? "delayMs" : "durationMs";
    const afterVerb = postpositions || tokens.slice(0, index).some((token) => token.word?.verb);
    unplaced ||= key in timing || (key === "durationMs" && markers.length === 0 && !afterVerb);
    // 开到九点 is "until nine", and "every ten minutes" is no duration.
    unplaced ||= hasRole(postpositions ? after : before, "to") || hasRole(before, "all");
    Object.assign(timing, { [key]: found.value });
    for (const token of [...tokens.slice(index, found.end), ...markers]) taken.add(token);
    if (hasRole(before, "at")) taken.add(before);
    index = found.end - 1;
  }
  if (timing.at) timing.at = onItsDay(timing.at, tokens, taken);
  const rest = tokens.filter((token) => !taken.has(token));
  unplaced ||=
    rest.some((token) => isAboutTime(token) || hasRole(token, "past")) ||
    (timing.at !== undefined && timing.delayMs !== undefined);
  unplaced ||= timing.at !== undefined && (timing.at.hour > 23 || timing.at.minute > 59);
  unplaced ||= (timing.at ?? timing.delayMs) !== undefined && rest.some(({ word }) => word?.marks === "now");
  const first = tokens.find((token) => !hasRole(token, "filler", "polite"));
  unplaced ||= taken.size === 0 && rest.some(({ word }) => word?.needsTime);
  const midway =
    !timing.durationMs &&
    opensLaterPart(
      tokens,
      tokens.findIndex((token) => taken.has(token)),
    );
  return { rest, timing: taken.size > 0 ? timing : undefined, unplaced, leads: taken.has(first), midway };
}

/** "Turn on the kettle, and in five minutes the toaster", "turn on the kettle, then the toaster in five minutes". */
function opensLaterPart(tokens: readonly Token[], timeAt: number): boolean {
  const verbAt = tokens.findIndex(({ word }) => word?.verb);
  const between = verbAt < 0 ? [] : tokens.slice(verbAt, Math.max(timeAt, 0));
  const goesOn = tokens.slice(timeAt).some((token) => isNoun(token) || token.word?.verb);
  return between.some((token) => hasRole(token, "then") || (goesOn && hasRole(token, "and", "pause")));
}

/** "An hour", "2 hours and 10 minutes", 한 시간 반. */
function spanAt(tokens: readonly Token[], start: number): Found<number> {
  let [value, end, unitMs] = [0, start, 0];
  for (let at = start; ; ) {
    const { number, word } = tokens[at] ?? {};
    const counted = number === undefined ? undefined : tokens[at + 1]?.word?.timeUnitMs;
    if (counted && number) [value, unitMs, end] = [value + number * counted, counted, at + 2];
    else if (word?.timeUnitMs && word.value)
      [value, unitMs, end] = [value + word.timeUnitMs * word.value, word.timeUnitMs, at + 1];
    else if (word?.value === 50 && unitMs && at === end) [value, unitMs, end] = [value + unitMs / 2, 0, at + 1];
    else return value > 0 ? { value: Math.round(value), end } : undefined;
    at = hasRole(tokens[end], "and") ? end + 1 : end;
  }
}

function clockAt(tokens: readonly Token[], start: number): Found<ClockTime> {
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
function onItsDay(clock: ClockTime, tokens: readonly Token[], taken: Set<Token | undefined>): ClockTime {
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
