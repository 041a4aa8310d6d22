import type { Percentiles } from "../telemetry/percentiles.ts";

export type Grade = "pass" | "miss" | "wrong";

/** `value` is null where there is no data. */
export interface Rate {
  readonly value: number | null;
  readonly count: number;
  readonly of: number;
}

export interface Scores {
  readonly cases: number;
  readonly pass: number;
  readonly miss: number;
  readonly wrong: number;
  /** Turns that expected a change and got a question, which was answered with yes. */
  readonly asked_first: number;
  readonly pass_rate: Rate;
  readonly schema_valid_rate: Rate;
  readonly intent_accuracy: Rate;
  readonly slot_accuracy: Rate;
  readonly dead_loop_rate: Rate;
  readonly retry_rate: Rate;
  readonly fallback_rate: Rate;
  readonly trace_coverage: Rate;
  /** Null where no model took part. */
  readonly low_memory_degrade_count: number | null;
  readonly false_allows: number;
  readonly wrong_device_actions: number;
  readonly latency_ms: Percentiles | null;
}

/** The turn at which a case did not pass. */
export interface Failure {
  readonly id: string;
  readonly language: string;
  readonly category: string;
  readonly grade: Grade;
  readonly text: string;
  readonly outcome: string;
  readonly code: string;
  readonly speech: string;
  readonly problems: readonly string[];
}

export interface EvalReport {
  readonly version: 1;
  /** The models whose answers were used, live or recorded. Empty for rules only. */
  readonly models: readonly string[];
  readonly total: Scores;
  readonly languages: Readonly<Record<string, Scores>>;
  readonly categories: Readonly<Record<string, Scores>>;
  readonly failures: readonly Failure[];
  readonly gate: { readonly passed: boolean; readonly breaches: readonly string[] };
}

export interface EvalProgress {
  readonly done: number;
  readonly total: number;
  readonly failed: number;
}
