import { existsSync } from "node:fs";
import { join } from "node:path";
import { packagePath } from "../../adapters/package-path.ts";
import { describeInstallation, installBridge } from "../../adapters/supervisor/bridge-installer.ts";

export function runInstallBridge(configDir: string): void {
  const installation = installBridge(packagePath("dist/bridge"), configDir);
  if (installation.outcome === "foreign") throw new Error(describeInstallation(installation));
  console.log(describeInstallation(installation));
  if (!existsSync(join(installation.folder, "../../configuration.yaml"))) {
    console.error(`There is no configuration.yaml in ${configDir}. Is it Home Assistant's configuration folder?`);
  }
}
