import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

test("zod is shaken down to one language, which a use of `z.core` as a value would undo", () => {
  const chunks = readdirSync("dist").filter((name) => /\.c?js$/.test(name));
  const holding = (text) => chunks.filter((name) => readFileSync(`dist/${name}`, "utf8").includes(text));
  expect(holding("Invalid input: expected")).not.toEqual([]);
  expect(holding("Ongeldige invoer")).toEqual([]);
});
