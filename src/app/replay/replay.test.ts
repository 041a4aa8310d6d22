import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { UNSURE } from "../../../test/support/scripted-model.ts";
import { limitsOf } from "../../adapters/model/profiles.ts";
import { defaultPolicy } from "../../adapters/policy/default-policy.ts";
import { policyFrom } from "../../adapters/policy/read-policy.ts";
import { DEMO_AREA, demoHome } from "../../adapters/simulated/demo-home.ts";
import { builtInSuites, readSuite } from "../eval/suite.ts";
import { createSimulation } from "../simulation.ts";
import { memoryTraces, openTraces } from "../traces/trace-store.ts";
import { replay, replayAll } from "./replay.ts";

const NO_LAMP = "rules:\n  - { name: No lamp, entity: light.floor_lamp, decision: deny }";
const FOR_THE_MODEL = "polish the floor lamp";
const limits = limitsOf("scripted", "normal", "normal");

let folder = "";
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "bridle-replay-"));
});
afterEach(() => rmSync(folder, { recursive: true }));

const open = () => openTraces(folder, { retentionDays: 7, maxMegabytes: 32 });
const answer = (text) => ({ text, finish: "stop", ms: 7 });

const nearest = async () => UNSURE;

/** Picks among the schema's choices in turn, and now and then babbles or fails: no two calls need agree. */
function fickleModel() {
  let calls = 0;
  const model = async ({ schema }) => {
    if (++calls % 7 === 0) throw new Error("The server went away");
    if (calls % 5 === 0) return answer("Sure! Here you go");
    const picks = Object.entries(schema.properties).map(([key, one]) => [key, one.enum?.[calls % one.enum.length]]);
    return answer(JSON.stringify(Object.fromEntries(picks)));
  };
  return { limits: () => limits, lookups: { model, nearest } };
}

async function recordOne(text, parts = {}) {
  const traces = memoryTraces();
  const simulation = createSimulation(demoHome(), { observers: [traces], ...parts });
  const { id } = await simulation.say(text, { areaId: DEMO_AREA });
  return { traces, simulation, trace: await traces.get(id) };
}

test("1,000 recorded requests replay identically from disk", async () => {
  const suites = await Promise.all(builtInSuites().map(readSuite));
  const traces = open();
  const { policy: strict } = await policyFrom(NO_LAMP);
  let [count, now] = [0, Date.now()];
  // Each home lives through many conversations, so states, lessons, schedules and the policy all drift.
  const parts = {
    observers: [traces],
    model: fickleModel(),
    policy: () => (count % 200 < 150 ? defaultPolicy : strict),
  };
  const cases = suites.flatMap((suite) => {
    const homes = Object.entries(suite.homes).map(([id, home]) => [
      id,
      createSimulation(home, { ...parts, lookups: traces.lookups }),
    ]);
    return suite.cases.map((one) => ({ ...one, simulation: new Map(homes).get(one.home) }));
  });
  const [outcomes, sources] = [new Set(), new Set()];
  for (const { simulation, turns, language, area_id } of [...cases, ...cases.toReversed()]) {
    for (const { text } of turns.slice(0, 1000 - count)) {
      now += 3000;
      const { outcome, source } = await simulation.say(text, { language, areaId: area_id, now });
      outcomes.add(outcome);
      sources.add(source);
      if (++count % 50 === 0) await traces.flush();
    }
  }
  await traces.close();
  expect([...outcomes]).toEqual(
    expect.arrayContaining(["done", "answered", "clarify", "confirm", "scheduled", "refused"]),
  );
  expect([...sources]).toEqual(expect.arrayContaining(["rules", "model"]));

  const odd = [];
  const { counts } = await replayAll(open(), { each: (one) => one.status !== "identical" && odd.push(one) });
  expect(odd.slice(0, 2)).toEqual([]);
  expect(counts.identical).toBe(1000);
}, 120_000);

test("a replay decides again on the states of that time, and moves nothing", async () => {
  const { traces, trace, simulation } = await recordOne("dim the living room light by 10 percent");
  await simulation.say("turn off the living room light");
  const changed = vi.fn();
  simulation.home.watch(changed);
  expect(await replay(traces, trace)).toMatchObject({ status: "identical", after: { outcome: "done" }, assumed: [] });
  expect(changed).not.toHaveBeenCalled();
  const tampered = { ...trace, text: "dim the living room light by 20 percent" };
  expect((await replay(traces, tampered)).status).toBe("different");
});

test("another policy shows at the gate, and only for the requests that it touches", async () => {
  const { traces, simulation } = await recordOne("turn on the floor lamp");
  await simulation.say("turn on the desk lamp");
  const { counts, different } = await replayAll(traces, await policyFrom(NO_LAMP));
  expect(counts).toMatchObject({ identical: 1, different: 1 });
  expect(different[0]).toMatchObject({ before: { outcome: "done" }, after: { code: "denied", rule: "owner:No lamp" } });
  const unlike = different[0].stages.filter(({ status }) => status !== "same");
  expect(unlike.map(({ stage, status }) => `${stage} ${status}`)).toEqual(["gate changed", "planner removed"]);
  expect(unlike[0].changes).toContainEqual({ path: "decision", before: "allow", after: "deny" });
});

test("a live model is asked the recorded question, and its other answer shows", async () => {
  const { traces, trace } = await recordOne(FOR_THE_MODEL, { model: fickleModel() });
  expect(trace.source).toBe("model");
  const model = vi.fn(async () => answer("I cannot say"));
  const { stages } = await replay(traces, trace, { model: { limits, lookups: { model } } });
  expect(model.mock.calls[0][0].prompt).toBe(trace.lookups.find(({ need }) => need.name === "model").need.query.prompt);
  expect(stages.find(({ status }) => status !== "same").stage).toBe("model");
});

test("a trace whose home is gone is skipped, not guessed", async () => {
  const traces = open();
  await createSimulation(demoHome(), { observers: [traces] }).say("turn on the floor lamp");
  await traces.close();
  for (const name of readdirSync(folder)) if (name.endsWith(".json")) rmSync(join(folder, name));
  expect((await replayAll(open())).counts).toMatchObject({ skipped: 1, identical: 0 });
});

test("the words that replaced a secret do not pass for a difference", async () => {
  const { traces, trace } = await recordOne("turn on the floor lamp");
  const unlike = { ...trace, text: "turn on the redacted" };
  expect((await replay(traces, unlike)).status).toBe("different");
  expect(await replay(traces, { ...unlike, redacted: true })).toMatchObject({ status: "skipped", reason: "redacted" });
  expect((await replay(traces, { ...trace, redacted: true }, await policyFrom(NO_LAMP))).status).toBe("different");
});

test("a live model that gives the same answer more slowly makes no difference", async () => {
  const taking = (ms) => ({ nearest, model: async () => ({ ...answer('{"action":"none"}'), ms }) });
  const { traces, trace } = await recordOne(FOR_THE_MODEL, { model: { limits: () => limits, lookups: taking(7) } });
  expect(trace.stages.map(({ stage }) => stage)).toContain("model");
  expect((await replay(traces, trace, { model: { limits, lookups: taking(900) } })).status).toBe("identical");
});
