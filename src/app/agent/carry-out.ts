import type { Warrant } from "../../adapters/ports.ts";
import type { Plan } from "../../core/plan/plan.ts";
import { followedBy, type Reply, say } from "../../core/reply.ts";
import { type DryRunCause, dryRunOf } from "../../core/replying/dry-run.ts";
import type { Decision, Outcome } from "../../core/turn.ts";
import type { AgentRequest } from "../exchange.ts";
import type { CoreRun } from "../run-core.ts";
import { type Account, accountOf, isDone } from "./account.ts";
import { keepLessons, keepSchedules, schedulesOf, settleReverts } from "./keeping.ts";
import type { AgentParts } from "./parts.ts";
import { asksInVain } from "./permission.ts";
import type { Router } from "./router.ts";
import { endWatches, progressOf } from "./securing.ts";

/** Intents that only read, and so are answered while the execution switch is off. */
export const READING_INTENTS = ["HassGetCurrentDate", "HassGetCurrentTime", "HassTimerStatus"];

export function needsWarrant({ decision }: CoreRun, request: AgentRequest): boolean {
  return !request.dryRun && (decision.plan ? !decision.plan.dryRun : hasSchedule(decision));
}

/** Does what was decided. Whatever is to be kept is on disk before anything says so. */
export async function carryOut(
  run: CoreRun,
  request: AgentRequest,
  warrant: Warrant | undefined,
  { parts, router }: { parts: AgentParts; router: Router },
): Promise<Account> {
  const { decision, turn } = run;
  const { plan, remarks = [] } = decision;
  const switchCause = parts.standalone ? "standalone_switch" : "switch";
  const teaches = decision.learn !== undefined || decision.forget !== undefined;
  if (await asksInVain(decision, turn.speaker, parts.authority)) return spoken("refused", say(turn, "not_permitted"));

  if (plan || hasSchedule(decision)) {
    if (request.dryRun) return rehearsal(run, "request", router);
    if (plan?.dryRun) return rehearsal(run, "policy", router);
    if (!warrant?.execution && !onlyReads(plan)) return rehearsal(run, switchCause, router);
  }
  if (!plan && (hasSchedule(decision) || teaches || decision.cancel)) {
    if (request.dryRun) return spoken("dry_run", say(turn, "dry_run_memory"));
    // No call will test this warrant, so it is tested here. Teaching and cancelling do not need the switch.
    const { reason } = (warrant && (await parts.authority.check(warrant))) ?? {};
    if (reason === "not_permitted") return spoken("refused", say(turn, reason));
    if (reason === "expired") return spoken("failed", say(turn, reason));
    if (reason && hasSchedule(decision)) return rehearsal(run, switchCause, router);
  }

  const added = schedulesOf(decision, turn);
  const unstored = (error: unknown): void => parts.log?.error({ err: error }, "Could not store what was asked");
  try {
    // What puts a device back is stored before the device moves, so that no crash can leave it on for good.
    if (added.length > 0 || decision.cancel) await keepSchedules(parts.schedules, added, decision.cancel);
    if (teaches && !plan) await keepLessons(parts.lessons, decision);
  } catch (error) {
    unstored(error);
    return spoken("failed", say(turn, "storage_failed"));
  }
  if (!plan || !warrant) return spoken(decision.outcome, followedBy(decision.reply, ...remarks));

  endWatches(plan.steps, parts.home);
  const steps = await router.run(plan, warrant);
  turn.note("executor", { results: steps.map(({ result, attempts }) => ({ ...result, attempts })) });
  if (added.length > 0) await settleReverts(parts.schedules, added, steps).catch(unstored);
  if (teaches && steps.some(isDone)) await keepLessons(parts.lessons, decision).catch(unstored);
  const accepted = steps.filter(isDone).map(({ step }) => step);
  return accountOf(steps, await progressOf(accepted, turn, parts), decision, turn, switchCause);
}

function rehearsal({ decision, turn }: CoreRun, cause: DryRunCause, router: Router): Account {
  const { plan } = decision;
  return { outcome: "dry_run", reply: dryRunOf(decision, cause, turn), steps: plan ? router.rehearse(plan) : [] };
}

function spoken(outcome: Outcome, reply: Reply): Account {
  return { outcome, reply, steps: [] };
}

function hasSchedule({ schedule = [] }: Decision): boolean {
  return schedule.length > 0;
}

function onlyReads(plan: Plan | undefined): boolean {
  return (
    plan?.steps.every(({ command: { action } }) => action.type === "intent" && READING_INTENTS.includes(action.name)) ??
    false
  );
}
