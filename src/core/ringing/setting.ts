import { type Flow, lookUp } from "../needs.ts";
import { followedBy, type Reply, say } from "../reply.ts";
import { hasRoom, LIMITS, type NewSchedule } from "../scheduling/schedule.ts";
import { type Answer, refused } from "../skill.ts";
import type { Turn } from "../turn.ts";
import type { RingingKind } from "./ringing.ts";

declare module "../needs.ts" {
  interface Lookups {
    /** `outdated`: Home Assistant still runs a bridge that cannot ring. */
    ringer: { query: Record<string, never>; answer: { outdated: boolean } };
  }
}

/** Keeps new timers, alarms or reminders, and says so where they will not be heard in the usual way. */
export function* setNew(kind: RingingKind, added: readonly NewSchedule[], reply: Reply, turn: Turn): Flow<Answer> {
  if (!hasRoom(kind, turn.schedules, added.length))
    return refused(say(turn, "ring_too_many", { kind, limit: LIMITS[kind] }));
  const ringer = yield* lookUp("ringer", {});
  const { satelliteId, deviceId, areaId } = turn.speaker;
  const isUnheard = !(satelliteId ?? deviceId ?? areaId ?? added[0]?.ringsAt);
  const remark = isUnheard ? "ring_by_notification" : ringer.ok && ringer.value.outdated ? "ring_outdated" : undefined;
  return {
    outcome: "scheduled",
    reply: followedBy(reply, ringer.ok && remark ? say(turn, remark) : undefined),
    schedule: added.map((each) => ({ ...each, kind })),
    // "Undo" is now about this, and no longer about the last device.
    remember: { last: undefined },
  };
}

/** Where it rings, if that is not where the speaker is. */
export function ringsIn(areaId: string | undefined, { speaker }: Turn): NewSchedule["ringsAt"] {
  return areaId && areaId !== speaker.areaId ? { areaId } : undefined;
}
