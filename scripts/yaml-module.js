import { readFileSync } from "node:fs";
import { parse } from "yaml";

/** A YAML file as a module whose default export is its data, so that built-in data needs no parser at run time. */
export function yamlModule(path) {
  return `export default JSON.parse(${JSON.stringify(JSON.stringify(parse(readFileSync(path, "utf8"))))});`;
}
