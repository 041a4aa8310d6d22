// The module "bridle:words", and the files from which the panel fetches one language's words.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parse } from "yaml";
import { languageNames } from "./language-modules.js";

const FOLDER = join(import.meta.dirname, "../src/panel/words");
const TRANSLATIONS = join(import.meta.dirname, "../translations");
/** The card is one file, so it holds its few words in every language. */
const OF_CARD = ["outcomes", "sources", "stages", "card"];

const words = readdirSync(FOLDER)
  .filter((name) => name.endsWith(".yaml"))
  .map((name) => [basename(name, ".yaml"), parse(readFileSync(join(FOLDER, name), "utf8"))]);

/** What the add-on's Configuration tab calls each option. The file's name may add a script, as zh-Hans.yaml does. */
function optionLabels(code) {
  const file = readdirSync(TRANSLATIONS).find((name) => name.split(/[-.]/)[0] === code);
  if (!file) return undefined;
  const options = Object.entries(parse(readFileSync(join(TRANSLATIONS, file), "utf8")).configuration);
  return { configuration: Object.fromEntries(options.map(([key, { name }]) => [key, { name }])) };
}

export function writePanelWords(folder) {
  mkdirSync(folder, { recursive: true });
  for (const [code, own] of words)
    writeFileSync(join(folder, `${code}.json`), JSON.stringify({ ...own, optionLabels: optionLabels(code) }));
}

export function wordsModule() {
  const table = (pick) => Object.fromEntries(words.map(([code, own]) => [code, pick(own)]));
  const exported = {
    names: languageNames(),
    panels: table(({ name }) => name),
    cards: table((own) => Object.fromEntries(OF_CARD.map((key) => [key, own[key]]))),
  };
  return Object.entries(exported)
    .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
    .join("\n");
}

/** For esbuild. */
export const panelWords = {
  name: "panel-words",
  setup(bundler) {
    bundler.onResolve({ filter: /^bridle:words$/ }, ({ path }) => ({ path, namespace: "words" }));
    bundler.onLoad({ filter: /./, namespace: "words" }, () => ({ contents: wordsModule() }));
  },
};
