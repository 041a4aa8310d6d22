import type { Moment } from "../reply.ts";
import { momentOf } from "../time/calendar.ts";
import { nextInstant } from "../time/next-instant.ts";
import type { Turn } from "../turn.ts";
import type { NewSchedule } from "./schedule.ts";
import type { Timetable } from "./timetable.ts";

/** When something runs, for the template `time_said`. */
export interface TimeSaid {
  readonly type: "moment" | "repeat" | "event" | "every_event" | "phrase" | "later" | "clock";
  /** The next time. */
  readonly when?: Moment;
  /** The speaker's words for an event or a routine. */
  readonly words?: string;
  readonly heldMs?: number;
  readonly afterMs?: number;
  readonly days?: readonly number[];
  /** The days as digits, so that a language can have a word for `12345`. */
  readonly digits?: string;
  readonly sun?: string;
  readonly side?: "before" | "after";
  readonly offsetMs?: number;
}

export function timeSaid(
  { dueAt, when, trigger, kind, label }: NewSchedule,
  turn: Pick<Turn, "now" | "home">,
): TimeSaid {
  if (kind === "routine") return { type: "phrase", words: label };
  if (trigger) {
    const { always, said, heldMs, afterMs } = trigger;
    return { type: always ? "every_event" : "event", words: said, heldMs, afterMs };
  }
  const { days, sun, offsetMs } = when ?? {};
  return {
    type: days ? "repeat" : "moment",
    when: momentOf(dueAt ?? turn.now, turn.now, turn.home.catalog.contents.timeZone),
    days: days?.toSorted((one, other) => ((one + 6) % 7) - ((other + 6) % 7)),
    digits: days
      ?.map((day) => day || 7)
      .sort()
      .join(""),
    sun,
    side: offsetMs ? (offsetMs < 0 ? "before" : "after") : undefined,
    offsetMs: offsetMs && Math.abs(offsetMs),
  };
}

/** The end of something whose start has no one date is told by its length, or by the clock alone. */
export function endSaid({ dueAt, when }: NonNullable<Timetable["end"]>, repeating: boolean, turn: Turn): TimeSaid {
  const isDated = dueAt !== undefined && !repeating;
  if (!isDated && when.delayMs) return { type: "later", afterMs: when.delayMs };
  const said = timeSaid({ dueAt: dueAt ?? nextInstant(when, turn), when }, turn);
  return isDated ? said : { ...said, type: "clock" };
}
