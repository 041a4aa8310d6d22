// Builds dist/: the CLI with its lazy chunks, the panel, and the bridge as it is installed.
import { chmodSync, cpSync, existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";
import * as plugins from "./bundle-plugins.js";

/** The one place where Node is tuned: the add-on, npm's scripts and an installed `bridle` all start through this line. */
const SHEBANG =
  "#!/usr/bin/env -S MALLOC_ARENA_MAX=1 node --optimize-for-size --max-old-space-size=48 --no-maglev --liftoff-only";

const common = { bundle: true, minify: true, format: "esm", legalComments: "external", logLevel: "warning" };

function buildCli() {
  const children = readdirSync("src", { recursive: true }).filter((path) => path.endsWith(".child.ts"));
  return build({
    ...common,
    entryPoints: [
      { in: "src/app/main.ts", out: "main" },
      ...children.map((path) => ({ in: join("src", path), out: basename(path, ".ts") })),
    ],
    outdir: "dist",
    platform: "node",
    target: "node20.19",
    splitting: true,
    plugins: Object.values(plugins),
    // The CommonJS packages in the bundle load Node's own modules with require.
    banner: { js: 'import{createRequire as __r}from"node:module";const require=__r(import.meta.url);' },
  });
}

async function buildForBrowser(entry, outfile) {
  if (!existsSync(entry)) return;
  await build({ ...common, entryPoints: [entry], outfile, target: "es2022", charset: "utf8", plugins: [plugins.yaml] });
}

process.chdir(join(import.meta.dirname, ".."));
rmSync("dist", { recursive: true, force: true });
cpSync("addon/custom_components/bridle", "dist/bridge", {
  recursive: true,
  filter: (path) => basename(path) !== "__pycache__",
});
if (existsSync("src/panel/static")) cpSync("src/panel/static", "dist/panel", { recursive: true });
try {
  await Promise.all([
    buildCli(),
    buildForBrowser("src/panel/panel.ts", "dist/panel/panel.js"),
    buildForBrowser("src/panel/card.ts", "dist/bridge/frontend/bridle-trace-card.js"),
  ]);
} catch (error) {
  // esbuild has printed its own errors.
  if (!error.errors) throw error;
  process.exit(1);
}
// Written last: its time stamp tells set-up.js that the build is whole and current.
writeFileSync("dist/bridle.js", `${SHEBANG}\nimport "./main.js";\n`);
chmodSync("dist/bridle.js", 0o755);
