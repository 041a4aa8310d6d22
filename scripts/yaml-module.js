import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parse } from "yaml";

/**
 * A YAML file as a module whose default export is its data, so that built-in data needs no parser at run time.
 *
 * A file gathers others with a pattern, relative to itself, in which a star stands for part of one name. Say that
 * PATTERN is a star followed by "/words.yaml":
 *
 *     words: !files "PATTERN"     gives { words: { de: DATA, en: DATA } }
 *     !lazy-files "PATTERN"       as the whole file, gives { de: () => DATA, en: () => DATA }, parsed when called
 *
 * A key is what the stars stood for, joined by slashes. So a new folder is picked up with no list to edit.
 */
export function yamlModule(path) {
  const data = read(path);
  if (!(data instanceof Lazy)) return `export default ${expressionOf(data)};`;
  const entries = Object.entries(data.files).map(([key, one]) => `${JSON.stringify(key)}: () => ${expressionOf(one)}`);
  return `export default {${entries.join(",")}};`;
}

class Lazy {
  constructor(files) {
    this.files = files;
  }
}

function expressionOf(data) {
  return `JSON.parse(${JSON.stringify(JSON.stringify(data))})`;
}

function read(path) {
  const gather = (pattern) =>
    Object.fromEntries(find(dirname(path), pattern.split("/")).map(({ file, stars }) => [stars.join("/"), read(file)]));
  const customTags = [
    { tag: "!files", resolve: gather },
    { tag: "!lazy-files", resolve: (pattern) => new Lazy(gather(pattern)) },
  ];
  try {
    return parse(readFileSync(path, "utf8"), { customTags });
  } catch (error) {
    throw new Error(`${path}: ${error.message}`);
  }
}

function find(path, [part, ...rest], stars = []) {
  if (part === undefined) return [{ file: path, stars }];
  if (part === "..") return find(dirname(path), rest, stars);
  const pattern = new RegExp(`^${part.replaceAll(".", "\\.").replaceAll("*", "(.+)")}$`);
  return readdirSync(path, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() === rest.length > 0 && pattern.test(entry.name))
    .map(({ name }) => name)
    .sort()
    .flatMap((name) => find(join(path, name), rest, [...stars, ...pattern.exec(name).slice(1)]));
}
