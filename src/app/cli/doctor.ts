import { version } from "../../../package.json";
import { checkHomeAssistant } from "../../adapters/home-assistant/checks.ts";
import { checkModel } from "../../adapters/model/checks.ts";
import type { Check } from "../../adapters/ports.ts";
import { modelSettings } from "../parts.ts";
import { surroundingsOf } from "../serving/surroundings.ts";
import { type Flags, readOptions } from "./read-options.ts";

const NO_HOME_ASSISTANT: Check = {
  id: "home_assistant",
  status: "warning",
  detail: "No Home Assistant is set.",
  fix: "Set ha_url and ha_token, unless Bridle is to serve only direct backends.",
};

function lineOf({ id, status, detail, fix }: Check): string {
  const line = `${status.padEnd(9)}${id.padEnd(16)}${detail}`;
  return fix ? `${line}\n${" ".repeat(25)}${fix}` : line;
}

/** Checks what `serve` would use. It changes nothing, so it can run beside a Bridle that is serving. */
export async function runDoctor(flags: Flags): Promise<void> {
  const options = await readOptions(flags);
  const { supervisor, address } = surroundingsOf(options);
  const hostname = await supervisor?.hostname().catch(() => undefined);
  const checks = (
    await Promise.all([
      address ? checkHomeAssistant(address, version) : [NO_HOME_ASSISTANT],
      checkModel(modelSettings(options, hostname)),
    ])
  ).flat();
  console.log(flags.json ? JSON.stringify(checks) : checks.map(lineOf).join("\n"));
  if (checks.some(({ status }) => status === "fault")) process.exitCode = 1;
}
