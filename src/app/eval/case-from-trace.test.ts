import { expect, test } from "vitest";
import { DEMO_AREA, demoHome } from "../../adapters/simulated/demo-home.ts";
import { createSimulation } from "../simulation.ts";
import { memoryTraces } from "../traces/trace-store.ts";
import { suiteFromTrace } from "./case-from-trace.ts";
import { runEval } from "./run-eval.ts";
import { formatSuite, parseSuite } from "./suite.ts";

async function savedAfter(sentences, { expected = undefined, dryRun = false } = {}) {
  const traces = memoryTraces();
  const { say } = createSimulation(demoHome(), { observers: [traces] });
  let id = "";
  for (const text of sentences) ({ id } = await say(text, { areaId: DEMO_AREA, dryRun }));
  const saved = await suiteFromTrace(traces, await traces.get(id), expected);
  return parseSuite(JSON.parse(formatSuite(saved)), "saved.json");
}

test.each([
  [["set the desk lamp to 40 percent"]],
  [["set the desk lamp to 40 percent", "a bit darker"]],
  [["unlock the front door", "yes"]],
  [["call the floor lamp Luna", "yes", "turn on Luna"]],
  [["disarm the alarm"]],
])("a saved trace passes as a case: %j", async (sentences) => {
  const { total, failures } = await runEval([await savedAfter(sentences)]);
  expect(failures).toEqual([]);
  expect(total.pass).toBe(1);
});

test("a dry run is saved with the change that it would have made", async () => {
  const { cases } = await savedAfter(["set the desk lamp to 40 percent"], { dryRun: true });
  expect(Object.values(cases[0].turns[0].expect[0].changes)).toEqual([{ state: "on", brightness_pct: 40 }]);
});

test("a wrong trace, saved with what should have happened, fails until that is mended", async () => {
  const { total } = await runEval([await savedAfter(["turn on the floor lamp"], { expected: {} })]);
  expect(total).toMatchObject({ wrong: 1, false_allows: 1 });
});
