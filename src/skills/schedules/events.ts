import type { Flow } from "../../core/needs.ts";
import { withAntecedent } from "../../core/read/commands/antecedent.ts";
import type { Frame } from "../../core/read/frame.ts";
import { innerRequest } from "../../core/read/inner-request.ts";
import { followedBy, type Reply, say } from "../../core/reply.ts";
import { hasRoom, LIMITS, type Trigger } from "../../core/scheduling/schedule.ts";
import { type TimeSaid, timeSaid } from "../../core/scheduling/time-said.ts";
import { heldUntil } from "../../core/scheduling/timetable.ts";
import { askFirst, type Handled, refused } from "../../core/skill.ts";
import type { Turn } from "../../core/turn.ts";
import type { Slots } from "./index.ts";

declare module "../../core/reply.ts" {
  interface ReplyDetails {
    will_tell: { time: TimeSaid };
    will_tell_confirm: { time: TimeSaid };
    already_so: object;
    event_with_time: object;
  }
}

/** How long "left open" is, where no length is said. */
const LEFT_MS = 10 * 60_000;

function triggerOf({ lasting, event = lasting, held, left, always, after }: Slots): Trigger | undefined {
  return event && { ...event.trigger, heldMs: held ?? (left ? LEFT_MS : undefined), afterMs: after, always };
}

function remarksOn({ wasSo, heldMs, always }: Trigger, turn: Turn): Reply[] {
  return wasSo && !heldMs && !always ? [say(turn, "already_so", {})] : [];
}

/** "When the washer finishes, turn on the lamp". */
export function* onEvent({ slots }: Frame<Slots>, turn: Turn): Flow<Handled> {
  const trigger = triggerOf(slots);
  // "If the door is open" asks how things are now.
  if (!trigger || (slots.maybe && slots.event?.isState && !trigger.heldMs)) return undefined;
  const command = withAntecedent(trigger.condition.test, slots.command ?? slots.order ?? "", turn);
  const request = command === undefined ? undefined : yield* innerRequest(command, turn);
  if (!request || "barred" in request) return request;
  const { delayMs, durationMs, fadeMs, vague, until, ...others } = request.timing ?? {};
  const afterMs = trigger.afterMs ?? delayMs;
  if (Object.keys(others).length > 0 || (delayMs && trigger.afterMs) || (afterMs && trigger.heldMs))
    return refused(say(turn, "event_with_time", {}));
  const timing = { durationMs, fadeMs, vague, until, trigger: { ...trigger, afterMs } };
  return { ...request, timing, remarks: [...(request.remarks ?? []), ...remarksOn(trigger, turn)] };
}

/** "Tell me when the washer finishes" is a reminder that waits for an event. */
export function tellOf(frame: Frame<Slots>, turn: Turn): Handled {
  const { slots, agreed } = frame;
  const trigger = triggerOf(slots);
  // "Tell me if the door is open" is a question.
  if (!trigger || (slots.maybe && !slots.waits && slots.event?.isState && !trigger.heldMs)) return undefined;
  if (!hasRoom("reminder", turn.schedules)) return refused(say(turn, "too_many_schedules", { limit: LIMITS.reminder }));
  const reminder = {
    kind: "reminder",
    trigger,
    label: slots.message ?? trigger.said,
    dueAt: heldUntil(trigger, turn.now),
  } as const;
  const time = timeSaid(reminder, turn);
  if (trigger.always && !agreed) return askFirst(frame, say(turn, "will_tell_confirm", { time }), turn);
  const reply = followedBy(say(turn, "will_tell", { time }), ...remarksOn(trigger, turn));
  return { outcome: "scheduled", reply, schedule: [reminder] };
}

/** "Tell me when the post comes", in a home with nothing that could know. */
export function unobservable(_: Frame<Slots>, turn: Turn): Handled {
  return { reply: say(turn, "needs_automation"), barred: true, likeCommand: true };
}
