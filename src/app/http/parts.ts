import type { Logger } from "pino";
import type { Model } from "../../adapters/model/model.ts";
import type { ModelSettings } from "../../adapters/model/settings.ts";
import type { Check, Fix } from "../../adapters/ports.ts";
import type { Home } from "../../core/home.ts";
import type { Agent } from "../agent.ts";
import type { Household } from "../household.ts";
import type { Metrics } from "../telemetry/metrics.ts";
import type { TraceStore } from "../traces/trace-store.ts";
import type { Access } from "./access.ts";

export interface HttpParts {
  readonly host: string;
  readonly port: number;
  readonly access: Access;
  readonly version: string;
  readonly log: Pick<Logger, "error">;
  readonly agent: Agent;
  readonly home: Home;
  readonly household: Household;
  readonly traces: TraceStore;
  readonly metrics: Metrics;
  readonly model?: Model;
  /** For the eval, which opens the model in a process of its own. */
  readonly modelSettings?: ModelSettings;
  /** The first-run checklist, as `bridle doctor` has it. */
  checks(): Promise<readonly Check[]>;
  /** Absent where there is no Home Assistant. */
  fix?(fix: Fix): Promise<void>;
  /** The traces have been erased, and so must be what else was made of them. */
  onErase?(): void;
}
