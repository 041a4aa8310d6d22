import type { Logger } from "pino";
import type { Check } from "../../adapters/ports.ts";
import type { Home } from "../../core/home.ts";
import type { AgentRequest, AgentResponse } from "../exchange.ts";
import type { Metrics } from "../telemetry/metrics.ts";
import type { TraceStore } from "../traces/trace-store.ts";
import type { Access } from "./access.ts";

export interface HttpParts {
  readonly host: string;
  readonly port: number;
  readonly access: Access;
  readonly version: string;
  readonly log: Pick<Logger, "error">;
  readonly agent: { handle(request: AgentRequest): Promise<AgentResponse> };
  readonly home: Home;
  readonly traces: TraceStore;
  readonly metrics: Metrics;
  /** The first-run checklist, as `bridle doctor` has it. */
  checks(): Promise<readonly Check[]>;
}
