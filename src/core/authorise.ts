import type { StoredCommand } from "./action.ts";
import type { Candidate } from "./candidate.ts";
import { reversalOf, undoOf } from "./dialogue/reversal.ts";
import type { Lesson } from "./memory.ts";
import { conflictIn, planOf } from "./plan/planner.ts";
import { Command } from "./policy/command.ts";
import type { Confirmation } from "./policy/confirmation.ts";
import { type Approved, gate, judge } from "./policy/gate.ts";
import { followedBy, type Moment, type Reply, say } from "./reply.ts";
import { deedsOf, nameOf } from "./replying/deeds.ts";
import { dryRunOf } from "./replying/dry-run.ts";
import { hasRoom, LIMITS, type NewSchedule } from "./scheduling/schedule.ts";
import { momentOf } from "./time/calendar.ts";
import { nextInstant } from "./time/next-instant.ts";
import type { TimeSpec } from "./time/time-spec.ts";
import { flattened, hasMoment } from "./time/time-spec.ts";
import { refusal, type Turn, type Verdict } from "./turn.ts";

/** Commands that are ready for the gate, with what came with them. */
export interface Order {
  readonly commands: readonly Command[];
  readonly candidates?: readonly Candidate[];
  readonly timing?: TimeSpec;
  readonly remarks?: readonly Reply[];
  readonly confirmed?: Confirmation;
  readonly lesson?: Lesson;
  readonly guessed?: boolean;
}

/** The one way from Commands to a Plan: through the gate, whoever proposed them. */
export function authorise(order: Order, turn: Turn): Verdict {
  const { commands, timing, confirmed } = order;
  const conflict = conflictIn(commands, turn);
  if (conflict) return refusal(conflict);
  const when = flattened(timing ?? {});
  if (when.days || when.until || when.fadeMs || when.vague || (timing && !hasMoment(when) && !when.durationMs))
    return refusal(say(turn, "needs_automation"));
  const dueAt = hasMoment(when) ? nextInstant(when, turn) : turn.now;
  if (dueAt === undefined) return refusal(say(turn, "bad_time"));

  const ruling = gate(commands, turn, { confirmed, scheduled: dueAt > turn.now });
  if (ruling.decision === "deny") return refusal(ruling.reply);
  const names = ruling.leftOut.map(({ entityId }) => nameOf(entityId, turn.home.catalog, turn.language));
  const remarks = [...(order.remarks ?? []), ...(names.length > 0 ? [say(turn, "left_out", { names })] : [])];
  if (ruling.decision !== "confirm") return approve({ ...order, remarks }, ruling.approved, dueAt, turn);

  if (timing?.durationMs) return refusal(say(turn, "cannot_schedule"));
  const question = say(turn, "confirm", { deeds: deedsOf(ruling.risky, turn) });
  return asking(
    { ...followedBy(remarks[0] ?? question, ...[...remarks, question].slice(1)), code: question.code },
    { ...order, commands: ruling.commands, guessed: false },
    turn,
  );
}

/** An order that a schedule or the dialogue has kept. The home may have changed since, so the registry checks it again. */
export function authoriseStored(
  order: Omit<Order, "commands"> & { readonly commands: readonly StoredCommand[] },
  turn: Turn,
): Verdict {
  const commands = Command.restore(order.commands, turn);
  if (commands) return authorise({ ...order, commands }, turn);
  const lost = order.commands.filter((each) => !Command.of(each, turn));
  const judged = lost.map((command) => ({ command, ...judge(command, turn) }));
  const rule = judged.find(({ decision }) => decision === "deny")?.rule ?? "gate:unlisted-service";
  turn.note("gate", { decision: "deny", rule, commands: judged });
  return refusal(say(turn, "denied", { deeds: deedsOf(lost, turn) }));
}

/** Asks for a yes to an order, which then comes back to `authorise`. */
export function asking(reply: Reply, { commands, candidates, timing, lesson, guessed }: Order, turn: Turn): Verdict {
  const pending = {
    type: "confirm",
    askedAt: turn.now,
    speaker: turn.speaker,
    commands,
    candidates,
    timing,
    lesson,
    guessed,
  } as const;
  return { outcome: "confirm", reply, remember: { pending } };
}

function approve(order: Order, approved: readonly Approved[], dueAt: number, turn: Turn): Verdict {
  const commands = approved.map(({ command }) => command);
  const deeds = deedsOf(commands, turn);
  const moment = (at: number): Moment => momentOf(at, turn.now, turn.home.catalog.contents.timeZone);
  const schedule: NewSchedule[] = dueAt > turn.now ? [{ dueAt, commands }] : [];
  const remarks = [...(order.remarks ?? [])];

  const durationMs = order.timing?.durationMs;
  if (durationMs) {
    const back = reversalOf(commands, turn);
    if (!back) return refusal(say(turn, "cannot_revert"));
    if (nextInstant({ delayMs: durationMs }, turn) === undefined) return refusal(say(turn, "bad_time"));
    const ruling = gate(back, turn, { scheduled: true, reverting: true });
    if (ruling.decision === "deny") return refusal(ruling.reply);
    if (ruling.leftOut.length > 0) return refusal(say(turn, "cannot_schedule"));
    schedule.push({ dueAt: dueAt + durationMs, commands: back, ends: true });
    remarks.push(say(turn, "will_revert", { when: moment(dueAt + durationMs) }));
  }
  if (schedule.length > 0 && !hasRoom("schedule", turn.schedules, schedule.length)) {
    return refusal(say(turn, "too_many_schedules", { limit: LIMITS.schedule }));
  }

  const entityIds = [...new Set(commands.map(({ entityId }) => entityId))].filter((id) => turn.home.catalog.entity(id));
  const focus = { at: turn.now, entityIds };
  if (dueAt > turn.now) {
    if (approved.some(({ dryRun }) => dryRun))
      return { outcome: "dry_run", reply: dryRunOf({ schedule, remarks }, "policy", turn) };
    const reply = followedBy(say(turn, "scheduled", { deeds, when: moment(dueAt) }), ...remarks);
    return {
      outcome: "scheduled",
      reply,
      schedule,
      learn: order.lesson,
      remember: { focus: { ...focus, unsure: true }, last: undefined },
    };
  }

  const planned = planOf(approved, turn);
  if ("reply" in planned) return refusal(planned.reply);
  const last = { at: turn.now, candidates: order.candidates ?? [], commands, undo: undoOf(commands, turn) };
  return {
    outcome: "done",
    // A custom intent's name is the owner's label for it, and means nothing to whoever spoke.
    reply: say(turn, "done", { deeds: deeds.filter(({ action }) => action.type !== "intent" || !action.custom) }),
    plan: planned.plan,
    remarks,
    schedule: schedule.length > 0 ? schedule : undefined,
    learn: order.lesson,
    remember: turn.due ? undefined : { last, focus },
  };
}
