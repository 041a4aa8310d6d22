// The module "bridle:languages": a loader for each folder of src/languages that has a language.yaml.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";
import { parse } from "yaml";

export const LANGUAGES_MODULE = "bridle:languages";

const FOLDER = join(import.meta.dirname, "../src/languages");
/** What a language lacks is said in this one. */
const FALLBACK = "en";

const merging = transformSync(readFileSync(join(FOLDER, "merge.ts"), "utf8"), { loader: "ts", format: "esm" }).code;
const { aboutOf, HAZARDS_FILE, merged } = await import(`data:text/javascript,${encodeURIComponent(merging)}`);

function codes() {
  return readdirSync(FOLDER).filter((code) => existsSync(join(FOLDER, code, "language.yaml")));
}

function read(path) {
  try {
    return parse(readFileSync(path, "utf8")) ?? {};
  } catch (error) {
    throw new Error(`${path}: ${error.message}`);
  }
}

const folders = new Map();

function dataOf(code) {
  const names = readdirSync(join(FOLDER, code)).filter((name) => name.endsWith(".yaml") && name !== HAZARDS_FILE);
  if (!folders.has(code)) folders.set(code, merged(names.sort().map((name) => read(join(FOLDER, code, name)))));
  return folders.get(code);
}

export function languageNames() {
  return Object.fromEntries(codes().map((code) => [code, aboutOf(code, dataOf(code)).name]));
}

function compiled(code) {
  return JSON.stringify({ ...dataOf(code), fallback: code === FALLBACK ? undefined : dataOf(FALLBACK).replies });
}

/** With `outdir`, each language is a file there, so that one which is never spoken takes no memory. */
export function languagesModule(outdir) {
  const loaders = codes().map((code) => {
    const file = `./language-${code}.json`;
    if (outdir) writeFileSync(join(outdir, file), compiled(code));
    const data = outdir ? `require(${JSON.stringify(file)})` : `JSON.parse(${JSON.stringify(compiled(code))})`;
    const hooksFile = join(FOLDER, code, "hooks.ts");
    const hooks = existsSync(hooksFile) ? `(await import(${JSON.stringify(hooksFile)})).hooks` : "{}";
    const load = `async () => ({ data: ${data}, hooks: ${hooks} })`;
    return `${JSON.stringify(code)}: { about: ${JSON.stringify(aboutOf(code, dataOf(code)))}, load: ${load} }`;
  });
  return `export default { ${loaders.join(", ")} };`;
}

/** For esbuild. */
export const languages = {
  name: "languages",
  setup(bundler) {
    bundler.onResolve({ filter: /^bridle:languages$/ }, ({ path }) => ({ path, namespace: "languages" }));
    bundler.onResolve({ filter: /^\.\/language-.*\.json$/ }, ({ path }) => ({ path, external: true }));
    bundler.onLoad({ filter: /./, namespace: "languages" }, () => ({
      contents: languagesModule(bundler.initialOptions.outdir),
      resolveDir: FOLDER,
    }));
  },
};
