import type { Trigger } from "../scheduling/schedule.ts";

export type Daypart = "am" | "noon" | "pm" | "night";
export type SunEvent = "sunrise" | "sunset";

/**
 * A time as it was said, for commands, questions and skills alike. It is flat, so that "tomorrow evening" and a later
 * "at seven" merge key by key. `nextInstant` gives it a place on the calendar.
 */
export type TimeSpec = {
  /** "In ten minutes". */
  readonly delayMs?: number;
  /** "For ten minutes", or a length with no such word. */
  readonly durationMs?: number;
  /** "Over ten minutes": how long a gradual change takes. */
  readonly fadeMs?: number;
  /** "For a while". */
  readonly vague?: boolean;

  /** As it was said: "seven in the evening" is 7. From 24 on it lies after the midnight that ends the day. */
  readonly hour?: number;
  readonly minute?: number;
  /** Without a `daypart`, the hour may be in either half of the day. */
  readonly eitherHalf?: boolean;
  readonly daypart?: Daypart;
  readonly sun?: SunEvent;
  /** After the sun's event; negative for before it. */
  readonly offsetMs?: number;

  /** Days, weeks or months from this one. */
  readonly day?: number;
  readonly week?: number;
  readonly months?: number;
  /** 0 is Sunday. */
  readonly weekday?: number;
  /** "Next Monday" is never today. */
  readonly coming?: boolean;
  readonly weekend?: boolean;
  /** 1-12. */
  readonly month?: number;
  readonly date?: number;
  /** It lies in the past: "last Monday", "three days ago". */
  readonly back?: boolean;

  /** The weekdays on which it repeats, in rising order. */
  readonly days?: readonly number[];
  /** When it ends: "until six", "from four to six". */
  readonly until?: TimeSpec;

  /** "When the washer finishes". */
  readonly trigger?: Trigger;
  /** "When I say pizza time". */
  readonly phrase?: string;
};

export const EVERY_DAY: readonly number[] = [0, 1, 2, 3, 4, 5, 6];

/** Whether it says at what moment something begins, and not only on which day or for how long. */
export function hasMoment({ delayMs, hour, sun }: TimeSpec): boolean {
  return (delayMs ?? hour ?? sun) !== undefined;
}

export function namesDay({ day, week, months, weekday, weekend, month, date, days }: TimeSpec): boolean {
  return (day ?? week ?? months ?? weekday ?? weekend ?? month ?? date ?? days) !== undefined;
}

/** Traces of version 1 hold the time of day under `at`, with the same keys. */
export function flattened({ at, ...rest }: TimeSpec & { readonly at?: TimeSpec }): TimeSpec {
  return { ...rest, ...at };
}
