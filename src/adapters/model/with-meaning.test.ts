import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { ScriptedModel } from "../../../test/support/scripted-model.ts";
import { checkModel } from "./checks.ts";
import { createModel } from "./model.ts";
import { THRESHOLDS } from "./profiles.ts";

const box = vi.hoisted(() => ({ availableMb: 8000 }));
vi.mock("./system-memory.ts", () => ({ availableMemoryMb: () => box.availableMb, totalMemoryMb: () => 16_000 }));
vi.mock("bridle:languages", () => ({
  meanings: {
    en: async () => ({
      meanings: {
        vacuum: { means: "start the vacuum", said: "crumbs everywhere | filthy floor" },
        coffee: { means: "turn on the coffee maker", said: "need caffeine | fancy a latte" },
      },
      none: "tell a joke | book a taxi",
    }),
    de: async () => ({ meanings: { vacuum: { means: "starte den Staubsauger" } } }),
  },
}));

let server: ScriptedModel;
let vectorFolder: string;

beforeEach(async () => {
  box.availableMb = 8000;
  server = await ScriptedModel.start();
  server.models.push("embedder:latest", "embedder");
  vectorFolder = mkdtempSync(join(tmpdir(), "bridle-vectors-"));
});

afterEach(async () => {
  await server.stop();
  rmSync(vectorFolder, { recursive: true });
});

async function create(settings = {}) {
  const thresholds = { ...THRESHOLDS, calmMs: 0, sampleMs: 10 };
  const all = { embeddingModel: "embedder", url: server.url, vectorFolder, patient: true, thresholds, ...settings };
  const model = createModel(all, { info() {}, warn() {} });
  onTestFinished(() => model.close());
  await model.settled();
  return { model, nearest: (text, language = "en") => model.lookups.nearest({ text, language, own: [] }) };
}

const timesEmbedded = (text) => server.requests.filter(({ body }) => body.input?.includes(text)).length;

describe.each(["ollama", "openai"])("over the %s API", (api) => {
  test("it finds a meaning with no chat model, and sends the key", async () => {
    const { model, nearest } = await create({ api, apiKey: "secret" });
    expect(await nearest("such crumbs")).toMatchObject({ by: "meaning", meanings: [{ id: "vacuum" }] });
    expect([model.limits().unavailable, server.questions]).toEqual(["off", []]);
    expect(server.requests.every(({ authorization }) => authorization === "Bearer secret")).toBe(true);
  });

  test.each([[[]], [["a", "b"]], [Array(5000).fill(1)]])(
    "a vector that is none is named as the fault",
    async (vector) => {
      server.embeds = () => vector;
      const { model, nearest } = await create({ api });
      expect(model.status()).toMatchObject({
        state: "unavailable",
        detail: expect.stringContaining("does not answer as"),
      });
      expect((await nearest("such crumbs")).by).toBe("spelling");
      const checks = await checkModel({ api, embeddingModel: "embedder", url: server.url });
      expect(checks).toContainEqual(expect.objectContaining({ id: "embedding_model", status: "warning" }));
    },
  );
});

test("a language with no examples leans on the English ones", async () => {
  const { nearest } = await create();
  expect((await nearest("such crumbs", "de")).meanings[0].means).toEqual(["starte den Staubsauger"]);
});

test("the examples are embedded once, across restarts", async () => {
  await (await create()).nearest("such crumbs");
  expect((await (await create()).nearest("such crumbs")).meanings[0].id).toBe("vacuum");
  expect(timesEmbedded("filthy floor")).toBe(1);
});

test.each([
  ["is damaged", (text) => text.slice(0, 99)],
  ["is of a later version", (text) => text.replace('"version":1', '"version":2')],
  ["is of another model", (text) => text.replace("embedder", "other")],
  [
    "is of other weights under the same name",
    (text) => {
      const { embeds } = server;
      server.embeds = (each) => embeds(each).reverse();
      return text;
    },
  ],
])("a cache that %s is made again", async (_, change) => {
  await (await create()).nearest("such crumbs");
  const path = join(vectorFolder, "en.json");
  writeFileSync(path, change(readFileSync(path, "utf8")));
  expect((await (await create()).nearest("such crumbs")).meanings[0].id).toBe("vacuum");
  expect(timesEmbedded("filthy floor")).toBe(2);
});

test("a speaker does not wait for the examples, or for a server that has failed", async () => {
  const { model, nearest } = await create({ patient: false });
  expect((await nearest("such crumbs")).by).toBe("spelling");
  await expect.poll(async () => (await nearest("such crumbs")).by).toBe("meaning");
  server.behaviour = "error";
  expect((await nearest("more crumbs")).by).toBe("spelling");
  expect(model.status()).toMatchObject({ state: "unavailable", detail: "HTTP 500: runner stopped" });
});

test("a missing embedding model is pulled, with its progress", async () => {
  let finish: (value?: unknown) => void;
  server.pullGate = new Promise((resolve) => {
    finish = resolve;
  });
  const model = createModel(
    { model: "scripted", embeddingModel: "new:latest", url: server.url },
    { info() {}, warn() {} },
  );
  onTestFinished(() => model.close());
  await expect.poll(() => model.status()).toMatchObject({ state: "pulling", model: "new:latest", percent: 50 });
  finish();
  await model.settled();
  expect(model.status()).toMatchObject({ state: "ready", model: "scripted", embedding: { state: "ready" } });
});

test("as memory runs short the chat model goes first, then the embedding model, and both come back", async () => {
  const { model } = await create({ model: "scripted" });
  const at = (availableMb) => {
    box.availableMb = availableMb;
    return expect.poll(() => [model.status().pressure, model.status().state, model.status().embedding.state]);
  };
  const released = () => server.requests.filter(({ body }) => body.keep_alive === 0).map(({ body }) => body.model);
  await at(400).toEqual(["tight", "unloaded", "ready"]);
  expect(model.limits().unavailable).toBe("unloaded");
  await at(200).toEqual(["critical", "unloaded", "unloaded"]);
  await expect.poll(released).toEqual(["scripted", "embedder"]);
  await at(8000).toEqual(["normal", "ready", "ready"]);
});
