import { type Command, isIntentId } from "../../core/action.ts";
import type { StepResult } from "../../core/planning/plan.ts";
import { followedBy, type Reply, say } from "../../core/reply.ts";
import { deedsOf, nameOf } from "../../core/replying/deeds.ts";
import type { DryRunCause } from "../../core/replying/dry-run.ts";
import type { Decision, Outcome, Turn } from "../../core/turn.ts";
import type { StepReport } from "../exchange.ts";

/** What came of a decision. */
export interface Account {
  readonly outcome: Outcome;
  readonly reply: Reply;
  readonly steps: readonly StepReport[];
}

type Trouble = "outcome_unknown" | "failed" | Extract<StepResult, { status: "refused" }>["reason"];

/** Puts the results of a plan's steps into words. Success is claimed only for the steps that were accepted. */
export function accountOf(
  steps: readonly StepReport[],
  decision: Decision,
  turn: Turn,
  switchCause: DryRunCause,
): Account {
  const { remarks = [] } = decision;
  const done = steps.filter(isDone);
  if (done.length === steps.length) {
    const speech = handlersSpeech(steps);
    const reply = speech ? { ...decision.reply, speech } : decision.reply;
    return { outcome: decision.outcome, reply: followedBy(reply, ...remarks), steps };
  }

  const troubles = [...new Set(steps.flatMap((report) => troubleOf(report) ?? []))];
  const [first = say(turn, "internal_error"), ...others] = troubles.map((trouble) => {
    const commands = commandsOf(steps.filter((report) => troubleOf(report) === trouble));
    if (trouble === "execution_off")
      return say(turn, "dry_run", { deeds: deedsOf(commands, turn), cause: switchCause });
    if (trouble === "not_permitted" || trouble === "expired") return say(turn, trouble);
    const names = new Set(
      commands.map(({ entityId }) =>
        isIntentId(entityId) ? "Home Assistant" : nameOf(entityId, turn.home.catalog, turn.language),
      ),
    );
    return say(turn, trouble === "not_exposed" ? "unreachable" : trouble, { names: [...names] });
  });
  if (done.length > 0) {
    const success = say(turn, "done", { deeds: deedsOf(commandsOf(done), turn) });
    return {
      outcome: "failed",
      reply: { ...followedBy(success, first, ...others, ...remarks), code: first.code },
      steps,
    };
  }
  const only = troubles.length === 1 ? troubles[0] : undefined;
  const outcome = only === "execution_off" ? "dry_run" : only === "not_permitted" ? "refused" : "failed";
  const reply = followedBy(first, ...others);
  const speech = handlersSpeech(steps) || (outcome !== "dry_run" && decision.failureSpeech) || reply.speech;
  return { outcome, reply: { ...reply, speech }, steps };
}

function handlersSpeech(steps: readonly StepReport[]): string {
  return steps.flatMap(({ result }) => (result && "speech" in result && result.speech) || []).join(" ");
}

export function isDone({ result }: StepReport): boolean {
  return result?.status === "done";
}

export function commandsOf(steps: readonly StepReport[]): Command[] {
  return steps.map(({ step }) => step.command);
}

function troubleOf({ result }: StepReport): Trouble | undefined {
  if (!result || result.status === "done") return undefined;
  if (result.status === "refused") return result.reason;
  return result.status === "unknown" ? "outcome_unknown" : "failed";
}
