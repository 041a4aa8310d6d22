// Makes a fresh clone ready: installs the packages if they are missing, and builds if a source is newer than dist/.
// It writes only to standard error, because `bridle pipe` owns standard output.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";

const SOURCES = ["src", "registry", "translations", "evals", "scripts", "addon/custom_components"];

function run(command, ...args) {
  const { status } = spawnSync(command, args, { stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

function isStale() {
  const built = statSync("dist/bridle.js", { throwIfNoEntry: false });
  const paths = SOURCES.filter(existsSync).flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((path) => join(folder, path)),
  );
  return !built || [...paths, "package.json"].some((path) => statSync(path).mtimeMs > built.mtimeMs);
}

process.chdir(join(import.meta.dirname, ".."));
// npm writes this file last, so an installation that was interrupted is done again.
if (!existsSync("node_modules/.package-lock.json")) {
  run("npm", "ci", "--include=dev", "--ignore-scripts", "--prefer-offline", "--no-audit", "--no-fund");
}
if (process.argv.includes("--rebuild") || isStale()) run(process.execPath, "scripts/build.js");
