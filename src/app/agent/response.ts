import { randomUUID } from "node:crypto";
import { isIntentId } from "../../core/action.ts";
import type { AgentResponse, Call, StepReport } from "../exchange.ts";
import type { CoreRun } from "../run-core.ts";
import { type Account, isDone } from "./account.ts";

export function responseOf({ outcome, reply, steps }: Account, run: CoreRun | undefined, due: boolean): AgentResponse {
  const askedModel = run?.lookups.some(({ need }) => need.name === "model") && run.decision.source !== "fallback";
  return {
    id: randomUUID(),
    outcome,
    ...reply,
    source: due ? "schedule" : askedModel ? "model" : (run?.decision.source ?? "rules"),
    listening: outcome === "clarify" || outcome === "confirm",
    calls: steps.filter(isDone).map(callOf),
  };
}

function callOf({ step: { domain, call, command } }: StepReport): Call {
  const entity_ids = isIntentId(command.entityId) ? [] : [command.entityId];
  return { domain, service: call.service, entity_ids, data: call.data };
}
