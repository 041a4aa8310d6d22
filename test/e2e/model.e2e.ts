import { spawn } from "node:child_process";
import { once } from "node:events";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { createModel } from "../../src/adapters/model/model.ts";
import { availableMemoryMb } from "../../src/adapters/model/system-memory.ts";
import { demoHome } from "../../src/adapters/simulated/demo-home.ts";
import { createSimulation } from "../../src/app/simulation.ts";
import { bridle } from "../support/cli.ts";
import { until } from "../support/home-assistant.ts";
import { RealModelServer } from "../support/model-server.ts";
import { ScriptedModel } from "../support/scripted-model.ts";

const LOOSE = "get the floor lamp glowing";
const PATIENT_MS = 60_000;

async function agentOn(settings) {
  const model = createModel({ profile: "normal", timeoutMs: PATIENT_MS, ...settings }, { info() {}, warn() {} });
  onTestFinished(() => model.close());
  await model.settled();
  const exchanges = [];
  const simulation = createSimulation(demoHome(), { model, observers: [{ finished: (one) => exchanges.push(one) }] });
  return {
    model,
    say: (text, conversationId = "one") => simulation.say(text, { areaId: "living_room", conversationId }),
    lamp: () => simulation.home.stateOf("light.floor_lamp").state,
    stage: (name) => exchanges.at(-1).run.stages.find(({ stage }) => stage === name)?.detail,
    becomes: (state) => until(`the model to be ${state}`, () => model.status().state === state, PATIENT_MS),
  };
}

/** Holds real, written-to memory in another process until the returned function is called. */
async function allocate(megabytes) {
  const script = `globalThis.held = Buffer.alloc(${megabytes} * 2 ** 20, 1); console.log(); process.stdin.resume()`;
  const child = spawn(process.execPath, ["-e", script]);
  onTestFinished(() => void child.kill());
  await once(child.stdout, "data");
  return () => child.kill();
}

describe.each([
  ["Ollama", "ollama"],
  ["llama-server", "openai"],
])("a real model on %s", (_, api) => {
  let server: RealModelServer;
  beforeAll(async () => {
    server = await RealModelServer.start(api, { apiKey: api === "openai" ? "only-for-tests" : undefined });
  });
  afterAll(() => server?.stop());

  test("turns on a lamp for a sentence that the rules miss", async () => {
    expect((await createSimulation(demoHome()).say(LOOSE)).outcome).toBe("refused");
    const { say, lamp, stage } = await agentOn(server.settings);
    expect(await say(LOOSE)).toMatchObject({ outcome: "done", source: "model" });
    expect([lamp(), stage("schema").valid, stage("grounding").grounded]).toEqual(["on", true, true]);
  });

  test("passes the doctor's checks", () => {
    const { stdout } = bridle(["doctor", ...server.flags], { env: { BRIDLE_MODEL_API_KEY: server.apiKey } });
    expect(stdout).toContain("The server keeps the model to a JSON schema.");
  });

  test("that hangs gives a reply at the time-out, holds up no rule, and runs nothing late", async () => {
    const { model, say, lamp } = await agentOn({ ...server.settings, timeoutMs: 2000 });
    server.signal("SIGSTOP");
    onTestFinished(() => server.signal("SIGCONT"));
    const order = [];
    const sentences = [say(LOOSE), say("turn on the kitchen light", "other")];
    await Promise.all(sentences.map(async (reply) => order.push((await reply).code)));
    expect(order).toEqual(["done", "model_failed"]);

    server.signal("SIGCONT");
    // The server takes one request at a time, so once it has answered this one, the abandoned one is over.
    const question = { system: "", prompt: "hi", schema: { const: {} }, maxTokens: 4, timeoutMs: PATIENT_MS };
    await model.lookups.model(question, { speaker: { conversationId: "probe" } });
    expect(lamp()).toBe("off");
  });

  test("that is killed mid-request gives a clear reply, and is used again when it is back", async () => {
    const { say, lamp, becomes } = await agentOn(server.settings);
    server.signal("SIGSTOP");
    const reply = say(LOOSE);
    expect((await say("turn on the kitchen light", "other")).outcome).toBe("done");
    await server.kill();
    expect(await reply).toMatchObject({ outcome: "failed", code: "model_unavailable", calls: [] });
    expect(await say(LOOSE)).toMatchObject({ outcome: "refused", source: "rules" });

    await server.launch();
    await becomes("ready");
    expect(lamp()).toBe("off");
    expect((await say(LOOSE)).source).toBe("model");
  });

  test.runIf(api === "ollama")("shrinks, is unloaded and comes back under real allocation", async () => {
    // The thresholds are moved up to where this machine is, since a test must not use up all of its memory.
    const free = availableMemoryMb();
    const thresholds = { tightMb: free - 900, criticalMb: free - 2100, marginMb: 64, calmMs: 1000, sampleMs: 100 };
    const { model, say, stage, becomes } = await agentOn({ ...server.settings, thresholds });
    const loaded = async () => (await (await fetch(`${server.url}/api/ps`)).json()).models.map((m) => m.context_length);
    expect(await loaded()).toEqual([1536]);

    const releaseFirst = await allocate(1400);
    await until("tight memory", () => model.status().pressure === "tight");
    await becomes("ready");
    expect(await loaded()).toEqual([768]);
    await say("quench the hallway light");
    expect(stage("context")).toMatchObject({ pressure: "tight", fits: true });

    const releaseSecond = await allocate(1600);
    await until("the model to be unloaded", async () => (await loaded()).length === 0);
    expect((await say(LOOSE)).code).toBe("model_unavailable");
    expect((await say("turn on the kitchen light")).outcome).toBe("done");

    releaseFirst();
    releaseSecond();
    await until("the full context", async () => (await loaded())[0] === 1536, PATIENT_MS);
    await becomes("ready");
    expect((await say(LOOSE)).source).toBe("model");
  });
});

test("a server that loops gets the whole ladder, a clear reply, and no request left open", async () => {
  const server = await ScriptedModel.start();
  onTestFinished(() => server.stop());
  const { say } = await agentOn({ model: "scripted", url: server.url });
  server.behaviour = "loop";
  expect(await say(LOOSE)).toMatchObject({ outcome: "failed", code: "model_failed", calls: [] });
  expect(server.questions.slice(1)).toHaveLength(3);
  await until("the requests to end", () => server.open === 0);
});
