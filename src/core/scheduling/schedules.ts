import type { Deed } from "../reply.ts";
import { say } from "../reply.ts";
import { deedsOf } from "../replying/deeds.ts";
import type { Answer } from "../skill.ts";
import type { Turn } from "../turn.ts";
import { inReach, type Schedule } from "./schedule.ts";
import { type TimeSaid, timeSaid } from "./time-said.ts";

/** What a schedule or a routine is to do, and when. A fade is told by where it ends. */
export function described(schedule: Schedule, turn: Turn): { deeds: readonly Deed[]; time: TimeSaid } {
  const { commands } = schedule.sequels?.findLast(({ fading }) => fading) ?? schedule;
  const known = commands.filter(({ entityId }) => turn.home.catalog.entity(entityId));
  return { deeds: deedsOf(known, turn), time: timeSaid(schedule, turn) };
}

export function listSchedules(turn: Turn): Answer {
  const schedules = inReach("schedule", turn)
    .map((schedule) => described(schedule, turn))
    .filter(({ deeds }) => deeds.length > 0);
  const reply = schedules.length > 0 ? say(turn, "schedules", { schedules }) : say(turn, "no_schedules");
  return { outcome: "answered", reply };
}

export function cancelling(chosen: readonly Schedule[], turn: Turn): Answer {
  const reply = say(turn, "schedules_cancelled", { count: chosen.length });
  return { outcome: "done", reply, cancel: chosen.map(({ id }) => id) };
}

/** Those that the last sentence to make any in this conversation made. */
export function justMade(schedules: readonly Schedule[], { speaker }: Pick<Turn, "speaker">): Schedule[] {
  const own = schedules.filter((each) => each.speaker.conversationId === speaker.conversationId);
  const latest = Math.max(...own.map(({ createdAt }) => createdAt));
  return own.filter(({ createdAt }) => createdAt === latest);
}
