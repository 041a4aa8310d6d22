import { type Command, isIntentId } from "../../core/action.ts";
import type { Step, StepResult } from "../../core/plan/plan.ts";
import { followedBy, type Reply, say } from "../../core/reply.ts";
import { deedsOf, nameOf } from "../../core/replying/deeds.ts";
import type { DryRunCause } from "../../core/replying/dry-run.ts";
import type { Decision, Outcome, Turn } from "../../core/turn.ts";
import type { StepReport } from "../exchange.ts";
import type { Progress } from "./securing.ts";

/** What came of a decision. */
export interface Account {
  readonly outcome: Outcome;
  readonly reply: Reply;
  readonly steps: readonly StepReport[];
}

type Trouble =
  "outcome_unknown" | "failed" | "jammed" | "not_reached" | Extract<StepResult, { status: "refused" }>["reason"];

/** Puts a plan's results into words. Success is claimed for what was accepted, and of a lock for what it reports. */
export function accountOf(
  steps: readonly StepReport[],
  progress: ReadonlyMap<Step, Progress>,
  decision: Decision,
  turn: Turn,
  switchCause: DryRunCause,
): Account {
  const { remarks = [] } = decision;
  const troubleOf = (report: StepReport): Trouble | undefined => troubleWith(report, progress.get(report.step));
  const done = steps.filter((report) => isDone(report) && !troubleOf(report));
  const moving = done.filter(({ step }) => progress.get(step) === "under_way");
  const success = (): Reply => {
    const finished = done.filter((report) => !moving.includes(report));
    const [first = decision.reply, second] = [
      ...(finished.length > 0 ? [say(turn, "done", { deeds: deedsOf(commandsOf(finished), turn) })] : []),
      ...(moving.length > 0 ? [say(turn, "under_way", { deeds: deedsOf(commandsOf(moving), turn) })] : []),
    ];
    return followedBy(first, second);
  };
  if (done.length === steps.length) {
    const speech = (moving.length > 0 ? success().speech : handlersSpeech(steps)) || decision.reply.speech;
    return { outcome: decision.outcome, reply: followedBy({ ...decision.reply, speech }, ...remarks), steps };
  }

  const troubles = [...new Set(steps.flatMap((report) => troubleOf(report) ?? []))];
  const [first = say(turn, "internal_error"), ...others] = troubles.map((trouble) => {
    const commands = commandsOf(steps.filter((report) => troubleOf(report) === trouble));
    if (trouble === "execution_off")
      return say(turn, "dry_run", { deeds: deedsOf(commands, turn), cause: switchCause });
    if (trouble === "not_permitted" || trouble === "expired") return say(turn, trouble);
    if (trouble === "not_reached") return say(turn, trouble, { deeds: deedsOf(commands, turn) });
    const names = new Set(
      commands.map(({ entityId }) =>
        isIntentId(entityId) ? "Home Assistant" : nameOf(entityId, turn.home.catalog, turn.language),
      ),
    );
    return say(turn, trouble === "not_exposed" ? "unreachable" : trouble, { names: [...names] });
  });
  if (done.length > 0) {
    return {
      outcome: "failed",
      reply: { ...followedBy(success(), first, ...others, ...remarks), code: first.code },
      steps,
    };
  }
  const only = troubles.length === 1 ? troubles[0] : undefined;
  const outcome = only === "execution_off" ? "dry_run" : only === "not_permitted" ? "refused" : "failed";
  const reply = followedBy(first, ...others);
  const speech = handlersSpeech(steps) || reply.speech;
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

function troubleWith({ result }: StepReport, progress: Progress | undefined): Trouble | undefined {
  if (progress === "jammed" || progress === "not_reached") return progress;
  if (!result || result.status === "done") return undefined;
  if (result.status === "refused") return result.reason;
  return result.status === "unknown" ? "outcome_unknown" : "failed";
}
