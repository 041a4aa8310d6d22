import type { ProfileName } from "../../core/read/model/lookups.ts";
import type { Thresholds } from "./profiles.ts";
import type { ModelApi } from "./server.ts";

export interface ModelSettings {
  /** Absent or empty: rules only. */
  readonly model?: string;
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
