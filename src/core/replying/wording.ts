import type { Choice, Quantity } from "../action.ts";
import type { Kind } from "../domain.ts";
import type { Moment } from "../reply.ts";

/** More devices than this are counted, not named. */
export const MAX_NAMED = 3;

/** More options, items or schedules than this are cut short. */
export const MAX_LISTED = 8;

/** The small pieces of a language that every kind of reply is built from. */
export interface Wording {
  /** "A, B and C". Past `limit`, the rest are counted. */
  list(items: readonly string[], limit?: number): string;
  /** "A, B or C". */
  either(items: readonly string[], limit?: number): string;
  /** A number with its unit, given as Home Assistant writes it. */
  amount(value: number, unit?: string): string;
  clock(hour: number, minute: number): string;
  duration(ms: number): string;
  /** 0 is Sunday. */
  weekday(day: number): string;
  /** A time to come, as an adverb: "in 10 minutes", "tomorrow at 7 am". */
  moment(when: Moment): string;
  /** With no kind, "device". */
  kind(kind: Kind | undefined, plural?: boolean): string;
  /** "4 lights". */
  count(count: number, kind?: Kind): string;
  quantity(quantity: Quantity): string;
  choice(choice: Choice): string;
  /** The name of a mode, preset or colour. One that the language lacks is said as the device writes it. */
  option(option: string): string;
}

/** At most `digits` decimals, and none that are zero. */
export function rounded(value: number, digits = Math.abs(value) < 1 ? 2 : 1): string {
  return String(Number(value.toFixed(digits)));
}

/** Looks a word up among a table's own keys, so that an option named "constructor" is only an option. */
export function wordIn(table: Readonly<Record<string, string>>, key: string): string | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}

export function optionIn(table: Readonly<Record<string, string>>, option: string): string {
  return wordIn(table, option.toLowerCase().replaceAll(" ", "_")) ?? option.replaceAll("_", " ");
}

export type TimeUnit = "day" | "hour" | "minute" | "second";

const UNIT_SECONDS: readonly [TimeUnit, number][] = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
];

/** A length of time as people say it: its two largest units, with seconds only under five minutes. */
export function durationParts(ms: number): [count: number, unit: TimeUnit][] {
  const grain = ms < 300_000 ? 1 : ms < 86_400_000 ? 60 : 3600;
  let left = Math.round(Math.max(0, ms) / 1000 / grain) * grain;
  const parts: [number, TimeUnit][] = [];
  for (const [unit, seconds] of UNIT_SECONDS) {
    if (left >= seconds) parts.push([Math.floor(left / seconds), unit]);
    left %= seconds;
  }
  return parts.length > 0 ? parts : [[0, "second"]];
}

/** Within the hour, a wait is easier to follow than a time of day. */
export function isSoon({ inMs }: Moment): boolean {
  return inMs <= 3_600_000;
}
