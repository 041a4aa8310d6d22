import { once } from "node:events";
import { pino } from "pino";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocketServer } from "ws";
import { domains } from "../../domains/index.ts";
import { LiveHome } from "../live-home.ts";
import { HomeAssistant } from "./home-assistant.ts";

const STATUS = { version: "1", protocol: 1, addon_version: "1", execution: true, exposed_entities: 1, pipelines: [] };
const homeOf = (size, name = "Meter") => ({
  entities: Array.from({ length: size }, (_, index) => ({ entity_id: `sensor.n${index}`, name, state: "1" })),
});

/** A peer that sends this home, and gives other commands the result of `answer`. */
async function connect(home, answer = (_message) => STATUS as unknown) {
  const received = [];
  const peer = { emit: (_event) => {} };
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 }).on("connection", (socket) => {
    const send = (message) => socket.send(JSON.stringify(message));
    send({ type: "auth_required" });
    socket.on("message", (frame) => {
      const message = JSON.parse(String(frame));
      const { id, type } = message;
      received.push(message);
      if (type === "auth") return send({ type: "auth_ok" });
      if (type === "bridle/subscribe") {
        peer.emit = (event) => send({ id, type: "event", event });
        peer.emit({ type: "home", home });
      }
      send({ id, type: "result", success: true, result: answer(message) });
    });
  });
  await once(server, "listening");
  const live = new LiveHome();
  const url = `http://127.0.0.1:${server.address().port}`;
  const adapter = new HomeAssistant({
    url,
    token: "t",
    version: "1",
    home: live,
    domains,
    log: pino({ level: "silent" }),
  });
  onTestFinished(() => {
    adapter.close();
    server.close();
  });
  adapter.serve({ handle: async () => ({ speech: "", outcome: "done", listening: false }) });
  await vi.waitFor(() => expect(adapter.connected).toBe(true), 10_000);
  return { adapter, live, peer, received };
}

test.each([
  ["entities", () => homeOf(10_001)],
  ["bytes", () => homeOf(900, "x".repeat(10_000))],
])("a home of too many %s is named in Set-up, fetched once, and taken when it fits", async (_, large) => {
  const { adapter, live, peer, received } = await connect(large());
  expect(await adapter.authority.catchUp()).toBe("home_too_large");
  expect((await adapter.checks()).find(({ id }) => id === "exposure").detail).toContain("at most 10000 entities");
  peer.emit({ type: "home", home: homeOf(3) });
  expect(await adapter.authority.catchUp()).toBeUndefined();
  expect(live.catalog.contents.entities).toHaveLength(3);
  expect(received.filter(({ type }) => type === "bridle/subscribe")).toHaveLength(1);
});

test("history that is too large for one message is asked for in smaller parts", async () => {
  const { adapter } = await connect(homeOf(1), ({ type, start_time, end_time }) => {
    if (type !== "history/history_during_period") return null;
    const [from, to] = [Date.parse(start_time), Date.parse(end_time)];
    const rows = Array.from({ length: (to - from) / 20 }, (_, index) => ({
      s: "1",
      lu: (to - 20 * index - 20) / 1000,
    }));
    return { "sensor.n0": rows };
  });
  const changes = await adapter.lookups.history({ start: 0, end: 3_600_000, entityIds: ["sensor.n0"] }, {});
  expect([changes.length, changes.at(-1).at]).toEqual([500, 3_599_980]);
});
