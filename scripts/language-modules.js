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
const { aboutOf, datesOf, HAZARDS_FILE, MEANINGS_FILE, merged } = await import(
  `data:text/javascript,${encodeURIComponent(merging)}`
);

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

function filesOf(code) {
  const isMerged = (name) => name.endsWith(".yaml") && ![HAZARDS_FILE, MEANINGS_FILE].includes(name);
  const names = readdirSync(join(FOLDER, code)).filter(isMerged);
  if (!folders.has(code))
    folders.set(
      code,
      names.sort().map((name) => read(join(FOLDER, code, name))),
    );
  return folders.get(code);
}

export function languageNames() {
  return Object.fromEntries(codes().map((code) => [code, aboutOf(code, dataOf(code)).name]));
}

function dataOf(code) {
  return merged(filesOf(code));
}

/** A language's meanings, and those of its skills' examples that stand alone. The meanings cover device commands. */
function meaningsOf(code) {
  const file = join(FOLDER, code, MEANINGS_FILE);
  const skills = filesOf(code)
    .flatMap(({ examples }) => examples ?? [])
    .filter(({ say, skill }) => typeof say === "string" && skill && !/^(none|control)\b/.test(skill));
  return JSON.stringify({ ...(existsSync(file) && read(file)), skills: skills.map(({ say }) => say) });
}

/** A language whose spelling says too little of its sounds has a script that lists them. */
const dictionaries = {};
for (const code of codes()) {
  const script = join(FOLDER, code, "dictionary.js");
  if (existsSync(script)) dictionaries[code] = (await import(script)).default;
}

function compiled(code) {
  const hearing = { ...dataOf(code).hearing, dictionary: dictionaries[code] };
  return JSON.stringify({
    ...dataOf(code),
    hearing,
    dates: { [code]: datesOf(code), [FALLBACK]: datesOf(FALLBACK) },
    fallback: code === FALLBACK ? undefined : dataOf(FALLBACK).replies,
  });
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
  const meanings = codes().map((code) => {
    const file = `./language-${code}-meanings.json`;
    if (outdir) writeFileSync(join(outdir, file), meaningsOf(code));
    const data = outdir ? `require(${JSON.stringify(file)})` : `JSON.parse(${JSON.stringify(meaningsOf(code))})`;
    return `${JSON.stringify(code)}: async () => ${data}`;
  });
  return `export default { ${loaders.join(", ")} }; export const meanings = { ${meanings.join(", ")} };`;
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
