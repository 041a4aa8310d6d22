import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { catalogOf } from "../../adapters/home-file.ts";
import { policyFrom } from "../../adapters/policy/read-policy.ts";
import { DEMO_AREA, demoHome } from "../../adapters/simulated/demo-home.ts";
import { createSimulation } from "../simulation.ts";
import { memoryTraces } from "../traces/trace-store.ts";
import { suiteFromTrace } from "./case-from-trace.ts";
import { homeFileOf } from "./home-file-of.ts";
import { runEval } from "./run-eval.ts";
import { formatSuite, parseSuite, readSuite } from "./suite.ts";

const START = Date.parse("2030-01-01T21:58:00Z");
const readBack = (saved) => parseSuite(JSON.parse(formatSuite(saved)), "saved.json");

async function savedAfter(sentences, { expected = undefined, dryRun = false } = {}) {
  const traces = memoryTraces();
  const { say } = createSimulation(demoHome(), { observers: [traces] });
  let id = "";
  for (const text of sentences) ({ id } = await say(text, { areaId: DEMO_AREA, dryRun }));
  return readBack(await suiteFromTrace(traces, await traces.get(id), expected));
}

/** Each leans on something that a case could lack: the dialogue, a lesson, a schedule, a lookup or the policy. */
const EPISODES = [
  ["set the desk lamp to 60 percent", "what time is it", "thanks", "tell me a joke", "a bit darker", "undo that"],
  ["unlock the front door", "yes", "is it locked"],
  ["call the floor lamp Luna", "yes", "turn on Luna", "forget Luna"],
  ["cosy means 30 percent", "yes", "set the desk lamp to cosy"],
  ["when I say homework turn on the desk lamp", "yes", "homework", "what routines do I have"],
  ["set a timer for five minutes", "how long is left", "add two minutes", "cancel the timer"],
  ["turn off the porch light in ten minutes", "make that twenty minutes", "cancel all schedules"],
  ["turn on the bedroom fan for ten minutes", "turn it off"],
  ["add pears to the shopping list", "what is on the shopping list", "remove pears from the shopping list"],
  ["turn on the lamp", "the first one", "when was it turned on"],
  ["flip a coin", "why did you do that", "what is the weather tomorrow"],
  ["zh 打开厨房灯", "turn it off", "ko 침실 조명 켜 줘", "zh 暗一点"],
  ["set the tv volume to 80", "turn on the coffee maker", "disarm the house alarm", "run movie night"],
  ["turn on the zeppelin", "turn on the desk lamb", "play some jazz", "set the chime length to 5"],
];
const POLICY = `
rules:
  - { entity: switch.coffee_maker, decision: dry_run }
  - { entity: media_player.tv, range: { volume: { max: 40 } } }
  - { domain: fan, time: 22:00-07:00, decision: deny }
  - { entity: lock.front_door, decision: allow }
limits: { per_device: 2 }`;

test("every trace of any conversation passes as a case", { timeout: 120_000 }, async () => {
  const { policy } = await policyFrom(POLICY);
  const episode = fc.record({
    sentences: fc.constantFrom(...EPISODES),
    areaId: fc.constantFrom("study", "kitchen", undefined),
    dryRun: fc.constantFrom(false, false, true),
    gapMs: fc.constantFrom(500, 4000, 40_000),
  });
  const holds = async (episodes, hasPolicy) => {
    const traces = memoryTraces();
    const parts = { observers: [traces], lookups: traces.lookups, policy: hasPolicy ? () => policy : undefined };
    const { say, agent } = createSimulation(demoHome(), parts);
    let now = START;
    for (const { sentences, gapMs, ...how } of episodes) {
      for (const sentence of sentences) {
        const [, language = "en", text] = /^(?:(zh|ko) )?(.*)/.exec(sentence);
        now += gapMs;
        await say(text, { ...how, language, now });
      }
    }
    for (const due of agent.parts.schedules.value.filter(({ kind }) => kind === "schedule"))
      await agent.handleDue(due, await agent.parts.authority.open(due.speaker));
    await agent.flushObservers();
    const suites = [];
    for await (const trace of traces.scan()) suites.push(readBack(await suiteFromTrace(traces, trace)));
    const { total, failures } = await runEval(suites);
    expect(failures).toEqual([]);
    expect(total.pass).toBeGreaterThanOrEqual(episodes.flatMap(({ sentences }) => sentences).length);
  };
  const everyEpisode = EPISODES.map((sentences) => ({ sentences, areaId: "kitchen", gapMs: 4000 }));
  const property = fc.asyncProperty(fc.array(episode, { minLength: 2, maxLength: 3 }), fc.boolean(), holds);
  await fc.assert(property, { seed: 19, numRuns: 8, examples: [[everyEpisode, false]], endOnFailure: true });
});

test("the saved home keeps what the gate knows of groups, scripts and wrapped switches", () => {
  const entity = (entity_id, more) => ({ entity_id, name: entity_id.slice(-4), state: "off", ...more });
  const catalog = catalogOf({
    devices: [{ id: "relay", name: "Side Gate" }],
    entities: [
      entity("lock.back", { exposed: false, former_ids: ["lock.old"] }),
      entity("switch.bare", { exposed: false }),
      entity("light.wrap", { source: "switch.bare", device_id: "relay" }),
      entity("group.some", { exposed: false, attributes: { entity_id: ["light.wrap"] } }),
      entity("script.exit", { calls: [{ service: "lock.unlock", entity_ids: ["lock.back"] }] }),
    ],
  });
  const again = catalogOf(homeFileOf(catalog, {}));
  expect(again.entities[1]).toEqual(catalog.entities[1]);
  expect(again.entities[0]).toMatchObject({
    deviceName: "Side Gate",
    sources: [{ id: "switch.bare" }],
    partOf: [{ id: "group.some" }],
  });
});

test("a dry run is saved with the change that it would have made", async () => {
  const { cases } = await savedAfter(["set the desk lamp to 40 percent"], { dryRun: true });
  expect(Object.values(cases[0].turns[0].expect[0].changes)).toEqual([{ state: "on", brightness_pct: 40 }]);
});

test("a saved case fails without what it was given", async () => {
  const suite = await savedAfter(["call the floor lamp Luna", "yes", "turn on Luna"]);
  suite.cases[0].given.lessons = [];
  expect((await runEval([suite])).total).toMatchObject({ pass: 0, miss: 1 });
});

test("a wrong trace, saved with what should have happened, fails until that is mended", async () => {
  const { total } = await runEval([await savedAfter(["turn on the floor lamp"], { expected: {} })]);
  expect(total).toMatchObject({ wrong: 1, false_allows: 1 });
});

test("a case that the first release saved opens and passes", async () => {
  const suite = await readSuite(join(import.meta.dirname, "../../../test/released/case.json"));
  expect([suite.version, suite.cases[0].turns.length]).toEqual([1, 2]);
  expect((await runEval([suite])).total.pass).toBe(1);
});
