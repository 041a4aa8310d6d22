import type { Frame } from "../../core/read/frame.ts";
import type { Nothing } from "../../core/reply.ts";
import { purposeSlot, SHARED_SLOTS } from "../../core/ringing/slots.ts";
import type { Said } from "../../core/ringing/wording.ts";
import type { SlotValues } from "../../core/skill.ts";
import { constantSlot, numberSlot } from "../../core/slots/slot.ts";

export const SLOTS = {
  ...SHARED_SLOTS,
  purpose: purposeSlot,
  /** The length of a second timer in the same sentence. */
  second: SHARED_SLOTS.length,
  /** The length by which a running timer is known. */
  size: SHARED_SLOTS.length,
  /** A length with no unit. */
  minutes: numberSlot,
  second_minutes: numberSlot,
  /** It counts only right after another sentence about timers. */
  following: constantSlot(),
};

export type TimerFrame = Frame<SlotValues<typeof SLOTS>>;

type Timers = { timers: readonly Said[] };

declare module "../../core/reply.ts" {
  interface ReplyDetails {
    timer_started: Said;
    timer_how_long: Nothing;
    timer_bad_length: { limit: number };
    timer_word: Nothing;
    timer_which: Timers;
    no_timers: Nothing;
    no_such_timer: Timers;
    timers_cancelled: Timers;
    timers_paused: Timers;
    timers_resumed: Timers;
    timers_left: Timers & { count?: number };
    timer_changed: Said;
    timer_too_short: Said;
  }
}
