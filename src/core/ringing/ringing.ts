import type { Speaker } from "../memory.ts";
import { say } from "../reply.ts";
import { inReach, type NewSchedule, type Schedule, type ScheduleKind } from "../scheduling/schedule.ts";
import type { Answer } from "../skill.ts";
import type { Turn } from "../turn.ts";

export type RingingKind = Extract<ScheduleKind, "timer" | "alarm" | "reminder">;

/**
 * A timer or an alarm that has come due stays in the store, as an item of its own with this under `extra.ringing`, until
 * it is stopped or its time is up. So "stop" and "snooze" find it, even after a restart.
 */
export type Ringing = {
  readonly since: number;
  readonly until: number;
  /** It is the device's own ring, which its wake word or button stops and Home Assistant cannot. */
  readonly isDevicesOwn?: boolean;
  /** The players that an alarm set going. */
  readonly players?: readonly string[];
};

export function ringingOf({ extra }: Schedule): Ringing | undefined {
  return extra?.ringing as Ringing | undefined;
}

/** Those of a kind that are still to ring, the soonest first. */
export function waiting(kind: RingingKind, turn: Pick<Turn, "schedules" | "speaker">): Schedule[] {
  return inReach(kind, turn).filter((each) => !ringingOf(each));
}

export function ringingNow(kind: RingingKind, turn: Turn): Schedule[] {
  return inReach(kind, turn).filter((each) => (ringingOf(each)?.until ?? 0) > turn.now);
}

export function areaOf({ ringsAt, speaker }: Schedule): string | undefined {
  return ringsAt?.areaId ?? speaker.areaId;
}

/** Whether it rings where this speaker is. */
export function isHere(schedule: Schedule, speaker: Speaker): boolean {
  const areaId = areaOf(schedule);
  if (areaId ?? speaker.areaId) return areaId === speaker.areaId;
  return schedule.speaker.satelliteId === speaker.satelliteId && schedule.speaker.deviceId === speaker.deviceId;
}

/** One that has fallen silent is no longer "the timer" once another has been set in its place. */
function isOvertaken(rung: Schedule, turn: Turn): boolean {
  const { since = 0, isDevicesOwn } = ringingOf(rung) ?? {};
  const others = rung.kind === "timer" || isDevicesOwn ? waiting(rung.kind as RingingKind, turn) : [];
  return others.some((each) => each.createdAt > since && areaOf(each) === areaOf(rung));
}

/** What "the timer" or "stop" is about while something rings: whatever rings here, else any of that kind. */
export function heardRinging(kind: RingingKind | undefined, turn: Turn): Schedule[] {
  const all = [...ringingNow("alarm", turn), ...ringingNow("timer", turn)].filter((each) => !isOvertaken(each, turn));
  const here = all.filter((each) => isHere(each, turn.speaker));
  return here.length > 0 ? here : all.filter((each) => each.kind === kind);
}

export function stopRinging(ringing: readonly Schedule[], turn: Turn): Answer {
  if (ringing.some((each) => ringingOf(each)?.isDevicesOwn && !isHere(each, turn.speaker)))
    return { outcome: "answered", reply: say(turn, "ring_stop_there"), ...silenced(ringing, turn) };
  const reply = say(turn, "ring_stopped", { kind: ringing[0]?.kind ?? "alarm" });
  return { outcome: "done", reply, ...silenced(ringing, turn) };
}

/** An alarm's music is paused by a command that is due at once, and so passes the gate like any other. */
export function silenced(ringing: readonly Schedule[], turn: Turn): { cancel: string[]; schedule: NewSchedule[] } {
  const commands = ringing
    .flatMap((each) => ringingOf(each)?.players ?? [])
    .filter((entityId) => turn.home.stateOf(entityId).state === "playing")
    .map((entityId) => ({ entityId, action: { type: "pause" } as const }));
  return { cancel: ringing.map(({ id }) => id), schedule: commands.length > 0 ? [{ dueAt: turn.now, commands }] : [] };
}
