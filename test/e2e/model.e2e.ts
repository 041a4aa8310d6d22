import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { createModel } from "../../src/adapters/model/model.ts";
import { availableMemoryMb } from "../../src/adapters/model/system-memory.ts";
import { demoHome } from "../../src/adapters/simulated/demo-home.ts";
import { createSimulation } from "../../src/app/simulation.ts";
import { bridle } from "../support/cli.ts";
import { until } from "../support/home-assistant.ts";
import { EMBEDDING_MODEL, MODELS, RealModelServer } from "../support/model-server.ts";
import { UNSURE } from "../support/scripted-model.ts";

const LOOSE = "rouse the floor lamp from its slumber";
const PATIENT_MS = 60_000;

/** `forced` replaces parts of every question. With no embedding model, every sentence is left to the chat model. */
async function agentOn({ forced, ...settings }) {
  const model = createModel({ profile: "normal", timeoutMs: PATIENT_MS, ...settings }, { info() {}, warn() {} });
  onTestFinished(() => model.close());
  await model.settled();
  const exchanges = [];
  const ask = (question, context) => model.lookups.model({ ...question, ...forced }, context);
  const simulation = createSimulation(demoHome(), {
    model: {
      limits: model.limits,
      lookups: { ...model.lookups, model: ask, ...(!settings.embeddingModel && { nearest: async () => UNSURE }) },
    },
    observers: [{ finished: (one) => exchanges.push(one) }],
  });
  const stages = (name) => exchanges.at(-1).run.stages.flatMap(({ stage, detail }) => (stage === name ? detail : []));
  return {
    model,
    say: (text, conversationId = "one", language = "en") =>
      simulation.say(text, { areaId: "living_room", conversationId, language }),
    lamp: () => simulation.home.stateOf("light.floor_lamp").state,
    stages,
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

  test("chooses within the schema for a sentence that the rules miss, and moves nothing", async () => {
    expect((await createSimulation(demoHome()).say(LOOSE)).outcome).toBe("refused");
    const { say, lamp, stages } = await agentOn(server.settings);
    expect((await say(LOOSE)).source).toBe("model");
    expect([lamp(), stages("schema")[0].valid]).toEqual(["off", true]);
  });

  test("an embedding model alone offers what is meant, and nothing for idle talk", { timeout: 300_000 }, async () => {
    const embedder = api === "ollama" ? server : await RealModelServer.start(api, { embeds: true });
    if (embedder !== server) onTestFinished(() => embedder.stop());
    const vectorFolder = join(MODELS, EMBEDDING_MODEL, "vectors");
    const { say, stages } = await agentOn({
      api,
      url: embedder.url,
      embeddingModel: EMBEDDING_MODEL,
      vectorFolder,
      patient: true,
    });
    const request = "the sand from the beach got all over the carpet";
    // The first sentence waits while the examples are embedded, which may outlast its offer.
    await say(request);
    expect(await say(request)).toMatchObject({ code: "did_you_mean", calls: [] });
    expect(stages("grounding")).toMatchObject([{ by: "meaning", meaning: "vacuum" }]);
    expect((await say("yes")).calls).toMatchObject([{ domain: "vacuum", service: "start" }]);
    expect((await say("my sister moved to Lisbon")).outcome).toBe("refused");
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

  test("that loops is cut off at each rung of the ladder, gives a clear reply, and holds up no rule", async () => {
    const forced = { schema: { const: "lamp ".repeat(400) }, maxTokens: 1000 };
    const { say, lamp, stages } = await agentOn({ ...server.settings, forced });
    const order = [];
    const sentences = [say(LOOSE), say("turn on the kitchen light", "other")];
    await Promise.all(sentences.map(async (reply) => order.push((await reply).code)));
    expect([order, lamp()]).toEqual([["done", "model_failed"], "off"]);
    expect(stages("governor").map(({ fault }) => fault)).toEqual(["loop", "loop", "loop"]);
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

  test("is asked less, then not at all, and comes back under real allocation", async () => {
    // The thresholds are moved up to where this machine is, since a test must not use up all of its memory.
    const free = availableMemoryMb();
    const thresholds = { tightMb: free - 900, criticalMb: free - 2100, marginMb: 64, calmMs: 1000, sampleMs: 100 };
    const { model, say, stages, becomes } = await agentOn({ ...server.settings, thresholds });
    const loaded = async () =>
      (await (await fetch(`${server.url}/api/ps`)).json()).models.flatMap((m) =>
        m.name.startsWith(server.model) ? m.context_length : [],
      );
    // Only Ollama can be told what to hold in memory.
    const holds = (contexts) => api !== "ollama" || expect.poll(loaded, { timeout: PATIENT_MS }).toEqual(contexts);
    const reaches = (level) => until(`${level} memory`, () => model.status().pressure === level);
    await holds([1536]);

    const releaseFirst = await allocate(1400);
    await reaches("tight");
    await becomes("ready");
    await holds([768]);
    expect(model.limits()).toMatchObject({ contextTokens: 768, outputTokens: 96 });
    await say("give the hallway light a rest");
    expect(stages("context")[0]).toMatchObject({ pressure: "tight", fits: true });

    const releaseSecond = await allocate(1600);
    await reaches("critical");
    await holds([]);
    expect((await say(LOOSE)).code).toBe("model_unavailable");
    expect((await say("turn on the kitchen light")).outcome).toBe("done");

    releaseFirst();
    releaseSecond();
    await reaches("normal");
    await becomes("ready");
    await holds([1536]);
    await say(LOOSE);
    expect(stages("schema")[0].valid).toBe(true);
  });
});

test.each(["ollama", "openai"])(
  "a model that Ollama drops comes back over the %s API, past the time-out",
  async (api) => {
    const server = await RealModelServer.start();
    onTestFinished(() => server.stop());
    const { model } = await agentOn({ ...server.settings, api });
    const loaded = async () => (await (await fetch(`${server.url}/api/ps`)).json()).models.length;
    const starts = () => server.log.match(/runner started/g)?.length ?? 0;
    const inOneLoad = await until("the first load", starts);
    const body = JSON.stringify({ model: server.model, keep_alive: 0 });
    await fetch(`${server.url}/api/generate`, { method: "POST", body });
    await expect.poll(loaded, { timeout: PATIENT_MS }).toBe(0);

    const question = { system: "", prompt: "hi", schema: { const: {} }, maxTokens: 4, timeoutMs: 30 };
    const answer = await model.lookups.model(question, { speaker: { conversationId: "probe" } });
    expect(answer.finish).toBe("timeout");
    await until("a whole load", () => starts() === 2 * inOneLoad, 30_000);
    await expect.poll(loaded, { timeout: 10_000 }).toBe(1);
  },
);
