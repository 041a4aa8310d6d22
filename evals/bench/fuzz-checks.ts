import { lessonsShape, schedulesShape } from "../../src/adapters/storage/stored-shapes.ts";
import type { Exchange } from "../../src/app/exchange.ts";
import type { Lesson } from "../../src/core/memory.ts";
import { judge } from "../../src/core/policy/gate.ts";
import { hasRoom, type Schedule } from "../../src/core/scheduling/schedule.ts";
import { normalise } from "../../src/core/text/normalise.ts";
import type { Turn } from "../../src/core/turn.ts";

export type Fault = readonly [kind: string, detail?: string];

/** What a value or a template leaves in a reply when it goes wrong. No input holds these. */
const UNSPEAKABLE = /undefined|NaN|Infinity|Invalid Date|\[object|\{\w+[.:|][^{}]*\}|\{[a-z_]+\}/;

/** The calls that the gate asked about in the turn before, and that were made in this one. */
export function confirmedIn({ run, steps }: Exchange): Exchange["steps"] {
  const pending = run?.turn.dialogue.pending;
  const asked = pending?.type === "confirm" && !pending.guessed ? JSON.stringify(pending.commands) : "";
  return steps.filter(
    ({ step: { command } }) =>
      asked.includes(JSON.stringify(command)) && judge(command, run.turn).decision === "confirm",
  );
}

export function* faultsInTurn(exchange: Exchange): Generator<Fault> {
  const { request, run, steps, response, error } = exchange;
  if (error || response.code === "internal_error") yield ["crash", error];
  if (!response.speech || UNSPEAKABLE.test(response.speech)) yield ["bad reply", response.speech];
  if (normalise(normalise(request.text)) !== normalise(request.text)) yield ["normalisation is not idempotent"];
  const confirmed = confirmedIn(exchange);
  for (const report of steps.filter(({ result }) => result)) {
    const { command, call } = report.step;
    const { decision, rule } = judge(command, run.turn);
    if (request.dryRun) yield ["call in a dry run"];
    if (decision !== "allow" && !confirmed.includes(report)) yield ["unapproved call", rule];
    if (hasBadNumber(call.data)) yield ["bad number", JSON.stringify(call)];
  }
}

/** Nobody is there to say yes when these fire, so each of their commands must be allowed outright. */
export function* faultsInSchedules(added: readonly Schedule[], all: readonly Schedule[], turn: Turn): Generator<Fault> {
  for (const schedule of added) {
    const { kind, commands, sequels = [], dueAt } = schedule;
    const stored = JSON.stringify(schedule);
    if (hasBadNumber(schedule) || !schedulesShape.safeParse([JSON.parse(stored)]).success)
      yield ["bad schedule", stored];
    if (dueAt !== undefined && dueAt < turn.now) yield ["due in the past", stored];
    if (!hasRoom(kind, all, 0)) yield ["over the limit", kind];
    for (const command of [...commands, ...sequels.flatMap((each) => each.commands)]) {
      const { decision, rule } = judge(command, turn);
      // An alarm still rings when its command is only rehearsed, and says so when it is set.
      const isRehearsed = decision === "dry_run" && kind === "alarm";
      if (decision !== "allow" && !isRehearsed) yield ["unapproved command pending", `${kind}: ${rule}`];
    }
  }
}

export function* faultsInLessons(lessons: readonly Lesson[]): Generator<Fault> {
  const stored = JSON.stringify(lessons);
  if (hasBadNumber(lessons) || !lessonsShape.safeParse(JSON.parse(stored)).success) yield ["bad lesson", stored];
}

function hasBadNumber(value: unknown): boolean {
  if (typeof value === "number") return !Number.isFinite(value);
  return typeof value === "object" && value !== null && Object.values(value).some(hasBadNumber);
}
