import { once } from "node:events";
import { readFileSync } from "node:fs";
import { pino } from "pino";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { WebSocketServer } from "ws";
import manifest from "../../../package.json";
import { PRESSURES } from "../../core/read/model/lookups.ts";
import { domains } from "../../domains/index.ts";
import { LiveHome } from "../live-home.ts";
import { checkSetUp } from "./checks.ts";
import { HomeAssistant } from "./home-assistant.ts";
import { PROTOCOL } from "./protocol.ts";

// A scripted peer, for the faults that a real Home Assistant cannot be made to show on demand.
let server: WebSocketServer;
let adapter: HomeAssistant;
let received = [];
let scripts = {};
let emit = (_event) => {};
let handle = async (_request) => ({ speech: "Done.", outcome: "done", listening: false });

const step = {
  command: { entityId: "light.desk", action: { type: "turn_on" } },
  domain: "light",
  call: { service: "turn_on", data: {} },
};
const warrant = { id: "r1", execution: true, expiresAt: Infinity };
const nobody = { user_id: null, satellite_id: null, device_id: null, area_id: null };
const request = {
  type: "request",
  request_id: "r1",
  text: "hi",
  language: "en",
  conversation_id: "c",
  ...nobody,
  execution: true,
  may_be_custom: false,
};
const sent = (type) => received.filter((message) => message.type === type);
const execute = (signal = AbortSignal.timeout(200)) => adapter.executor.execute(step, warrant, signal);
const waitFor = (check) => vi.waitFor(check, { timeout: 5000, interval: 10 });
const subscriptions = (count) =>
  waitFor(() => expect([sent("bridle/subscribe").length, adapter.connected]).toEqual([count, true]));

beforeEach(async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval", "setTimeout", "clearTimeout"], shouldAdvanceTime: true });
  [received, scripts] = [[], {}];
  server = new WebSocketServer({ host: "127.0.0.1", port: 0 }).on("connection", (socket) => {
    const send = (message) => socket.send(JSON.stringify(message));
    send({ type: "auth_required" });
    socket.on("message", (frame) => {
      const message = JSON.parse(String(frame));
      const { id, type } = message;
      received.push(message);
      if (type === "auth") return send({ type: "auth_ok" });
      if (type === "bridle/subscribe") emit = (event) => send({ id, type: "event", event });
      const answer = (fields) => send({ id, type: "result", ...fields });
      return scripts[type] ? scripts[type](answer, socket) : answer({ success: true });
    });
  });
  await once(server, "listening");
  const url = `http://127.0.0.1:${server.address().port}`;
  adapter = new HomeAssistant({
    url,
    token: "t",
    version: "1",
    home: new LiveHome(),
    domains,
    log: pino({ level: "silent" }),
  });
  adapter.serve({ handle: (asked) => handle(asked) });
  await subscriptions(1);
});

afterEach(() => {
  adapter.close();
  server.close();
  vi.useRealTimers();
});

test.each([
  ["execution_off", { status: "refused", reason: "execution_off" }],
  ["unauthorized", { status: "refused", reason: "not_permitted" }],
  ["unavailable", { status: "refused", reason: "unreachable" }],
  ["expired", { status: "refused", reason: "expired" }],
  ["service_validation_error", { status: "failed" }],
  ["timeout", { status: "unknown" }],
  ["unknown_error", { status: "unknown" }],
])("a call that ends in %s is reported as such", async (code, result) => {
  scripts["bridle/call"] = (answer) => answer({ success: false, error: { code, message: "No" } });
  expect(await execute()).toMatchObject(result);
});

test("a deleted user is refused a warrant, while a busy bridge may be tried again", async () => {
  const open = (code) => {
    scripts["bridle/open"] = (answer) => answer({ success: false, error: { code, message: "No" } });
    return adapter.authority.open({ conversationId: "c", userId: "gone" });
  };
  expect(await open("unauthorized")).toEqual({ status: "refused", reason: "not_permitted" });
  await expect(open("busy")).rejects.toThrow("No");
});

test("a status of another shape is put down to the bridge's version", async () => {
  expect(await checkSetUp("1", async () => ({ release: 2 }))).toMatchObject([
    { id: "home_assistant", status: "ok" },
    { id: "bridge", status: "fault", fix: expect.stringContaining("install-bridge") },
  ]);
});

test("a call with no answer is unknown, and none is sent once its deadline has passed", async () => {
  scripts["bridle/call"] = () => {};
  expect((await execute()).status).toBe("unknown");
  expect((await execute(AbortSignal.abort())).status).toBe("failed");
  expect(sent("bridle/call")).toHaveLength(1);
});

test("a call cut off by the socket is unknown, and nothing is sent again after reconnecting", async () => {
  scripts["bridle/call"] = (_answer, socket) => socket.terminate();
  expect((await execute()).status).toBe("unknown");
  expect((await execute()).status).toBe("failed");
  expect(await adapter.authority.check(warrant)).toEqual({ status: "refused", reason: "expired" });
  await subscriptions(2);
  expect(sent("bridle/call")).toHaveLength(1);
});

test("a silent connection is given up, and the same instance subscribes again", async () => {
  scripts.ping = () => {};
  await vi.advanceTimersByTimeAsync(20_000);
  await subscriptions(2);
  expect(new Set(sent("bridle/subscribe").map(({ instance }) => instance)).size).toBe(1);
});

test("a message that cannot be read makes it fetch the home afresh", async () => {
  emit({ type: "states", states: "none" });
  await subscriptions(2);
});

test("a slow request is renewed until it is answered, and no longer", async () => {
  let finish = (_reply) => {};
  handle = vi.fn(
    () =>
      new Promise((resolve) => {
        finish = resolve;
      }),
  );
  emit(request);
  await waitFor(() => expect(handle).toHaveBeenCalled());
  await vi.advanceTimersByTimeAsync(3000);
  finish({ speech: "Sure?", outcome: "confirm", listening: true });
  await vi.advanceTimersByTimeAsync(3000);
  await waitFor(() => expect(received.at(-1)).toMatchObject({ type: "bridle/reply", speech: "Sure?", listen: true }));
  expect(sent("bridle/renew")).toHaveLength(2);
});

test("a sentence that the bridge found not to be a custom one costs no round trip", async () => {
  handle = async ({ text, language, ...asker }) => {
    const { match } = await adapter.lookups.recognise({ text, language, customOnly: true }, asker);
    return { speech: String(match), outcome: "done", listening: false };
  };
  emit(request);
  await waitFor(() => expect(sent("bridle/reply")).toMatchObject([{ speech: "undefined" }]));
  expect(sent("bridle/recognise")).toEqual([]);
});

test("the bridge has the same version, protocol and pressure levels, and every word in each language", () => {
  const read = (file) =>
    readFileSync(new URL(`../../../addon/custom_components/bridle/${file}`, import.meta.url), "utf8");
  const keysOf = (value) =>
    typeof value === "string"
      ? value.match(/\{\w+\}/g)
      : Object.entries(value).map(([key, inner]) => [key, keysOf(inner)]);
  const [en, ...others] = ["en", "zh-Hans", "ko"].map((language) => JSON.parse(read(`translations/${language}.json`)));
  expect(JSON.parse(read("manifest.json")).version).toBe(manifest.version);
  expect(read("const.py")).toContain(`PROTOCOL = ${PROTOCOL}\n`);
  expect(JSON.parse(read("const.py").match(/PRESSURE_LEVELS = (.*)/)[1])).toEqual(PRESSURES);
  expect(Object.keys(en.entity.sensor.memory_pressure.state)).toEqual(PRESSURES);
  for (const other of others) expect(keysOf(other)).toEqual(keysOf(en));
});
