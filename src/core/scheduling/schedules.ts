import { say } from "../reply.ts";
import { deedsOf } from "../replying/deeds.ts";
import { momentOf } from "../time/calendar.ts";
import { refusal, type Turn, type Verdict } from "../turn.ts";
import { inReach } from "./schedule.ts";

export function listSchedules(turn: Turn): Verdict {
  const { catalog } = turn.home;
  const schedules = inReach("schedule", turn)
    .map(({ commands, dueAt = turn.now }) => ({
      deeds: deedsOf(
        commands.filter(({ entityId }) => catalog.entity(entityId)),
        turn,
      ),
      when: momentOf(dueAt, turn.now, catalog.contents.timeZone),
    }))
    .filter(({ deeds }) => deeds.length > 0);
  const reply = schedules.length > 0 ? say(turn, "schedules", { schedules }) : say(turn, "no_schedules");
  return { outcome: "answered", reply };
}

/** With neither `all` nor devices, it cancels the only schedule, or the one just made in this conversation. */
export function cancelSchedules(turn: Turn, which: { all?: boolean; entityIds?: readonly string[] }): Verdict {
  const { all, entityIds } = which;
  let chosen = inReach("schedule", turn).filter(
    ({ commands }) => !entityIds || commands.some(({ entityId }) => entityIds.includes(entityId)),
  );
  if (chosen.length === 0) return refusal(say(turn, entityIds ? "not_scheduled" : "no_schedules"));
  if (!all && !entityIds && chosen.length > 1) {
    const own = chosen.filter(({ speaker }) => speaker.conversationId === turn.speaker.conversationId);
    const latest = Math.max(...own.map(({ createdAt }) => createdAt));
    chosen = own.filter(({ createdAt }) => createdAt === latest);
    if (chosen.length === 0 || chosen.some(({ text }) => text !== chosen[0]?.text)) {
      const pending = { type: "which_schedule", askedAt: turn.now, speaker: turn.speaker } as const;
      return { outcome: "clarify", reply: say(turn, "which_schedule"), remember: { pending } };
    }
  }
  const reply = say(turn, "schedules_cancelled", { count: chosen.length });
  return { outcome: "done", reply, cancel: chosen.map(({ id }) => id) };
}
