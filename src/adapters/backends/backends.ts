import type { LiveHome } from "../live-home.ts";
import type { Check, Executor, Log } from "../ports.ts";
import type { Supervisor } from "../supervisor/supervisor.ts";

export interface BackendOptions {
  readonly mqtt?: boolean;
  readonly mqtt_url?: string;
  readonly mqtt_username?: string;
  readonly mqtt_password?: string;
  readonly matter?: boolean;
  readonly matter_url?: string;
  readonly miot?: boolean;
}

export interface BackendParts {
  readonly options: BackendOptions;
  /** The path of the device file. */
  readonly file: string;
  readonly home: LiveHome;
  readonly supervisor?: Pick<Supervisor, "broker">;
  /** Tokens and passwords are added as they are learned, for the log and the traces to strike. */
  readonly secrets: Set<string>;
  readonly log: Log;
  /** Tells the owner of a command that was carried out late. */
  readonly notify?: (message: string) => void;
}

export interface Backends {
  readonly executors: Readonly<Record<string, Executor>>;
  checks(): Promise<Check[]>;
  /** To be awaited before a turn. It brings in the states of devices that do not report by themselves. */
  freshen(): Promise<void>;
  close(): void;
}

export function hasBackends({ mqtt, matter, miot }: BackendOptions): boolean {
  return Boolean(mqtt || matter || miot);
}

/** Does not wait for any connection. A device file that cannot be used leaves no devices, and a check that says why. */
export async function startBackends(parts: BackendParts): Promise<Backends> {
  const none = (checks: Check[]): Backends => ({
    executors: {},
    checks: async () => checks,
    freshen: async () => undefined,
    close: () => undefined,
  });
  if (!hasBackends(parts.options)) return none([]);
  try {
    return await (await import("./enabled-backends.ts")).startEnabled(parts);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const detail = `${parts.file}: ${code === "ENOENT" ? "There is no such file" : message}`;
    parts.log.error({}, detail);
    const fix = "Correct the device file and restart Bridle. registry/devices.sample.yaml shows every setting.";
    return none([{ id: "devices", status: "fault", detail, fix }]);
  }
}
