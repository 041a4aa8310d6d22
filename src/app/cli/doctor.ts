import { existsSync } from "node:fs";
import { version } from "../../../package.json";
import { startBackends } from "../../adapters/backends/backends.ts";
import { checkEvidence } from "../../adapters/evidence/checks.ts";
import { checkHomeAssistant } from "../../adapters/home-assistant/checks.ts";
import { LiveHome } from "../../adapters/live-home.ts";
import { checkModel } from "../../adapters/model/checks.ts";
import { POLICY_FILE } from "../../adapters/policy/policy-source.ts";
import { loadPolicy } from "../../adapters/policy/read-policy.ts";
import type { Check } from "../../adapters/ports.ts";
import type { Supervisor } from "../../adapters/supervisor/supervisor.ts";
import { createLog } from "../log.ts";
import { type Options, secretsIn } from "../options.ts";
import { configPath, DEVICE_FILE, evidenceSettings, modelSettings } from "../parts.ts";
import { checkStandalone } from "../serving/standalone.ts";
import { surroundingsOf } from "../serving/surroundings.ts";
import { type Flags, readOptions } from "./read-options.ts";

function lineOf({ id, status, detail, fix }: Check): string {
  const line = `${status.padEnd(9)}${id.padEnd(16)}${detail}`;
  return fix ? `${line}\n${" ".repeat(25)}${fix}` : line;
}

async function checkBackends(options: Options, supervisor: Supervisor | undefined): Promise<Check[]> {
  const secrets = secretsIn(options);
  const file = configPath(options, DEVICE_FILE);
  const log = createLog("error", secrets, () => undefined);
  const backends = await startBackends({ options, file, home: new LiveHome(), supervisor, secrets, log });
  return backends.checks().finally(backends.close);
}

async function checkPolicy(path: string): Promise<Check> {
  const id = "policy";
  if (!existsSync(path)) return { id, status: "ok", detail: `The default policy holds; there is no ${path}.` };
  return loadPolicy(path).then(
    () => ({ id, status: "ok", detail: `${path} is valid.` }),
    ({ message }) => ({ id, status: "fault", detail: message, fix: "Correct the file. It is read again when saved." }),
  );
}

/** Checks what `serve` would use. It changes nothing, so it can run beside a Bridle that is serving. */
export async function runDoctor(flags: Flags): Promise<void> {
  const options = await readOptions(flags);
  const { supervisor, address } = surroundingsOf(options);
  const hostname = await supervisor?.hostname().catch(() => undefined);
  const checks = (
    await Promise.all([
      address ? checkHomeAssistant(address, version) : checkStandalone(options),
      checkBackends(options, supervisor),
      checkPolicy(configPath(options, POLICY_FILE)),
      checkEvidence(evidenceSettings(options)),
      checkModel(modelSettings(options, hostname)),
    ])
  ).flat();
  console.log(flags.json ? JSON.stringify(checks) : checks.map(lineOf).join("\n"));
  if (checks.some(({ status }) => status === "fault")) process.exitCode = 1;
}
