import { hourOf } from "../time/calendar.ts";
import { hasMoment, namesDay } from "../time/time-spec.ts";
import type { Slot } from "./slot.ts";
import { whenSlot, withoutClock } from "./time.ts";

/** A length of time, in milliseconds. */
export const durationSlot: Slot<number> = {
  occurs: whenSlot.occurs,
  read(words, turn) {
    const when = withoutClock(words, turn) ?? {};
    return hasMoment(when) || namesDay(when) ? undefined : when.durationMs;
  },
};

/** A time of day, on no day in particular. */
export const clockSlot: Slot<{ hour: number; minute: number; eitherHalf?: boolean }> = {
  occurs: whenSlot.occurs,
  read(words, turn) {
    const when = whenSlot.read(words, turn) ?? {};
    const { hour, minute = 0, daypart, eitherHalf } = when;
    if (hour === undefined || namesDay(when) || when.until) return undefined;
    return { hour: hourOf(hour, daypart) % 24, minute, eitherHalf: eitherHalf && !daypart };
  },
};
