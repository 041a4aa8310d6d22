import { expect, test } from "vitest";
import { UNSURE } from "../../../test/support/scripted-model.ts";
import { demoHome } from "../../adapters/simulated/demo-home.ts";
import { runEval } from "./run-eval.ts";
import { parseSuite } from "./suite.ts";

const NONE = { text: '{"action":"none"}', finish: "stop" };
const PROSE = { text: "Certainly!", finish: "stop" };
const LOOP = { text: "the lamp ".repeat(12), finish: "loop" };

function scripted(...turns) {
  const cases = turns.map((turn, index) => ({ id: `${index}`, home: "demo", language: "en-GB", turns: [turn] }));
  return parseSuite({ model: "scripted", homes: { demo: demoHome() }, cases }, "mine.json");
}

test("counts the model's valid answers, loops, retries and fallbacks", async () => {
  const asking = (answers) => ({ text: "polish the floor lamp", nearest: UNSURE, answers, expect: {} });
  const progress = [];
  const suite = scripted(asking([NONE]), asking([LOOP, NONE]), asking([PROSE, PROSE, PROSE]), asking([]));
  const { total, models, languages, categories } = await runEval([suite], { onProgress: (one) => progress.push(one) });
  expect(total).toMatchObject({
    pass: 4,
    schema_valid_rate: { count: 2, of: 6 },
    dead_loop_rate: { count: 1, of: 6 },
    retry_rate: { count: 2, of: 4 },
    fallback_rate: { count: 2, of: 4 },
    intent_accuracy: { value: null },
    low_memory_degrade_count: 0,
  });
  expect([models, Object.keys(languages), Object.keys(categories)]).toEqual([
    ["scripted (recorded)"],
    ["en"],
    ["mine"],
  ]);
  expect(progress.map(({ done }) => done)).toEqual([1, 2, 3, 4]);
});

test("says yes to a confirmation, unless it goes against the turn's intent", async () => {
  const unlock = { text: "unlock the front door", expect: { changes: { "lock.front_door": { state: "unlocked" } } } };
  const { total } = await runEval([scripted(unlock, { ...unlock, intent: "lock" })]);
  expect(total).toMatchObject({ pass: 1, miss: 1, asked_first: 1, intent_accuracy: { count: 0, of: 1 } });
});
