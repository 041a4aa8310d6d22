import { hasBackends } from "../../adapters/backends/backends.ts";
import { isExecutionOn } from "../../adapters/backends/execution-switch.ts";
import type { Check } from "../../adapters/ports.ts";
import type { Options } from "../options.ts";
import { dataPath } from "../parts.ts";

/** What stands in the checklist in Home Assistant's place, where there is none. */
export function checkStandalone(options: Options): Check[] {
  if (!hasBackends(options)) {
    const detail = "There are no devices: neither Home Assistant nor a direct backend is set.";
    const fix = "Set ha_url and ha_token, or turn on mqtt, matter or miot.";
    return [{ id: "home_assistant", status: "fault", detail, fix }];
  }
  if (isExecutionOn(dataPath(options)))
    return [{ id: "execution", status: "ok", detail: "The execution switch is on." }];
  const detail = "The execution switch is off, so every command is a dry run.";
  return [{ id: "execution", status: "warning", detail, fix: "Run: bridle execution on" }];
}

export function machineTimeZone(env = process.env): string {
  return env.TZ || new Intl.DateTimeFormat().resolvedOptions().timeZone;
}
