import type { StoredCommand } from "./action.ts";
import type { Candidate } from "./candidate.ts";
import { undoOf } from "./dialogue/reversal.ts";
import type { Lesson } from "./memory.ts";
import { conflictIn, planOf } from "./plan/planner.ts";
import { Command } from "./policy/command.ts";
import type { Confirmation } from "./policy/confirmation.ts";
import { type Approved, gate, judge } from "./policy/gate.ts";
import { type Deed, followedBy, type Reply, say } from "./reply.ts";
import { deedsOf, nameOf } from "./replying/deeds.ts";
import { dryRunOf } from "./replying/dry-run.ts";
import { hasRoom, kindOf, LIMITS } from "./scheduling/schedule.ts";
import { endSaid, type TimeSaid, timeSaid } from "./scheduling/time-said.ts";
import { missingFrom, repeats, schedulesFor, type Timetable, timetableOf } from "./scheduling/timetable.ts";
import { askFor } from "./skill.ts";
import type { TimeSpec } from "./time/time-spec.ts";
import { flattened } from "./time/time-spec.ts";
import { refusal, type Turn, type Verdict } from "./turn.ts";

declare module "./reply.ts" {
  interface ReplyDetails {
    needs_when: object;
    needs_until: object;
    needs_length: object;
    no_sun: Record<never, never>;
    cannot_fade: Record<never, never>;
    will_fade: { deeds: readonly Deed[]; ms: number };
    will_last: { ms: number };
    schedule_confirm: { deeds: readonly Deed[]; time: TimeSaid };
    schedule_keep: object;
  }
}

/** Commands that are ready for the gate, with what came with them. */
export interface Order {
  readonly commands: readonly Command[];
  readonly candidates?: readonly Candidate[];
  readonly timing?: TimeSpec;
  readonly remarks?: readonly Reply[];
  readonly confirmed?: Confirmation;
  readonly lesson?: Lesson;
  readonly guessed?: boolean;
  readonly said?: string;
}

/** The one way from Commands to a Plan: through the gate, whoever proposed them. */
export function authorise(order: Order, turn: Turn): Verdict {
  const { commands, timing, confirmed } = order;
  const conflict = conflictIn(commands, turn);
  if (conflict) return refusal(conflict);
  const when = flattened(timing ?? {});
  const missing = missingFrom(when);
  const table = missing ? { first: commands, steps: [] } : timetableOf(commands, when, turn);
  if ("code" in table) return refusal(table);

  const ruling = gate(table.first, turn, { confirmed, scheduled: missing !== undefined || table.start !== undefined });
  if (ruling.decision === "deny") return refusal(ruling.reply);
  if (missing) {
    const slots = { candidates: order.candidates };
    const frame = { skill: "schedules", intent: "later", act: "do", targets: [], slots, when } as const;
    return slots.candidates
      ? askFor(missing, frame, say(turn, `needs_${missing}`, {}), turn)
      : refusal(say(turn, "bad_time"));
  }
  const names = ruling.leftOut.map(({ entityId }) => nameOf(entityId, turn.home.catalog, turn.language));
  const remarks = [...(order.remarks ?? []), ...(names.length > 0 ? [say(turn, "left_out", { names })] : [])];
  if (ruling.decision !== "confirm") {
    const kept = commands.filter(({ entityId }) => !ruling.leftOut.some((each) => each.entityId === entityId));
    const narrowed = ruling.leftOut.length > 0 ? timetableOf(kept, when, turn) : table;
    if ("code" in narrowed) return refusal(narrowed);
    return approve({ ...order, commands: kept, timing: timing && when, remarks }, ruling.approved, narrowed, turn);
  }

  if (when.durationMs || when.until || when.fadeMs) return refusal(say(turn, "cannot_schedule"));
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
export function asking(
  reply: Reply,
  { commands, candidates, timing, lesson, guessed, said }: Order,
  turn: Turn,
): Verdict {
  const pending = {
    type: "confirm",
    askedAt: turn.now,
    speaker: turn.speaker,
    commands,
    candidates,
    timing,
    lesson,
    guessed,
    said: timing && (said ?? turn.text),
  } as const;
  return { outcome: "confirm", reply, remember: { pending } };
}

function approve(order: Order, approved: readonly Approved[], table: Timetable, turn: Turn): Verdict {
  const commands = approved.map(({ command }) => command);
  const { start, steps, end } = table;
  const { timing: when = {} } = order;
  const deeds = start || when.fadeMs ? deedsOf(when.fadeMs ? order.commands : commands, turn) : [];
  for (const following of end ? [end] : steps) {
    const ruling = gate(
      following.commands,
      { ...turn, note: end ? turn.note : () => undefined },
      { scheduled: true, reverting: true },
    );
    if (ruling.decision === "deny") return refusal(ruling.reply);
    if (ruling.leftOut.length > 0) return refusal(say(turn, "cannot_schedule"));
  }
  const schedule = schedulesFor(table, commands, repeats(when), turn.now);
  const kind = kindOf(start ?? {});
  if (schedule.length > 0 && !hasRoom(kind, turn.schedules, schedule.length))
    return refusal(say(turn, "too_many_schedules", { limit: LIMITS[kind] }));
  const remarks = [...(order.remarks ?? [])];
  if (when.fadeMs && steps.length > 0)
    remarks.push(
      start ? say(turn, "will_last", { ms: when.fadeMs }) : say(turn, "will_fade", { deeds, ms: when.fadeMs }),
    );
  if (end) remarks.push(say(turn, "will_revert", { time: endSaid(end, repeats(when), turn) }));

  const entityIds = [...new Set(commands.map(({ entityId }) => entityId))].filter((id) => turn.home.catalog.entity(id));
  const focus = { at: turn.now, entityIds };
  if (start) {
    if (approved.some(({ dryRun }) => dryRun))
      return { outcome: "dry_run", reply: dryRunOf({ schedule, remarks }, "policy", turn) };
    const time = timeSaid(start, turn);
    if (repeats(when) && !order.confirmed) {
      const question = followedBy(
        say(turn, "schedule_confirm", { deeds, time }),
        ...remarks,
        say(turn, "schedule_keep", {}),
      );
      return asking(question, { ...order, guessed: false }, turn);
    }
    return {
      outcome: "scheduled",
      reply: followedBy(say(turn, "scheduled", { deeds, time }), ...remarks),
      schedule: schedule.map((each) => ({ ...each, text: order.said ?? turn.text })),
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
    reply: say(turn, "done", {
      deeds: deedsOf(commands, turn).filter(({ action }) => action.type !== "intent" || !action.custom),
    }),
    plan: planned.plan,
    remarks,
    schedule: schedule.length > 0 ? schedule : undefined,
    learn: order.lesson,
    remember: turn.due ? undefined : { last, focus },
  };
}
