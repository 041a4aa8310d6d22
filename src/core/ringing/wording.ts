import type { Moment, Nothing } from "../reply.ts";
import { spokenName } from "../replying/deeds.ts";
import type { NewSchedule, Schedule } from "../scheduling/schedule.ts";
import { momentOf } from "../time/calendar.ts";
import type { Turn } from "../turn.ts";

/** A timer, an alarm or a reminder, ready to be put into words. */
export interface Said {
  readonly kind?: string;
  readonly name?: string;
  /** Its room, if the speaker is elsewhere. */
  readonly place?: string;
  readonly when?: Moment;
  readonly delay?: number;
  /** The change in the home that it waits for. */
  readonly event?: string;
  readonly repeats?: { readonly pattern: string; readonly days: readonly number[] };
  readonly every?: number;
  readonly length?: number;
  readonly left?: number;
  readonly paused?: boolean;
}

declare module "../reply.ts" {
  interface ReplyDetails {
    ring_unusable_time: Nothing;
    ring_too_many: { kind: string; limit: number };
    ring_by_notification: Nothing;
    ring_outdated: Nothing;
    ring_stopped: { kind: string };
    ring_stop_there: Nothing;
    ring_due: Said;
    ring_title: Said;
    ring_missed: Said;
    ring_unanswered: Said;
    ring_dry_run: { message: string };
  }
}

const PATTERNS: Readonly<Record<string, string>> = { "0123456": "daily", "12345": "weekdays", "06": "weekends" };

export function saidOf(schedule: NewSchedule, turn: Turn): Said {
  const { kind, label, dueAt, span, when, lengthMs, leftMs, ringsAt, speaker } = schedule;
  const areaId = ringsAt?.areaId ?? speaker?.areaId;
  const area = areaId === turn.speaker.areaId ? undefined : turn.home.catalog.area(areaId);
  return {
    kind,
    name: label,
    place: area && spokenName(area, turn.language),
    when: dueAt === undefined ? undefined : momentAt(dueAt, turn),
    delay: span && dueAt !== undefined ? dueAt - turn.now : undefined,
    repeats: when?.days && { pattern: PATTERNS[when.days.join("")] ?? "days", days: when.days },
    event: schedule.trigger?.said,
    every: schedule.everyMs,
    length: lengthMs,
    left: leftOf(schedule, turn.now),
    paused: leftMs !== undefined,
  };
}

export function momentAt(at: number, { now, home }: Turn): Moment {
  return momentOf(at, now, home.catalog.contents.timeZone);
}

export function leftOf({ leftMs, dueAt }: Partial<Schedule>, now: number): number {
  return leftMs ?? Math.max(0, (dueAt ?? now) - now);
}
