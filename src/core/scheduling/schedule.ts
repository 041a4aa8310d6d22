import type { StoredCommand } from "../action.ts";
import type { JsonObject } from "../json.ts";
import type { Speaker } from "../memory.ts";
import type { TimeSpec } from "../time/time-spec.ts";

/** How many of each kind may stand at once. */
export const LIMITS = { timer: 20, alarm: 30, reminder: 100, schedule: 100, routine: 50 } as const;
export type ScheduleKind = keyof typeof LIMITS;

/** A change in the home that is waited for. */
export type Trigger = {
  /** The normalised words that are tested, and the devices that they were about. */
  readonly condition: { readonly test: string; readonly entityIds: readonly string[] };
  /** The speaker's words for it. */
  readonly said: string;
  /** It held when it was asked for, and has not ceased to since. */
  readonly wasSo?: boolean;
  /** How long it must have held. */
  readonly heldMs?: number;
  /** How long after it the schedule is due, whatever happens meanwhile. */
  readonly afterMs?: number;
  /** "Whenever": it stays after it has fired. */
  readonly always?: boolean;
};

/** What follows each firing: the end of a duration, or the next step of a fade. */
export interface Sequel {
  readonly commands: readonly StoredCommand[];
  /** Counted from what came before it. */
  readonly when: TimeSpec;
  /** For a step of a fade, which way that goes. */
  readonly fading?: 1 | -1;
}

/** One thing that stands: a timer, an alarm, a reminder, a later command or a routine. They share one store. */
export interface Schedule {
  readonly id: string;
  readonly kind: ScheduleKind;
  readonly createdAt: number;
  /** The sentence that made it. */
  readonly text: string;
  readonly language: string;
  readonly speaker: Speaker;
  /** When it next fires. Absent while it is paused or waits for its trigger, and for a routine. */
  readonly dueAt?: number;
  /** It is due after a length of time, whatever the clock is set to meanwhile. */
  readonly span?: boolean;
  /** The time as it was said, where that has `days` to repeat on or follows the sun. For a routine, its delay or length. */
  readonly when?: TimeSpec;
  readonly trigger?: Trigger;
  /** They pass the gate each time, as `speaker`. */
  readonly commands: readonly StoredCommand[];
  readonly sequels?: readonly Sequel[];
  /** It ends something that is already running. */
  readonly reverts?: boolean;
  readonly fading?: 1 | -1;
  /** For a sequel, the id of the schedule whose firing began it. */
  readonly origin?: string;
  /** For the end of "at seven for ten minutes", the id of its start. It `reverts` once that has run. */
  readonly follows?: string;
  /** A timer's name, a reminder's words, a routine's phrase. */
  readonly label?: string;
  /** A reminder that comes round by an interval, and not on days of the week. */
  readonly everyMs?: number;
  /** A timer's whole length, and what is left of it while it is paused. */
  readonly lengthMs?: number;
  readonly leftMs?: number;
  /** Where it rings or speaks, if not where it was set. */
  readonly ringsAt?: { readonly areaId?: string; readonly satelliteId?: string };
  /** Whatever else its skill keeps with it. */
  readonly extra?: JsonObject;
}

/** What a verdict adds. With the `id` of one that stands, it takes that one's place. */
export interface NewSchedule extends Partial<Schedule> {
  /** It is the end of the one before it in the verdict. */
  readonly ends?: boolean;
}

/** Traces of version 1 hold no kind, and the verdicts of later commands give none. */
export function kindOf({ kind }: NewSchedule): ScheduleKind {
  return kind ?? "schedule";
}

interface Standing {
  readonly schedules: readonly Schedule[];
  readonly speaker: Speaker;
}

/**
 * Those of a kind that the speaker may hear of and change, the soonest first. One signed-in user cannot reach
 * another's. A satellite, where nobody is signed in, is the household's.
 */
export function inReach(kind: ScheduleKind, { schedules, speaker: { userId } }: Standing): Schedule[] {
  return schedules
    .filter((each) => kindOf(each) === kind && (!userId || !each.speaker.userId || each.speaker.userId === userId))
    .sort(byDueTime);
}

export function byDueTime(one: Schedule, other: Schedule): number {
  return (one.dueAt ?? Number.MAX_VALUE) - (other.dueAt ?? Number.MAX_VALUE);
}

export function hasRoom(kind: ScheduleKind, schedules: readonly Schedule[], more = 1): boolean {
  return schedules.filter((each) => kindOf(each) === kind).length + more <= LIMITS[kind];
}

/** An end whose start has not run goes with that start. */
export function without(ids: readonly string[], schedules: readonly Schedule[]): Schedule[] {
  return schedules.filter(({ id, follows }) => !ids.includes(id) && !(follows && ids.includes(follows)));
}
