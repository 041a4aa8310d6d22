import { cpSync, existsSync, lstatSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";

/** Only a folder that holds this file is ever replaced. */
const MARKER = ".installed-by-bridle";

export interface Installation {
  /** `foreign`: something that Bridle did not put there is in the way, and was left as it is. */
  readonly outcome: "installed" | "updated" | "current" | "foreign";
  readonly folder: string;
}

function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => path !== MARKER && !path.includes("__pycache__") && lstatSync(join(folder, path)).isFile())
    .sort();
}

function isSame(source: string, folder: string): boolean {
  const files = filesIn(source);
  return (
    files.join("\n") === filesIn(folder).join("\n") &&
    files.every((path) => readFileSync(join(source, path)).equals(readFileSync(join(folder, path))))
  );
}

/** Puts the bridge into Home Assistant's configuration folder, or into the custom_components folder given instead. */
export function installBridge(source: string, configDir: string): Installation {
  if (!existsSync(configDir))
    throw new Error(`${configDir} does not exist. Give Home Assistant's configuration folder.`);
  const components = resolve(configDir, basename(configDir) === "custom_components" ? "" : "custom_components");
  const folder = join(components, "bridle");
  const found = lstatSync(folder, { throwIfNoEntry: false });
  if (found) {
    if (existsSync(folder) && !found.isFile() && isSame(source, folder)) return { outcome: "current", folder };
    if (!found.isDirectory() || !existsSync(join(folder, MARKER))) return { outcome: "foreign", folder };
  }

  // The copy is made one level too deep for Home Assistant to see, then renamed, so it never loads half a bridge.
  const staging = join(components, ".bridle-staging");
  rmSync(staging, { recursive: true, force: true });
  cpSync(source, join(staging, "new"), { recursive: true });
  writeFileSync(join(staging, "new", MARKER), '{"format":1}\n');
  if (found) renameSync(folder, join(staging, "old"));
  renameSync(join(staging, "new"), folder);
  rmSync(staging, { recursive: true });
  return { outcome: found ? "updated" : "installed", folder };
}

export function describeInstallation({ outcome, folder }: Installation): string {
  return {
    installed: `Installed the bridge in ${folder}. Restart Home Assistant, then add Bridle under Devices & services.`,
    updated: `Updated the bridge in ${folder}. Restart Home Assistant to load it.`,
    current: `The bridge in ${folder} is up to date.`,
    foreign: `${folder} was not installed by Bridle, so it is left as it is. Move it away and try again.`,
  }[outcome];
}
