import { expect, test } from "vitest";
import { changesBetween, compareStages } from "./difference.ts";

const note = (stage, detail = {}, ms = 1) => ({ stage, detail, ms });

test("names each value that differs by its path", () => {
  expect(changesBetween({ a: 1, steps: [{ b: 2 }], same: [1] }, { steps: [{ b: 3 }, 4], same: [1] })).toEqual([
    { path: "a", before: 1 },
    { path: "steps.0.b", before: 2, after: 3 },
    { path: "steps.1", after: 4 },
  ]);
});

test("pairs stages in order, whatever time they took", () => {
  const recorded = [note("guard"), note("gate", { decision: "allow" }), note("planner")];
  const replayed = [note("guard", {}, 9), note("model"), note("gate", { decision: "deny" })];
  expect(compareStages(recorded, replayed).map(({ stage, status }) => `${stage} ${status}`)).toEqual([
    "guard same",
    "model added",
    "gate changed",
    "planner removed",
  ]);
});
