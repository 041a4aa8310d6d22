import { expect, it } from "vitest";
import { fuzz } from "./fuzz-run.ts";

it("finds no crash, bad reply or unapproved call in a short fuzz run", async () => {
  const { faults, outcomes, confirmedCalls, modelAnswers } = await fuzz(3000, 7);
  expect(faults).toEqual([]);
  expect(outcomes.done).toBeGreaterThan(100);
  expect(Math.min(confirmedCalls, modelAnswers, outcomes.scheduled, outcomes.answered)).toBeGreaterThan(0);
}, 120_000);
