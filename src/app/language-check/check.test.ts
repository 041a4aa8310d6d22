import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { checkLanguage } from "./check.ts";
import { shippedFolders } from "./folder.ts";

const root = mkdtempSync(join(tmpdir(), "bridle-language-"));
afterAll(() => rmSync(root, { recursive: true }));

const linesOf = (findings) => findings.map(({ file, line, message }) => `${basename(file)}:${line}: ${message}`);

function folderWith(files) {
  const folder = join(mkdtempSync(join(root, "case-")), "xx");
  mkdirSync(folder);
  const all = { "language.yaml": "grammar: { spaced: true }\n", ...files };
  for (const [name, text] of Object.entries(all)) writeFileSync(join(folder, name), text);
  return folder;
}

test.each(shippedFolders().map((folder) => [basename(folder), folder]))(
  "%s has nothing wrong and nothing missing, and its examples work",
  async (_, folder) => {
    const { faults, missing } = await checkLanguage(folder);
    expect(linesOf([...faults, ...missing])).toEqual([]);
  },
  120_000,
);

test.each([
  ["replies:\n  done: {names} ok\n", "a.yaml:2: This is not valid YAML"],
  ["replys:\n  done: ok\n", "a.yaml:1: There is no section called replys. Did you mean replies?"],
  ["words:\n  means: on\n", "a.yaml:1: words must be a list"],
  ["replies:\n  done: *lamp\n", 'a.yaml:2: Put "quotes" round a text that begins with a star.'],
  [`replies:\n  done: ${"[".repeat(30)}${"]".repeat(30)}\n`, "a.yaml:2: This is nested more than 12 deep."],
  [`# ${"x".repeat(300_000)}`, "a.yaml:1: This file is over 256 KiB."],
  ["parts:\n  a: |\n    one\n    (two | three\n", 'a.yaml:4: This pattern cannot be read: a ")" is missing.'],
  ["parts:\n  a: <b>\n", "a.yaml:2: This pattern cannot be read: there is no part called <b>."],
  ["sentences:\n  lamps.light: go\n", "a.yaml:2: Bridle has nothing called lamps.light."],
  ["sentences:\n  control.command: go {wen}\n", "a.yaml:2: control has no slot {wen}. Did you mean when?"],
  [
    "replies:\n  failed: Oh {names|lisst}\n",
    "a.yaml:2: This language has no reply or form called lisst. Did you mean list?",
  ],
  ["replies:\n  not_found: Kein {nom}\n", "a.yaml:2: There is no {nom} here."],
  ["replies:\n  not_found: Kein {name\n", 'a.yaml:2: The "{" has no partner'],
  ["replies:\n  a: x {|b}\n  b: y {|a}\n", "a.yaml:2: a is made of itself."],
])("a mistake is told with its file and line (%#)", async (text, told) => {
  const { faults } = await checkLanguage(folderWith({ "a.yaml": text }));
  expect(linesOf(faults)[0]).toContain(told);
});

test("a name in two files is a mistake, but two files may add to one table", async () => {
  const first = "replies:\n  busy: a\n  kinds: { fan: a }\n";
  const second = "replies:\n  kinds: { light: b }\n  busy: b\n";
  const { faults } = await checkLanguage(folderWith({ "a.yaml": first, "b.yaml": second }));
  expect(linesOf(faults)).toEqual(["b.yaml:3: busy is also in a.yaml, line 2. Keep one."]);
});
