import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { defaultPolicy } from "../../adapters/policy/default-policy.ts";
import { ENGLISH_LABELS, withOptionNames } from "../../app/option-names.ts";
import { en } from "./en.ts";
import { overlaid } from "./overlay.ts";

const files = readdirSync(import.meta.dirname).filter((name) => name.endsWith(".yaml"));
const read = (name) => parse(readFileSync(join(import.meta.dirname, name), "utf8"));

/** The keys that a language lacks, or has in another shape. */
function faults(english, own, path = "") {
  if (own === undefined || own === null) return [`${path} is missing`];
  if (typeof english === "function")
    return JSON.stringify(own).includes("{1") || english.length === 0 ? [] : [`${path} needs {1}`];
  if (typeof english !== typeof own) return [`${path} should be of type ${typeof english}`];
  if (typeof english !== "object" || Array.isArray(english)) return [];
  return Object.keys(english).flatMap((key) => faults(english[key], own[key], `${path}.${key}`));
}

test("every default rule has its reason in words", () => {
  const names = defaultPolicy.defaults.rules.map(({ name }) => `default:${name}`);
  expect(Object.keys(en.rules)).toEqual(expect.arrayContaining(names));
});

test.each(files)("%s has every word that English has", (name) => {
  expect(faults(en, read(name))).toEqual([]);
});

test.each(files)("%s words the same set-up checks as the others, and gives a fix for the same ones", (name) => {
  const shape = ({ setup }) => Object.entries(setup.checks).map(([key, words]) => `${key} ${words.length}`);
  expect(shape(read(name)).sort()).toEqual(shape(read(files.at(-1))).sort());
});

test.each(files)("%s, as it is built, calls an option by its label in that language", (name) => {
  const built = JSON.parse(readFileSync(`dist/panel/words/${name.replace(".yaml", ".json")}`, "utf8"));
  const advice = withOptionNames("use_model", overlaid(en, built, "en").optionLabels);
  expect(advice).toMatch(/^“.+” \(use_model\)$/);
  expect(advice).not.toBe(withOptionNames("use_model", ENGLISH_LABELS));
});

test("a language's words take their values and plurals, and English fills the gaps", () => {
  const english = { count: () => "", rule: () => "", tabs: { try: "Try", health: "Health" } };
  const own = { count: { one: "{1} Gerät", other: "{1} Geräte" }, rule: "{1}: {2|eng}", tabs: { try: "Testen" } };
  const { count, rule, tabs } = overlaid(english, own, "de");
  expect([count(1), count(2), rule("{2}"), rule("a", "b")]).toEqual(["1 Gerät", "2 Geräte", "{2}: eng", "a: b"]);
  expect(tabs).toEqual({ try: "Testen", health: "Health" });
});
