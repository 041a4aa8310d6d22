import type { Command } from "../action.ts";
import type { Effect, ServiceCall } from "../domain.ts";

export interface Step {
  readonly command: Command;
  /** The entity's backend, or `home_assistant`. */
  readonly backend: string;
  readonly domain: string;
  readonly call: ServiceCall;
  readonly effect: Effect;
  readonly idempotent: boolean;
}

export const HOME_ASSISTANT = "home_assistant";

/** Steps on one device run in their order here. Steps on different devices run together. */
export interface Plan {
  readonly steps: readonly Step[];
  /** The policy lets it be shown and not run. */
  readonly dryRun: boolean;
  /** The registry and the states that it was decided on. */
  readonly versions: { readonly catalog: number; readonly states: Readonly<Record<string, number | undefined>> };
}

/**
 * `refused`: the backend's own guard stopped it. `failed`: it certainly did not happen. `unknown`: it may have.
 * `speech` is an intent handler's reply, or its reason for failing.
 */
export type StepResult =
  | { readonly status: "done"; readonly speech?: string }
  | {
      readonly status: "refused";
      readonly reason: "execution_off" | "not_permitted" | "not_exposed" | "unreachable" | "expired";
    }
  | {
      readonly status: "failed" | "unknown";
      readonly error: string;
      readonly retryable?: boolean;
      readonly speech?: string;
    };
