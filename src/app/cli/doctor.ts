import { existsSync } from "node:fs";
import { version } from "../../../package.json";
import { startBackends } from "../../adapters/backends/backends.ts";
import { checkEvidence } from "../../adapters/evidence/checks.ts";
import { checkHomeAssistant } from "../../adapters/home-assistant/checks.ts";
import { LiveHome } from "../../adapters/live-home.ts";
import { checkModel } from "../../adapters/model/checks.ts";
import { defaultPolicy } from "../../adapters/policy/default-policy.ts";
import { POLICY_FILE } from "../../adapters/policy/policy-source.ts";
import { warningsAbout, warningsAboutName } from "../../adapters/policy/policy-warnings.ts";
import { loadPolicy } from "../../adapters/policy/read-policy.ts";
import type { Check } from "../../adapters/ports.ts";
import type { Supervisor } from "../../adapters/supervisor/supervisor.ts";
import { createLog } from "../log.ts";
import { ENGLISH_LABELS, withOptionNames } from "../option-names.ts";
import { type Options, optionSecrets } from "../options.ts";
import { configPath, DEVICE_FILE, evidenceSettings, modelSettings } from "../parts.ts";
import { checkStandalone } from "../serving/standalone.ts";
import { surroundingsOf } from "../serving/surroundings.ts";
import { type Flags, readOptions } from "./read-options.ts";

function lineOf({ id, status, detail, fix }: Check, isAddOn: boolean): string {
  const line = `${status.padEnd(9)}${id.padEnd(16)}${detail}`;
  return fix ? `${line}\n${" ".repeat(25)}${withOptionNames(fix, isAddOn ? ENGLISH_LABELS : undefined)}` : line;
}

async function checkBackends(options: Options, supervisor: Supervisor | undefined): Promise<Check[]> {
  const secrets = optionSecrets(options);
  const file = configPath(options, DEVICE_FILE);
  const log = createLog("error", secrets, () => undefined);
  const backends = await startBackends({ options, file, home: new LiveHome(), supervisor, secrets, log });
  return backends.checks().finally(backends.close);
}

/** Not through a `PolicySource`, which would make the folder and watch it. The home's names are not known here. */
async function checkPolicy(path: string): Promise<Check> {
  const id = "policy";
  const fix = "Correct the file. It is read again when saved.";
  const exists = existsSync(path);
  const warnings = warningsAboutName(path);
  try {
    const { owner } = exists ? await loadPolicy(path) : defaultPolicy;
    if (owner !== "broken") warnings.push(...warningsAbout(owner.rules, new LiveHome().catalog));
  } catch (error) {
    return { id, status: "fault", detail: (error as Error).message, fix };
  }
  if (warnings.length > 0) return { id, status: "warning", detail: warnings.join(" "), fix };
  return { id, status: "ok", detail: exists ? `${path} is valid.` : `The default policy holds; there is no ${path}.` };
}

/** Checks what `serve` would use. It changes nothing, so it can run beside a Bridle that is serving. */
export async function runDoctor(flags: Flags): Promise<void> {
  const options = await readOptions(flags);
  const { supervisor, address } = surroundingsOf(options);
  const hostname = await supervisor?.hostname().catch(() => undefined);
  const checks = (
    await Promise.all([
      address ? checkHomeAssistant(address, version, options.fallback_agent) : checkStandalone(options),
      checkBackends(options, supervisor),
      checkPolicy(configPath(options, POLICY_FILE)),
      checkEvidence(evidenceSettings(options)),
      checkModel(modelSettings(options, hostname)),
    ])
  ).flat();
  console.log(
    flags.json ? JSON.stringify(checks) : checks.map((check) => lineOf(check, supervisor !== undefined)).join("\n"),
  );
  if (checks.some(({ status }) => status === "fault")) process.exitCode = 1;
}
