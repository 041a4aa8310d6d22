// Builds dist/: the CLI, its child processes, the panel, and the bridge as it is installed.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";
import * as plugins from "./bundle-plugins.js";
import { panelWords, writePanelWords } from "./panel-words.js";

/** Large and not always used. V8 holds the source of every loaded file, so each of these is a file of its own. */
const APART = ["express", "mqtt", "yaml"];

const common = { bundle: true, minify: true, format: "esm", legalComments: "external", logLevel: "warning" };
const forNode = { ...common, outdir: "dist", platform: "node", target: "node20.19", plugins: plugins.forNode };
const commonJs = { ...forNode, format: "cjs", outExtension: { ".js": ".cjs" } };

/** One script, in which a module runs when it is first imported. Node is slow to link many small modules. */
async function buildCli() {
  await build({
    ...commonJs,
    entryPoints: ["src/app/main.ts"],
    plugins: [plugins.apart(APART), ...forNode.plugins],
    define: { "import.meta.url": "__filename" },
    // Without templates, the only text that esbuild leaves unescaped is in regular expressions.
    supported: { "dynamic-import": false, "template-literal": false },
  });
  // One Chinese character would make V8 hold the whole script at two bytes a letter.
  const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  writeFileSync("dist/main.cjs", readFileSync("dist/main.cjs", "utf8").replace(/[\x80-\uffff]/g, escaped));
}

function buildChildren() {
  const children = readdirSync("src", { recursive: true }).filter((path) => path.endsWith(".child.ts"));
  return build({
    ...forNode,
    entryPoints: children.map((path) => ({ in: join("src", path), out: basename(path, ".ts") })),
    splitting: true,
    // The CommonJS packages in the bundle load Node's own modules with require.
    banner: { js: 'import{createRequire as __r}from"node:module";const require=__r(import.meta.url);' },
  });
}

function buildForBrowser(entry, output) {
  return build({
    ...common,
    entryPoints: [entry],
    ...output,
    target: "es2022",
    charset: "utf8",
    plugins: [plugins.yaml, panelWords],
  });
}

process.chdir(join(import.meta.dirname, ".."));
rmSync("dist", { recursive: true, force: true });
cpSync("addon/custom_components/bridle", "dist/bridge", {
  recursive: true,
  filter: (path) => basename(path) !== "__pycache__",
});
cpSync("src/panel/static", "dist/panel", { recursive: true });
writePanelWords("dist/panel/words");
try {
  await Promise.all([
    buildCli(),
    build({ ...commonJs, entryPoints: APART.map((name) => ({ in: name, out: name })) }),
    buildChildren(),
    buildForBrowser("src/panel/panel.ts", { outdir: "dist/panel", splitting: true }),
    buildForBrowser("src/panel/card.ts", { outfile: "dist/bridge/frontend/bridle-trace-card.js" }),
  ]);
} catch (error) {
  // esbuild has printed its own errors.
  if (!error.errors) throw error;
  process.exit(1);
}
plugins.checkPatchesApplied();
// Written last: its time stamp tells set-up.js that the build is whole and current.
writeFileSync("dist/bridle.js", readFileSync("scripts/launcher.js"), { mode: 0o755 });
