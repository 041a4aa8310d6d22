import type { ProfileName } from "../../core/read/model/lookups.ts";
import type { Thresholds } from "./profiles.ts";
import type { ModelApi } from "./server.ts";

export interface ModelSettings {
  /** The chat model. Absent or empty: none. */
  readonly model?: string;
  /** Absent or empty: sentences are compared by spelling, for the chat model to choose among. */
  readonly embeddingModel?: string;
  /** For a server that serves only one model. Absent: that of the chat model. */
  readonly embeddingUrl?: string;
  /** Where the examples' vectors are kept. Absent: they are worked out at each start. */
  readonly vectorFolder?: string;
  /** A sentence waits until its language's examples are embedded. */
  readonly patient?: boolean;
  readonly api?: ModelApi;
  /** Absent: the model add-on where there is an `addonHostname`, else Ollama's port on this machine. */
  readonly url?: string;
  readonly apiKey?: string;
  readonly profile?: ProfileName | "auto";
  /** Replaces the profile's time-out. */
  readonly timeoutMs?: number;
  /** Bridle's own host name, when it runs under a Supervisor. */
  readonly addonHostname?: string;
  readonly thresholds?: Thresholds;
}

export interface ModelLog {
  info(message: string): void;
  warn(message: string): void;
}
