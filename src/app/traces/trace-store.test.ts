import { appendFileSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { guardedHome, policyOf } from "../../../test/support/guarded-home.ts";
import { DEMO_AREA, demoHome } from "../../adapters/simulated/demo-home.ts";
import { createSimulation } from "../simulation.ts";
import { memoryTraces, openTraces, TraceStore } from "./trace-store.ts";

let root = "";
let folder = "";
beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), "bridle-traces-"));
  folder = join(root, "traces");
});
afterEach(() => {
  vi.useRealTimers();
  rmSync(root, { recursive: true });
});

const open = (settings = {}) => openTraces(folder, { retentionDays: 7, maxMegabytes: 8, ...settings });
const stored = () => readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));
const texts = async (traces, query) => (await traces.list(query)).map(({ text }) => text);

function speakTo(traces) {
  const simulation = createSimulation(demoHome(), { observers: [traces] });
  return (text, more) => simulation.say(text, { areaId: DEMO_AREA, ...more });
}

test("a command's trace has its stages, rule, plan, result and read-back, after a restart too", async () => {
  const traces = open();
  const { id } = await speakTo(traces)("turn on the floor lamp");
  await traces.close();
  const trace = await open().get(id);
  expect(trace).toMatchObject({ version: 1, outcome: "done", room: "Living Room", decidedBy: "gate" });
  expect(trace.rule).toMatch(/^default/);
  expect(trace.stages.map(({ stage }) => stage)).toEqual(
    expect.arrayContaining(["guard", "rules", "registry", "gate", "planner", "executor"]),
  );
  expect(trace.decision.plan.steps).toHaveLength(1);
  expect(trace.steps[0].result).toEqual({ status: "done" });
  expect(trace.checks).toEqual([expect.objectContaining({ reached: true })]);
  expect(await traces.startingWith(trace.id.slice(0, 8), 2)).toEqual([trace]);
});

test.each([
  ["", "guard", "empty_input"],
  ["don't turn on the floor lamp", "rules", "negated"],
  ["set the floor lamp to 300 percent", "registry", "out_of_range"],
  ["disarm the alarm", "gate", "denied"],
])("a refusal of '%s' names its layer and reason", async (text, layer, reason) => {
  const traces = memoryTraces();
  const { id } = await speakTo(traces)(text);
  expect((await traces.get(id)).failure).toEqual({ layer, reason });
});

test("lists, filters, searches and pages, newest first, and tells subscribers", async () => {
  const traces = open();
  const heard = [];
  const stop = traces.subscribe(({ text }) => heard.push(text));
  const say = speakTo(traces);
  await say("turn on the floor lamp");
  const { id } = await say("disarm the alarm");
  stop();
  await say("turn off the floor lamp");
  expect(heard).toEqual(["turn on the floor lamp", "disarm the alarm"]);
  expect(await texts(traces, { limit: 1 })).toEqual(["turn off the floor lamp"]);
  expect(await texts(traces, { outcome: "refused" })).toEqual(["disarm the alarm"]);
  expect(await texts(traces, { search: "LAMP off" })).toEqual(["turn off the floor lamp"]);
  expect(await texts(traces, { before: id })).toEqual(["turn on the floor lamp"]);
});

test("nothing is written during a turn; turns are written together, and the home once", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const traces = open();
  const say = speakTo(traces);
  await say("turn on the floor lamp");
  await say("turn off the floor lamp");
  expect(existsSync(folder)).toBe(false);
  vi.advanceTimersByTime(5000);
  vi.useRealTimers();
  await vi.waitFor(async () => expect(await open().list()).toHaveLength(2));
  await traces.close();
  expect(stored().filter((text) => text.includes('"areas"'))).toHaveLength(1);
});

test("torn lines and other formats are passed over", async () => {
  const traces = open();
  await speakTo(traces)("turn on the floor lamp");
  await traces.close();
  const segment = readdirSync(folder).find((name) => name.endsWith(".jsonl"));
  appendFileSync(join(folder, segment), '{"version":2,"id":"later"}\nnull\n{"version":1,"id":"to');
  expect(await texts(open())).toEqual(["turn on the floor lamp"]);
});

test("no secret reaches the disk", async () => {
  const traces = open({ secrets: ["the-api-token-0123"] });
  const say = speakTo(traces);
  await say("disarm the alarm with code 48213377");
  await say("turn on the-api-token-0123");
  await say("my wifi password is Tr0ub4dor&3");
  await traces.close();
  expect(stored().join()).not.toMatch(/48213377|0123\b.{0,3}token|token.0123|tr0ub4dor/i);
  expect(await texts(traces, { search: "disarm code" })).toEqual(["disarm the alarm with code redacted"]);
});

test("a disk that takes nothing costs traces and not control, warns once, and is used again when it can be", async () => {
  writeFileSync(folder, "in the way");
  const log = { warn: vi.fn() };
  const traces = open({ log, bufferBytes: 0 });
  const say = speakTo(traces);
  expect((await say("turn on the floor lamp")).outcome).toBe("done");
  expect((await say("turn off the floor lamp")).outcome).toBe("done");
  await traces.flush();
  expect(log.warn).toHaveBeenCalledOnce();
  expect([traces.check().status, traces.lost > 0]).toEqual(["warning", true]);
  rmSync(folder);
  await say("disarm the alarm");
  expect(await texts(traces)).toEqual(["disarm the alarm"]);
  expect(traces.check().status).toBe("ok");
});

test("a disk that hangs holds up no reply, and what waits for it is bounded", async () => {
  const traces = new TraceStore({ append: () => new Promise(() => {}) }, { retentionDays: 1 });
  const say = speakTo(traces);
  for (let turn = 0; turn < 300; turn++) expect((await say("x".repeat(5000))).code).toBe("too_long");
  expect(traces.lost).toBeGreaterThan(0);
  expect(traces.check().detail).toContain("not keeping up");
});

test("erasing takes what is written and what is waiting", async () => {
  const traces = open();
  const say = speakTo(traces);
  await say("turn on the floor lamp");
  await traces.flush();
  await say("turn off the floor lamp");
  await traces.erase();
  await traces.close();
  expect(stored()).toEqual([]);
});

test("switching traces off records nothing and removes the old ones", async () => {
  const before = open();
  await speakTo(before)("turn on the floor lamp");
  await before.close();
  const off = open({ retentionDays: 0 });
  await off.maintain();
  await speakTo(off)("turn off the floor lamp");
  await off.close();
  expect(stored()).toEqual([]);
});

test("traces come of age while nobody speaks", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date", "performance"] });
  const traces = open({ retentionDays: 1 });
  await speakTo(traces)("turn on the floor lamp");
  await traces.flush();
  vi.advanceTimersByTime(86_400_000);
  await traces.close();
  expect(stored()).toEqual([]);
});

test("the past request is the asker's own", async () => {
  const traces = memoryTraces();
  const { agent } = createSimulation(demoHome(), { observers: [traces] });
  const ask = (text, speaker) => agent.handle({ text, language: "en", speaker });
  await ask("disarm the alarm", { conversationId: "a", userId: "ann" });
  await ask("turn on the floor lamp", { conversationId: "b", satelliteId: "hall" });
  await agent.flushObservers();
  const past = (asker) => traces.lookups.past_request({ conversationId: "new", ...asker });
  expect(await past({ userId: "ann" })).toMatchObject({
    text: "disarm the alarm",
    code: "denied",
    rule: expect.any(String),
  });
  expect(await past({ satelliteId: "hall" })).toMatchObject({ outcome: "done" });
  expect(await past({ conversationId: "a", userId: "bob" })).toBeNull();
  expect(await past({})).toBeNull();
});

test("the store in memory keeps only the newest", async () => {
  const traces = memoryTraces(2);
  const say = speakTo(traces);
  for (const text of ["one", "two", "three"]) await say(text);
  expect(await texts(traces)).toEqual(["three", "two"]);
});

test.each([
  ["allow", "owner:lighting"],
  ["deny", "owner:darkening"],
])("a duration whose end meets %s is put down to %s", async (decision, rule) => {
  const policy = policyOf(`rules:
    - { name: lighting, domain: light, action: turn_on, decision: allow }
    - { name: darkening, domain: light, action: turn_off, decision: ${decision} }`);
  const traces = memoryTraces();
  const { agent } = createSimulation(guardedHome, { observers: [traces], policy: () => policy });
  const speaker = { conversationId: "a" };
  await agent.handle({ text: "turn on the porch light for ten minutes", language: "en", speaker });
  await agent.flushObservers();
  expect(await traces.list()).toMatchObject([{ rule }]);
});

test("a rename in a large home stores little, and each trace gets its own home back", async () => {
  const entities = Array.from({ length: 600 }, (_, index) => ({
    entity_id: `light.lamp_${index}`,
    name: `Lamp ${index}`,
    state: "off",
  }));
  const traces = open();
  const { home, say } = createSimulation({ entities }, { observers: [traces] });
  const seen = new Map();
  const sizes = [];
  for (let round = 0; round < 55; round++) {
    const { contents } = home.catalog;
    seen.set((await say("is lamp 3 on")).id, contents);
    await traces.flush();
    sizes.push((await traces.status()).bytes);
    const renamed = contents.entities.with(round * 7 + 10, {
      ...contents.entities[round * 7 + 10],
      name: `New ${round}`,
    });
    const areas = round > 40 ? [{ id: "den", name: "Den", aliases: [] }] : [];
    home.declare("simulated", { ...contents, areas, entities: round === 20 ? renamed.slice(1) : renamed });
  }
  expect(sizes[1] - sizes[0]).toBeLessThan(sizes[0] / 10);
  expect(sizes.at(-1)).toBeLessThan(sizes[0] * 8);
  for (const [id, contents] of seen) {
    const { basis } = await traces.get(id);
    expect(JSON.stringify((await traces.context("home", basis.hashes.home)).catalog)).toBe(JSON.stringify(contents));
  }
  await traces.close();
}, 30_000);
