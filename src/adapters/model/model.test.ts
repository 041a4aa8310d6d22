import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { ScriptedModel } from "../../../test/support/scripted-model.ts";
import { WARM_UP } from "../../core/read/model/question.ts";
import { checkModel, describeModel } from "./checks.ts";
import { createModel } from "./model.ts";
import { THRESHOLDS } from "./profiles.ts";

const box = vi.hoisted(() => ({ availableMb: 8000, hostsModel: true }));
vi.mock("./system-memory.ts", () => ({ availableMemoryMb: () => box.availableMb, totalMemoryMb: () => 16_000 }));
vi.mock("./address.ts", async (original) => ({ ...(await original()), isOnThisBox: () => box.hostsModel }));

let server: ScriptedModel;
let model: ReturnType<typeof createModel>;
let logged: string[];

function create(settings = {}) {
  const record = (message) => logged.push(message);
  const thresholds = { ...THRESHOLDS, calmMs: 0, sampleMs: 10 };
  model = createModel({ model: "scripted", url: server.url, thresholds, ...settings }, { info: record, warn: record });
  return model.settled();
}

async function serving(handler: RequestListener): Promise<string> {
  const other = createServer(handler).listen(0, "127.0.0.1");
  onTestFinished(() => void other.close());
  await once(other, "listening");
  return `http://127.0.0.1:${other.address().port}`;
}

const ask = (timeoutMs = 5000) => model.lookups.model({ ...WARM_UP, timeoutMs }, { speaker: { conversationId: "c" } });
const becomes = (state) => expect.poll(() => model.status().state, { timeout: 5000, interval: 10 }).toBe(state);

beforeEach(async () => {
  Object.assign(box, { availableMb: 8000, hostsModel: true });
  logged = [];
  server = await ScriptedModel.start();
});

afterEach(async () => {
  vi.useRealTimers();
  await model?.close();
  await server.stop();
});

describe.each(["ollama", "openai"])("over the %s API", (api) => {
  test("it preloads, sends the key and the schema, turns thinking off, and stops at the end of the object", async () => {
    await create({ api, apiKey: "secret" });
    expect(server.questions).toHaveLength(1);
    server.behaviour = () => '{"action":"none"}';
    expect(await ask()).toMatchObject({ text: '{"action":"none"}', finish: "stop" });
    expect(server.requests.every(({ authorization }) => authorization === "Bearer secret")).toBe(true);
    expect(server.questions[1]).toMatchObject(
      api === "ollama"
        ? { think: false, truncate: false, format: WARM_UP.schema, options: { num_ctx: 1536 } }
        : {
            chat_template_kwargs: { enable_thinking: false },
            reasoning_effort: "none",
            response_format: { json_schema: { schema: WARM_UP.schema } },
          },
    );
  });

  test.each([
    ["hang", "timeout", 100],
    ["loop", "loop", 5000],
  ])("a server that does %s has its request cancelled", async (behaviour, finish, timeoutMs) => {
    await create({ api });
    server.behaviour = behaviour;
    expect(await ask(timeoutMs)).toMatchObject({ finish });
    // Over /v1, the one that stays open is Bridle's own request to load the model again.
    await expect.poll(() => server.open).toBe(api === "openai" && behaviour === "hang" ? 1 : 0);
    await model.close();
    await expect.poll(() => server.open).toBe(0);
  });

  test("a model that was dropped, and loads more slowly than the time-out, comes back", async () => {
    await create({ api });
    server.loadMs = 700;
    expect(await ask(100)).toMatchObject({ finish: "timeout" });
    await expect.poll(() => server.loadMs, { timeout: 5000 }).toBe(0);
    await expect.poll(() => server.questions).toHaveLength(3);
    expect(await ask()).toMatchObject({ finish: "stop" });
  });

  test.each([
    ["model list", /tags|models/, 200, "x", "larger than 256 KiB"],
    ["error", /./, 500, "oops ", "HTTP 500: oops oops"],
    ["line of an answer", /chat/, 200, "data: x", "larger than 256 KiB"],
    ["run of empty pieces", /chat/, 200, api === "ollama" ? '{"message":{}}\n' : "data: x\n", "larger than 256 KiB"],
    ...(api === "ollama" ? [["line of a download", /pull/, 200, "x", "larger than 256 KiB"]] : []),
  ])("an endless %s is cut off, with the cause", async (_, path, status, text, cause) => {
    const models = path.test("pull") ? [] : [{ name: "scripted", id: "scripted" }];
    let flowing = 0;
    const url = await serving(({ url }, response) => {
      if (!path.test(url)) return response.end(JSON.stringify({ models, data: models }));
      flowing++;
      const flow = () => response.write(text.repeat(100_000));
      response.on("close", () => flowing--).on("drain", flow);
      response.writeHead(status);
      return flow();
    });
    await create({ api, url });
    expect(model.status()).toMatchObject({ state: "unavailable", detail: expect.stringContaining(cause) });
    await expect.poll(() => flowing).toBe(0);
  });

  test("a connection lost mid-answer is an outage", async () => {
    await create({ api });
    server.behaviour = "drop";
    await expect(ask()).rejects.toThrow();
    expect(model.limits().unavailable).toBe("unavailable");
  });

  test.each([
    [200, "{}", "does not answer as"],
    [200, "<html>", "does not answer as"],
    [502, "Bad\nGateway", "HTTP 502: Bad Gateway"],
  ])("a server of another kind (%i %j) is named as such, and nothing is printed", async (status, body, cause) => {
    const printed = vi.spyOn(console, "log");
    await create({ api, url: await serving((_, response) => response.writeHead(status).end(body)) });
    expect(model.status()).toMatchObject({ state: "unavailable", detail: expect.stringContaining(cause) });
    expect(printed).not.toHaveBeenCalled();
  });

  test("the doctor tells a server that enforces the schema from one that does not", async () => {
    const verdicts = async () => (await checkModel({ model: "scripted", url: server.url, api })).map((c) => c.status);
    expect(await verdicts()).toEqual(["ok", "ok", "fault", "ok"]);
    server.behaviour = () => '{"canary":"k7"}';
    expect(await verdicts()).toEqual(["ok", "ok", "ok", "ok"]);
  });
});

test("a server that refuses reasoning_effort is asked without it from then on", async () => {
  server.refuses = "reasoning_effort";
  await create({ api: "openai" });
  expect(await ask()).toMatchObject({ finish: "stop" });
  expect(server.questions.map((question) => question.reasoning_effort)).toEqual(["none", undefined, undefined]);
});

test("every request that can load the model has the same shift and context, so that none reloads it", async () => {
  await create();
  server.behaviour = "hang";
  await ask(50);
  await expect.poll(() => server.requests.at(-1).body.prompt).toBe("");
  await model.close();
  const sent = server.requests.flatMap(({ body }) => (body.model ? [[body.shift, body.options.num_ctx]] : []));
  expect(sent).toEqual(Array(4).fill([false, 1536]));
});

test("a download's progress may add up to more than the limit of a reply", async () => {
  const progress = `${JSON.stringify({ status: "pulling", total: 10, completed: 5 })}\n`.repeat(20_000);
  const replies = { "/api/tags": '{"models":[]}', "/api/pull": `${progress}{"status":"success"}\n` };
  await create({ url: await serving(({ url }, response) => response.end(replies[url] ?? '{"done":true}\n')) });
  expect(model.status().state).toBe("ready");
});

test("MiniCPM5 gets a raw prompt that starts with <s> and ends with an empty think block", async () => {
  server.models = ["openbmb/minicpm5:latest"];
  await create({ model: "openbmb/minicpm5" });
  expect(server.questions[0]).toMatchObject({ raw: true, format: WARM_UP.schema });
  expect(server.questions[0].prompt).toMatch(/^<s><\|im_start\|>system\n.*assistant\n<think>\n\n<\/think>\n\n$/s);
  expect(model.status().state).toBe("ready");
});

test("a missing model is pulled, with progress in the status, the checklist and the log", async () => {
  let finishPull = () => {};
  server.models = [];
  server.pullGate = new Promise<void>((resolve) => {
    finishPull = resolve;
  });
  create();
  await expect.poll(() => model.status()).toMatchObject({ state: "pulling", percent: 50 });
  expect(model.checks()[0].detail).toContain("50%");
  await expect(ask()).rejects.toThrow("pulling");
  finishPull();
  await becomes("ready");
  expect(logged.join()).toMatch(/50%.*100%.*ready/);
});

test("with no server it says so once, and picks the server up when it appears", async () => {
  await server.stop();
  await create();
  expect(model.limits().unavailable).toBeUndefined();
  await expect(ask()).rejects.toThrow("ECONNREFUSED");
  expect(model.limits().unavailable).toBe("unavailable");
  expect(await checkModel({ model: "scripted", url: server.url })).toMatchObject([
    { id: "model_server", status: "fault", fix: expect.stringContaining("model_url") },
    { id: "memory" },
  ]);
  server = await ScriptedModel.start(Number(new URL(server.url).port));
  await becomes("ready");
  expect(model.limits().unavailable).toBeUndefined();
  expect(logged.filter((line) => line.includes("Going on without it"))).toHaveLength(1);
});

test("one request runs at a time, two wait, and the next is turned away", async () => {
  await create();
  server.behaviour = "hang";
  const [first, second, third] = [ask(400), ask(100), ask(100)];
  await expect(ask()).rejects.toThrow(/capacity/);
  expect((await Promise.all([first, second, third])).map(({ finish }) => finish)).toEqual(Array(3).fill("timeout"));
  await expect.poll(() => server.open).toBe(0);
  // The two that timed out while waiting were never sent.
  expect(server.questions).toHaveLength(2);
});

test("three failures in a row rest the server for 30 seconds", async () => {
  await create();
  server.behaviour = "error";
  for (let count = 0; count < 3; count++) await expect(ask()).rejects.toThrow("runner stopped");
  await expect(ask()).rejects.toThrow("resting");
  expect(server.questions).toHaveLength(4);
  server.behaviour = () => "{}";
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 30_001 });
  expect(model.limits().unavailable).toBeUndefined();
  expect(await ask()).toMatchObject({ finish: "stop" });
});

test("pressure shrinks the context, then unloads the model, which comes back by itself", async () => {
  await create();
  box.availableMb = 400;
  await expect.poll(() => server.questions.at(-1).options.num_ctx).toBe(768);
  box.availableMb = 200;
  await expect.poll(() => server.requests.at(-1).body.keep_alive).toBe(0);
  await expect(ask()).rejects.toThrow("unloaded");
  box.availableMb = 4000;
  await becomes("ready");
  expect(server.questions.map(({ options }) => options.num_ctx)).toEqual([1536, 768, 1536]);
});

test("a model that uses up the memory while it loads is not tried again until there is more", async () => {
  box.availableMb = 900;
  server.behaviour = "hang";
  create();
  await expect.poll(() => server.open).toBe(1);
  box.availableMb = 200;
  await becomes("unloaded");
  box.availableMb = 900;
  expect(model.limits().pressure).toBe("critical");
  box.availableMb = 2000;
  expect(model.limits().pressure).toBe("normal");
});

test("a server on another machine is not throttled for this one's memory", async () => {
  Object.assign(box, { availableMb: 100, hostsModel: false });
  await create();
  expect(model.limits()).toMatchObject({ pressure: "critical", contextTokens: 1536, lessonsInPrompt: true });
  expect(await ask()).toMatchObject({ finish: "stop" });
});

test("with no model, a sentence still brings the level up to date", async () => {
  await create({ model: undefined });
  const levels = [];
  model.watch(({ pressure }) => levels.push(pressure));
  vi.useFakeTimers({ toFake: ["performance"] });
  for (const availableMb of [8000, 400, 400, 8000]) {
    vi.advanceTimersByTime(5000);
    box.availableMb = availableMb;
    model.limits();
  }
  expect(levels).toEqual(["tight", "normal"]);
});

test("a server that was neither named nor ever found is no fault, and the check says how to choose rules alone", async () => {
  const unnamed = { model: "scripted" };
  await create({ url: await serving((request) => request.socket.destroy()) });
  const fix = expect.stringContaining("To choose rules alone, set use_model to off");
  expect(describeModel(unnamed, model.status())).toMatchObject({ status: "ok", cause: "absent", fix });
  expect(model.checks()[0]).toMatchObject({ status: "fault", fix });

  await model.close();
  server.behaviour = "error";
  await create();
  expect(describeModel(unnamed, model.status()).status).toBe("warning");
});
