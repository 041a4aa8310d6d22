import { isIntentId } from "../../core/action.ts";
import type { EntityState, Home } from "../../core/home.ts";
import type { JsonObject } from "../../core/json.ts";
import type { Step, StepResult } from "../../core/plan/plan.ts";
import type { Executor, Warrant } from "../ports.ts";
import { refusalOf } from "./authority.ts";
import type { Link } from "./link.ts";
import { handled } from "./protocol.ts";
import type { HomeAssistantError } from "./session.ts";

/** Errors that are raised before a device is touched, or by its integration saying no. Any other leaves doubt. */
const CERTAIN_FAILURES = new Set([
  "offline",
  "bad_token",
  "bad_call",
  "not_found",
  "invalid_format",
  "service_validation_error",
  "home_assistant_error",
]);

/** Writes only through the bridge. A plain `call_service` would run as an administrator and ignore exposure. */
export class BridgeExecutor implements Executor {
  readonly #link: Pick<Link, "send">;
  readonly #home: Home;

  constructor(link: Pick<Link, "send">, home: Home) {
    this.#link = link;
    this.#home = home;
  }

  preview({ command: { entityId, action }, domain, call }: Step): JsonObject {
    if (action.type !== "intent") return { domain, service: call.service, entity_id: entityId, data: call.data };
    const { name, slots, response, language } = action;
    return { name, slots, response, language, entity_id: isIntentId(entityId) ? undefined : entityId };
  }

  async execute(step: Step, warrant: Warrant, signal: AbortSignal): Promise<StepResult> {
    const fields = { request_id: warrant.id, ...this.preview(step) };
    try {
      if (step.command.action.type !== "intent") {
        await this.#link.send("bridle/call", fields, signal);
        return { status: "done" };
      }
      const { ok, speech, error = "" } = handled.parse(await this.#link.send("bridle/intent", fields, signal));
      return ok ? { status: "done", speech } : { status: "failed", error, speech };
    } catch (thrown) {
      const error = thrown as HomeAssistantError;
      return (
        refusalOf(error) ?? { status: CERTAIN_FAILURES.has(error.code) ? "failed" : "unknown", error: error.message }
      );
    }
  }

  /** The bridge sends every change ahead of its answer, so afterwards the copy is as fresh as the original. */
  read(entityId: string, signal: AbortSignal): Promise<EntityState | undefined> {
    return this.#link.send("bridle/sync", {}, signal).then(
      () => this.#home.stateOf(entityId),
      () => undefined,
    );
  }
}
