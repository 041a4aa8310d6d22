import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { type Api, startApi } from "../../../test/support/api.ts";
import { demoHome } from "../../adapters/simulated/demo-home.ts";

let api: Api;
const onErase = vi.fn();
beforeEach(async () => {
  api = await startApi({ onErase });
});
afterEach(() => api.close());

const get = async (path) => (await api.send(`/api/${path}`)).body;
const post = async (path, body = {}) => (await api.send(`/api/${path}`, { body })).body;
const put = (body) => api.send("/api/policy", { method: "PUT", body });
const stateOf = (entityId) => api.home.stateOf(entityId).state;
const actionOf = async (entityId, name) =>
  (await post("devices/search", { search: entityId })).devices[0].actions.find(({ action }) => action === name);

describe("asking", () => {
  test("acts in the named room, unless it is a dry run", async () => {
    const question = { text: "turn on the lights", room: "Kitchen" };
    expect(await post("ask", { ...question, dryRun: true })).toMatchObject({ outcome: "dry_run", calls: [] });
    expect(stateOf("light.kitchen")).toBe("off");
    expect((await post("ask", question)).outcome).toBe("done");
    expect(stateOf("light.kitchen")).toBe("on");
  });

  test("a dry run's follow-ups start from what was rehearsed, and its questions from what is so", async () => {
    const ask = async (text, dryRun = true) => (await post("ask", { text, conversationId: "one", dryRun })).speech;
    await ask("set the desk lamp to 60 percent");
    expect(await ask("a bit darker")).toContain("50");
    expect(await ask("undo that")).toContain("60");
    expect(await ask("is the desk lamp on?")).toMatch(/\boff\b/);
    expect(await ask("make the desk lamp a bit brighter", false)).not.toContain("70");
  });

  test("knows a room by an alias too", async () => {
    await post("ask", { text: "turn on the lights", room: "부엌" });
    expect(stateOf("light.kitchen")).toBe("on");
  });

  test("with no language, it goes by the script", async () => {
    expect((await post("ask", { text: "打开厨房灯" })).speech).toMatch(/\p{sc=Han}/u);
    expect(stateOf("light.kitchen")).toBe("on");
  });

  test("a confirmation is answered in its own conversation alone", async () => {
    const { conversationId, ...asked } = await post("ask", { text: "unlock the front door" });
    expect(asked).toMatchObject({ outcome: "confirm", nextStep: expect.stringContaining("yes or no") });
    await post("ask", { text: "yes" });
    expect(stateOf("lock.front_door")).toBe("locked");
    await post("ask", { text: "yes", conversationId });
    expect(stateOf("lock.front_door")).toBe("unlocked");
  });

  test("a live yes confirms neither a dry run nor a satellite's question", async () => {
    await post("ask", { text: "unlock the front door", conversationId: "one", dryRun: true });
    await api.say("unlock the front door", { conversationId: "two" });
    for (const conversationId of ["one", "two"]) await post("ask", { text: "yes", conversationId });
    expect(stateOf("lock.front_door")).toBe("locked");
  });

  test.each([
    ["disarm the house alarm", "denied"],
    ["turn on the lamp ".repeat(200), "too_long"],
  ])("refusal %# has its code and a next step", async (text, code) => {
    expect(await post("ask", { text })).toMatchObject({ outcome: "refused", code, nextStep: expect.any(String) });
  });
});

describe("traces", () => {
  test("are searched, filtered, paged, counted and erased", async () => {
    for (const text of ["turn on the desk lamp", "disarm the house alarm", "turn off the desk lamp"])
      await api.say(text);
    const texts = async (query) => (await get(`traces?${query}`)).traces.map(({ text }) => text);
    const [newest] = (await post("traces/search", { limit: 1 })).traces;
    expect(await texts("outcome=refused")).toEqual(["disarm the house alarm"]);
    expect(await texts(`search=desk&before=${newest.id}`)).toEqual(["turn on the desk lamp"]);
    expect((await get(`traces/${newest.id}`)).names).toMatchObject({ "light.desk_lamp": "Desk Lamp" });
    expect((await get("statistics?hours=1&periods=30")).total.outcomes).toEqual({ done: 2, refused: 1 });

    await api.send("/api/traces", { method: "DELETE" });
    expect(await texts("")).toEqual([]);
    expect(onErase).toHaveBeenCalledOnce();
  });

  test("stream to a bounded number of readers, whose places come free again", async () => {
    const streams = await Promise.all(Array.from({ length: 16 }, () => api.open("/api/traces/live")));
    await once(streams[0], "data");
    expect((await get("traces/live")).code).toBe("busy");
    const heard = once(streams[0], "data");
    await api.say("turn on the desk lamp");
    expect(String(await heard)).toContain('"text":"turn on the desk lamp"');
    streams[1].destroy();
    await expect.poll(async () => (await api.open("/api/traces/live")).on("error", () => {}).statusCode).toBe(200);
    for (const stream of streams) stream.destroy();
  });

  test("an alias changes the replay with today's memory, and no replay executes", async () => {
    const { id } = await post("ask", { text: "turn on the zeppelin" });
    await post("aliases", { phrase: "zeppelin", entityId: "light.desk_lamp" });
    expect((await post(`traces/${id}/replay`)).status).toBe("identical");
    expect(await post(`traces/${id}/replay`, { using: "current" })).toMatchObject({ after: { outcome: "done" } });
    expect((await post(`traces/${id}/replay`, { using: "live" })).code).toBe("unavailable");
    expect(stateOf("light.desk_lamp")).toBe("off");
  });
});

describe("devices and the policy", () => {
  test("each action has the gate's decision and its rule", async () => {
    expect(await actionOf("lock.front_door", "unlock")).toMatchObject({ decision: "confirm", rule: "default:unlock" });
    expect(await actionOf("lock.front_door", "lock")).toMatchObject({ decision: "allow" });
    const held = (await get("devices?heldBack=true")).devices.map(({ id }) => id);
    expect(held).toContain("valve.gas");
    expect(held).not.toContain("light.kitchen");
  });

  test("a narrowed range and a time rule that is in force are shown", async () => {
    const rules = [
      { entity: "media_player.tv", range: { volume: { max: 40 } } },
      { name: "nights", domain: "lock", action: "unlock", time: "00:00-24:00", decision: "deny" },
    ];
    expect((await put({ text: JSON.stringify({ rules }) })).status).toBe(200);
    expect(await actionOf("media_player.tv", "volume")).toMatchObject({
      decision: "allow",
      narrowed: { min: 0, max: 40 },
    });
    expect(await actionOf("lock.front_door", "unlock")).toMatchObject({
      decision: "deny",
      atOtherTimes: "confirm",
      conditional: [{ name: "nights", decision: "deny" }],
    });
  });

  test.each([
    ["deny", "refused"],
    ["dry_run", "dry_run"],
  ])("a draft to %s is previewed against past requests, and holds only once saved", async (decision, outcome) => {
    for (const name of ["desk lamp", "kitchen light", "desk lamp"]) await api.say(`turn on the ${name}`);
    const { text, revision } = await post("policy/draft", { entityId: "light.desk_lamp", action: "turn_on", decision });
    expect(await post("policy/preview", { text })).toMatchObject({
      replayed: 3,
      changed: 2,
      examples: [{ text: "turn on the desk lamp", times: 2, before: { outcome: "done" }, after: { outcome } }],
    });
    expect((await get("policy")).text).toBe("");
    await put({ text, revision });
    expect((await api.say("turn on the desk lamp")).outcome).toBe(outcome);
  });

  test("a draft names the stricter rule that would still decide", async () => {
    await put({ text: "rules: [{name: no locks, domain: lock, decision: deny}]" });
    const draft = await post("policy/draft", { entityId: "lock.front_door", action: "unlock", decision: "allow" });
    expect(draft.overruledBy).toBe("owner:no locks");
  });

  test("a broken text, or one made from an older file, is not saved", async () => {
    const { revision } = await get("policy");
    await put({ text: "# Edited elsewhere\n" });
    expect((await put({ text: "rules: []", revision })).status).toBe(409);
    const broken = { text: "rules:\n  - decision: perhaps\n" };
    expect((await post("policy/preview", broken)).fault.line).toBe(2);
    expect(await put(broken)).toMatchObject({ status: 422, body: { message: expect.stringContaining("line 2") } });
    expect((await put({ text: "#".repeat(70_000) })).body.message).toContain("64 KiB");
    expect((await get("policy")).text).toBe("# Edited elsewhere\n");
  });

  test("names collide by sound, and those in one room come first", async () => {
    const entity = (entity_id, name, area_id) => ({ entity_id, name, area_id, state: "off" });
    const entities = [
      entity("light.a", "Lamp", "study"),
      entity("light.b", "lamp", "kitchen"),
      entity("sensor.c", "Lamp", "study"),
      entity("light.d", "Night-Light", "study"),
      entity("switch.e", "nightlight", "study"),
    ];
    await api.close();
    api = await startApi({}, { ...demoHome(), entities });
    expect((await get("collisions")).collisions).toMatchObject([
      { sameRoom: true, devices: [{ id: "light.d" }, { id: "switch.e" }] },
      { sameRoom: false, devices: [{ id: "light.a" }, { id: "light.b" }] },
    ]);
  });
});

describe("memory", () => {
  test("an alias cannot take a name that means something else", async () => {
    await post("aliases", { phrase: "Luna", entityId: "light.floor_lamp" });
    for (const phrase of ["front-door", "KITCHEN", "luna", "!!", "yes", "turn off"]) {
      expect((await post("aliases", { phrase, entityId: "light.desk_lamp" })).code, phrase).toBe("rejected");
    }
    expect((await post("aliases", { phrase: "Sol", entityId: "light.unseen" })).code).toBe("not_found");
    expect((await get("lessons")).lessons).toHaveLength(1);
  });

  test("lessons and schedules are deleted", async () => {
    await post("aliases", { phrase: "Luna", entityId: "light.floor_lamp" });
    await api.say("turn on Luna in ten minutes");
    const [{ id }] = (await get("schedules")).schedules;
    await post("lessons/forget", { type: "alias", phrase: "Luna" });
    const cancel = async () => (await api.send(`/api/schedules/${id}`, { method: "DELETE" })).status;
    expect([await cancel(), await cancel()]).toEqual([204, 404]);
    expect([api.household.lessons.value, api.household.schedules.value]).toEqual([[], []]);
  });
});

test("one eval runs at a time, and stops when its reader goes", async () => {
  expect((await post("eval", { model: true })).code).toBe("unavailable");
  const start = () => api.open("/api/eval", { body: {} });
  const first = await start();
  expect((await post("eval")).code).toBe("busy");
  first.destroy();
  await expect.poll(async () => (await start()).destroy().statusCode, { timeout: 5000 }).toBe(200);
});

test("docs/contributing/api.md lists every route, and no other", () => {
  const files = readdirSync(import.meta.dirname).filter((name) => name.endsWith("-routes.ts"));
  const source = files.map((name) => readFileSync(`${import.meta.dirname}/${name}`, "utf8")).join("");
  const served = [...source.matchAll(/\.(get|post|put|delete)\(\s*"(\/[^"]*)"/g)].map(
    ([, method, path]) => `${method.toUpperCase()} /api${path.replace(":id", "ID")}`,
  );
  const documented = readFileSync("docs/contributing/api.md", "utf8").match(/(?<=`)(GET|POST|PUT|DELETE) \/api[^`]*/g);
  expect(new Set(documented)).toEqual(new Set(served));
});
