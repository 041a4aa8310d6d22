import type { Warrant } from "../adapters/ports.ts";
import type { Json, JsonObject } from "../core/json.ts";
import type { Speaker } from "../core/memory.ts";
import type { Step, StepResult } from "../core/plan/plan.ts";
import type { Outcome, Source, TurnRecord } from "../core/turn.ts";
import type { CoreRun } from "./run-core.ts";

export interface AgentRequest {
  readonly text: string;
  readonly language: string;
  readonly speaker: Speaker;
  /** Comes with a request from Assist. Without one, the agent opens one if it has something to run. */
  readonly warrant?: Warrant;
  readonly dryRun?: boolean;
  /** Stands in for the clock. */
  readonly now?: number;
  /** For a case that was saved from a trace: it stands in for what the agent remembers and sees. */
  readonly given?: Partial<Pick<TurnRecord, "dialogue" | "conditions" | "due">>;
}

export interface Call {
  readonly domain: string;
  readonly service: string;
  readonly entity_ids: readonly string[];
  readonly data: JsonObject;
}

export interface AgentResponse {
  /** Also the id of its trace. */
  readonly id: string;
  readonly outcome: Outcome;
  readonly code: string;
  readonly speech: string;
  readonly nextStep?: string;
  /** `model` whenever the model was called in this turn, unless the fallback agent answered. */
  readonly source: Source;
  /** Bridle has asked a question, so the microphone stays open. */
  readonly listening: boolean;
  /** What was executed, in order. */
  readonly calls: readonly Call[];
}

export interface StepReport {
  readonly step: Step;
  /** What was sent, or in a dry run would have been. */
  readonly payload: Json;
  /** Absent in a dry run. */
  readonly result?: StepResult;
  readonly attempts: number;
}

/** One finished turn, as traces, metrics and events get it. */
export interface Exchange {
  readonly request: AgentRequest;
  /** Absent where the request was turned away before the core ran, or the core threw. */
  readonly run?: CoreRun;
  readonly steps: readonly StepReport[];
  readonly response: AgentResponse;
  readonly error?: string;
  readonly ms: number;
}

/** Whether a device reached the state that its call should lead to. */
export interface StateCheck {
  readonly entityId: string;
  readonly reached: boolean;
  readonly state: string;
}

/** Told after the reply has gone. What it throws is logged and goes no further. */
export interface TurnObserver {
  finished(exchange: Exchange): void;
  checked?(id: string, checks: readonly StateCheck[]): void;
}
