import type { Moment } from "../reply.ts";

/** More devices than this are counted, not named. */
export const MAX_NAMED = 3;

/** More options, items or schedules than this are cut short. */
export const MAX_LISTED = 8;

/** At most `digits` decimals, and none that are zero. */
export function rounded(value: number, digits = Math.abs(value) < 1 ? 2 : 1): string {
  return String(Number(value.toFixed(digits)));
}

export type TimeUnit = "day" | "hour" | "minute" | "second";

const UNIT_SECONDS: readonly [TimeUnit, number][] = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
];

/** A length of time as people say it: its two largest units, with seconds only under five minutes. */
export function durationParts(ms: number, exact = false): [count: number, unit: TimeUnit][] {
  const grain = exact || ms < 300_000 ? 1 : ms < 86_400_000 ? 60 : 3600;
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
