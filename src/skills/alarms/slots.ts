import type { Frame } from "../../core/read/frame.ts";
import type { Moment, Nothing } from "../../core/reply.ts";
import { SHARED_SLOTS } from "../../core/ringing/slots.ts";
import type { Said } from "../../core/ringing/wording.ts";
import type { SlotValues } from "../../core/skill.ts";
import { constantSlot, textSlot } from "../../core/slots/slot.ts";

export const SLOTS = {
  ...SHARED_SLOTS,
  /** The time of a second alarm, or the one that an alarm is moved to. */
  second: SHARED_SLOTS.when,
  /** Past the hour that it has: "make it half past". */
  minute: constantSlot<number>(),
  earlier: constantSlot(),
  /** It is to wake somebody, so an hour is in the morning. */
  waking: constantSlot(),
  /** What it is to remind of. */
  words: textSlot({ quoted: true }),
  /** Music, a routine, a scene or a script. */
  wakes_with: textSlot({ maxWords: 10 }),
  command: textSlot({ maxWords: 20 }),
};

export type AlarmFrame = Frame<SlotValues<typeof SLOTS>>;

type Alarms = { alarms: readonly (Said & { resumes?: Moment })[] };

declare module "../../core/reply.ts" {
  interface ReplyDetails {
    alarm_set: Said & { wakes_with?: string; command?: string; beside_security?: boolean };
    alarm_what_time: Nothing;
    alarm_time_or_security: Nothing;
    alarm_cannot_wake_with: { wakes_with: string };
    alarm_unclear_command: Nothing;
    alarm_timed_command: Nothing;
    alarm_as_music: { wakes_with: string };
    alarm_as_command: { wakes_with: string };
    alarm_which: Alarms;
    no_alarms: Nothing;
    no_such_alarm: Alarms;
    alarms_listed: Alarms;
    alarms_cancelled: Alarms;
    alarm_skipped: { when: Moment; next?: Moment };
    alarm_snoozed: { length: number };
    alarm_not_ringing: Nothing;
  }
}
