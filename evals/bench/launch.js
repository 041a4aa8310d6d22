// Runs one of the benchmarks here from its source. Usage: node evals/bench/launch.js NAME [OPTIONS]
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { languages } from "../../scripts/language-modules.js";
import { yamlModule } from "../../scripts/yaml-module.js";

const [name, ...options] = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), "bridle-bench-"));
const outfile = join(folder, `${basename(name)}.mjs`);
const yaml = {
  name: "yaml",
  setup: (bundler) => bundler.onLoad({ filter: /\.yaml$/ }, ({ path }) => ({ contents: yamlModule(path) })),
};
try {
  await build({
    entryPoints: [join(import.meta.dirname, `${name}.ts`)],
    outfile,
    bundle: true,
    format: "esm",
    platform: "node",
    plugins: [yaml, languages],
    banner: { js: 'import{createRequire as __r}from"node:module";const require=__r(import.meta.url);' },
  });
  process.exitCode =
    spawnSync(process.execPath, [...process.execArgv, outfile, ...options], { stdio: "inherit" }).status ?? 1;
} finally {
  rmSync(folder, { recursive: true });
}
