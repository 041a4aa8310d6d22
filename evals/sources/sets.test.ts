import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { asker } from "../../test/support/asking.ts";
import { makeFolder, removeFolders } from "../../test/support/source-files.ts";
import { gradeOf, openSet } from "./question-set.ts";

afterAll(removeFolders);

test.each([
  ["first.json", 50],
  ["second.json", 50],
  ["third.json", 48],
])("%s gets at least %i right, and no answer without evidence", { timeout: 120_000 }, async (name, floor) => {
  const { web, questions, ...folders } = await openSet(join(import.meta.dirname, name));
  const ask = asker({ ...folders, searxngUrl: web.url, cacheDir: makeFolder() });
  const graded = [];
  for (const question of questions) {
    const reply = await ask(question.text, question.language);
    graded.push({ grade: gradeOf(reply, question), said: `${question.text} -> ${reply.speech}` });
  }
  await web.stop();
  const faults = graded
    .filter(({ grade }) => grade !== "right" && grade !== "abstained")
    .map(({ grade, said }) => `${grade}: ${said}`);
  expect(graded.filter(({ grade }) => grade === "right").length, faults.join("\n")).toBeGreaterThanOrEqual(floor);
  expect(faults.filter((fault) => fault.startsWith("answered"))).toEqual([]);
});
