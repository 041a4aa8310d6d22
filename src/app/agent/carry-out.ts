import type { Warrant } from "../../adapters/ports.ts";
import type { Plan } from "../../core/planning/plan.ts";
import { followedBy, say } from "../../core/reply.ts";
import type { AgentRequest } from "../exchange.ts";
import type { CoreRun } from "../run-core.ts";
import { type Account, accountOf, commandsOf, type DryRunCause, dryRunReply, isDone } from "./account.ts";
import { dropNeedlessReverts, keepLessons, keepSchedules, schedulesOf } from "./keeping.ts";
import type { AgentParts } from "./parts.ts";
import type { Router } from "./router.ts";

/** Intents that only read, and so are answered while the execution switch is off. */
const READING = new Set(["intent.HassGetCurrentTime", "intent.HassGetCurrentDate", "intent.HassTimerStatus"]);

export function needsWarrant({ decision }: CoreRun, request: AgentRequest): boolean {
  return !request.dryRun && (decision.plan ? !decision.plan.dryRun : decision.schedule !== undefined);
}

/** Does what was decided. Whatever is to be kept is on disk before anything says so. */
export async function carryOut(
  { decision, turn }: CoreRun,
  request: AgentRequest,
  warrant: Warrant | undefined,
  { parts, router }: { parts: AgentParts; router: Router },
): Promise<Account> {
  const { plan, remarks = [] } = decision;
  const switchCause = parts.standalone ? "standalone_switch" : "switch";
  const added = schedulesOf(decision, turn);
  const teaches = decision.learn !== undefined || decision.forget !== undefined;

  let cause: DryRunCause | undefined;
  if (request.dryRun) cause = "request";
  else if (plan?.dryRun || decision.outcome === "dry_run") cause = "policy";
  else if (!warrant?.execution && !onlyReads(plan)) cause = switchCause;
  if (cause && (plan || added.length > 0)) {
    const steps = plan ? router.rehearse(plan) : [];
    const commands = plan ? commandsOf(steps) : (added[0]?.commands ?? []);
    const said = remarks.filter(({ code }) => code !== "will_revert");
    return { outcome: "dry_run", reply: followedBy(dryRunReply(commands, cause, turn), ...said), steps };
  }
  if (request.dryRun && (teaches || decision.cancel))
    return { outcome: "dry_run", reply: say(turn, "cancelled"), steps: [] };

  const unstored = (error: unknown): void => parts.log?.error({ err: error }, "Could not store what was asked");
  try {
    // What puts a device back is stored before the device moves, so that no crash can leave it on for good.
    if (added.length > 0 || decision.cancel) await keepSchedules(parts.schedules, added, decision.cancel);
    if (teaches && !plan) await keepLessons(parts.lessons, decision);
  } catch (error) {
    unstored(error);
    return { outcome: "failed", reply: say(turn, "storage_failed"), steps: [] };
  }
  if (!plan || !warrant) return { outcome: decision.outcome, reply: followedBy(decision.reply, ...remarks), steps: [] };

  const steps = await router.run(plan, warrant);
  turn.note("executor", { results: steps.map(({ result, attempts }) => ({ ...result, attempts })) });
  if (added.length > 0) await dropNeedlessReverts(parts.schedules, added, steps).catch(unstored);
  if (teaches && steps.some(isDone)) await keepLessons(parts.lessons, decision).catch(unstored);
  return accountOf(steps, decision, turn, switchCause);
}

function onlyReads(plan: Plan | undefined): boolean {
  return plan?.steps.every(({ command }) => READING.has(command.entityId)) ?? false;
}
