import type { JsonObject } from "../json.ts";

export interface ModelQuestion {
  /** The same bytes on every request of its kind, so that the server caches it. */
  readonly system: string;
  readonly prompt: string;
  readonly schema: JsonObject;
  readonly maxTokens: number;
}

export interface ModelAnswer {
  /** Trusted for nothing. */
  readonly text: string;
  readonly finish: "stop" | "loop" | "length" | "timeout";
}

export interface ModelLookups {
  model: { query: ModelQuestion; answer: ModelAnswer };
}

/** What the profile and the memory pressure leave to the model in this turn. */
export interface ModelLimits {
  readonly contextTokens: number;
  readonly outputTokens: number;
}
