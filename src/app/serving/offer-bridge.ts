import type { Logger } from "pino";
import { packagePath } from "../../adapters/package-path.ts";
import type { Check } from "../../adapters/ports.ts";
import { describeInstallation, installBridge } from "../../adapters/supervisor/bridge-installer.ts";
import { askForRestart } from "../../adapters/supervisor/notifications.ts";
import { render } from "../../core/replying/template.ts";
import { loadLanguage } from "../../languages/index.ts";
import type { Surroundings } from "./surroundings.ts";

/**
 * Installs or updates the bridge, asks for the restart that this needs, and has Home Assistant offer it for set-up.
 * No failure here stops Bridle, since a bridge may be running already. It gives what the checklist should show.
 */
export async function offerBridge(
  configDir: string | undefined,
  { supervisor, address }: Surroundings,
  log: Logger,
): Promise<Check[]> {
  const problems: Check[] = [];
  const report = (detail: string, fix?: string): void => {
    log.warn(detail);
    problems.push({ id: "installation", status: "warning", detail, fix });
  };
  try {
    const installation = configDir ? installBridge(packagePath("dist/bridge"), configDir) : undefined;
    if (installation?.outcome === "foreign") report(describeInstallation(installation));
    else if (installation && installation.outcome !== "current") {
      log.warn(describeInstallation(installation));
      if (address) {
        await askForRestart(address, restartNotice).catch((error) =>
          log.warn(`The restart could not be asked for in Home Assistant: ${error.message}`),
        );
      }
    }
  } catch (error) {
    report(`The bridge was not installed: ${(error as Error).message}`, "Mend that, then restart Bridle.");
  }
  await supervisor?.announce().catch((error) => log.warn(`Discovery failed, so add Bridle by hand: ${error.message}`));
  return problems;
}

async function restartNotice(tag: string): Promise<string> {
  return render("restart_notice", {}, await loadLanguage(tag)) ?? "";
}
