import type { JsonObject } from "../../json.ts";

export interface ModelQuestion {
  /** The same bytes on every request of its kind, as are the examples, so that the server caches them. */
  readonly system: string;
  readonly examples?: readonly { readonly prompt: string; readonly answer: string }[];
  readonly prompt: string;
  readonly schema: JsonObject;
  readonly maxTokens: number;
}

export interface ModelAnswer {
  /** Trusted for nothing. */
  readonly text: string;
  readonly finish: "stop" | "loop" | "length" | "timeout";
  /** Includes the wait in the queue. */
  readonly ms: number;
}

export interface ModelLookups {
  model: { query: ModelQuestion & { readonly timeoutMs: number }; answer: ModelAnswer };
}

export type ProfileName = "normal" | "low_memory" | "strict";

export const PRESSURES = ["normal", "tight", "critical"] as const;
export type Pressure = (typeof PRESSURES)[number];

/** What the profile and the memory pressure leave to the model in this turn. */
export interface ModelLimits {
  readonly name: string;
  readonly profile: ProfileName;
  readonly pressure: Pressure;
  readonly contextTokens: number;
  readonly outputTokens: number;
  /** For all of a turn's questions together. */
  readonly timeoutMs: number;
  readonly retries: number;
  /** Whether a guess may take its device from the conversation. */
  readonly dialogueInPrompt: boolean;
  readonly lessonsInPrompt: boolean;
  readonly confirmEveryProposal: boolean;
  /** Why the model is not to be asked in this turn. */
  readonly unavailable?: string;
}
