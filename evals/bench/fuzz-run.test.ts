import { expect, it } from "vitest";
import { fuzz } from "./fuzz-run.ts";

it("finds no crash, bad reply, unapproved call or unfit stored item in a short fuzz run of every full language", async () => {
  const { faults, outcomes, stored, confirmedCalls, modelAnswers } = await fuzz(1400, 7);
  expect(faults).toEqual([]);
  expect(outcomes.done).toBeGreaterThan(100);
  expect(Math.min(confirmedCalls, modelAnswers, outcomes.scheduled, outcomes.answered)).toBeGreaterThan(0);
  expect(Object.keys(stored)).toEqual(expect.arrayContaining(["schedule", "timer", "alarm", "reminder", "routine"]));
}, 240_000);
