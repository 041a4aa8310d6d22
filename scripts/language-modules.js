// The module "bridle:languages": a loader for each folder of src/languages that has a language.yaml.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";

export const LANGUAGES_MODULE = "bridle:languages";

const FOLDER = join(import.meta.dirname, "../src/languages");
/** The gate reads hazard words in every language, and examples are tests, so neither is loaded with a language. */
const NOT_LOADED = ["hazards.yaml", "examples"];

function codes() {
  return readdirSync(FOLDER).filter((code) => existsSync(join(FOLDER, code, "language.yaml")));
}

/** Tables are merged `depth` deep, so that a file can add a verb to another's table of deeds. */
function joined(before, added, depth) {
  if (Array.isArray(before) && Array.isArray(added) && depth > 0) return [...before, ...added];
  if (!isTable(before) || !isTable(added) || depth === 0) return added;
  const inner = (key) => (isTable(added[key]) ? joined(before[key], added[key], depth - 1) : added[key]);
  return { ...before, ...Object.fromEntries(Object.keys(added).map((key) => [key, inner(key)])) };
}

function isTable(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A folder's files as one: lists are joined in the order of the files' names, and tables merged. */
function merged(code) {
  const data = {};
  const names = readdirSync(join(FOLDER, code)).filter((name) => name.endsWith(".yaml") && !NOT_LOADED.includes(name));
  for (const name of names.sort()) {
    for (const [section, entries] of Object.entries(parse(readFileSync(join(FOLDER, code, name), "utf8")) ?? {})) {
      if (NOT_LOADED.includes(section)) continue;
      data[section] = joined(data[section], entries, section === "replies" ? 2 : 1);
    }
  }
  return data;
}

/** A reply that a language lacks is said in English. */
function compiled(code) {
  const data = merged(code);
  return JSON.stringify({ ...data, fallback: code === "en" ? undefined : merged("en").replies });
}

/** With `outdir`, each language is a file there, so that one which is never spoken takes no memory. */
export function languagesModule(outdir) {
  const loaders = codes().map((code) => {
    const file = `./language-${code}.json`;
    if (outdir) writeFileSync(join(outdir, file), compiled(code));
    const data = outdir ? `require(${JSON.stringify(file)})` : `JSON.parse(${JSON.stringify(compiled(code))})`;
    const hooksFile = join(FOLDER, code, "hooks.ts");
    const hooks = existsSync(hooksFile) ? `(await import(${JSON.stringify(hooksFile)})).hooks` : "{}";
    return `${JSON.stringify(code)}: async () => ({ data: ${data}, hooks: ${hooks} })`;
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
