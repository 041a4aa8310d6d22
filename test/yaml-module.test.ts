import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { yamlModule } from "../scripts/yaml-module.js";

const folder = mkdtempSync(join(tmpdir(), "bridle-yaml-"));
afterAll(() => rmSync(folder, { recursive: true }));

function write(path, text) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), text);
  return join(folder, path);
}
const load = (text) => new Function(yamlModule(write("index.yaml", text)).replace("export default", "return"))();

write("de/words.yaml", "on: [an]");
write("en/words.yaml", "\uFEFFon: [on]\r\n");
write("fr/replies.yaml", "done: Fait");

test("a pattern gathers the files of every folder that has one", () => {
  expect(load('words: !files "*/words.yaml"')).toEqual({ words: { de: { on: ["an"] }, en: { on: ["on"] } } });
  expect(Object.keys(load('!files "*/*.yaml"'))).toEqual(["de/words", "en/words", "fr/replies"]);
});

test("lazy files are parsed when they are called", () => {
  expect(load('!lazy-files "*/words.yaml"').de()).toEqual({ on: ["an"] });
});

test("a fault names the file that has it", () => {
  write("nl/broken.yml", 'a: "open');
  expect(() => load('!files "*/broken.yml"')).toThrow(/nl\/broken\.yml/);
});
