import { pino } from "pino";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import manifest from "../../package.json";
import { checkHomeAssistant } from "../../src/adapters/home-assistant/checks.ts";
import { HomeAssistant as Adapter } from "../../src/adapters/home-assistant/home-assistant.ts";
import { LiveHome } from "../../src/adapters/live-home.ts";
import { domains } from "../../src/domains/index.ts";
import { freePort, HomeAssistant, until } from "../support/home-assistant.ts";

const { version } = manifest;
const speaker = { conversationId: "test" };
const home = new LiveHome();
let ha: HomeAssistant;
let adapter: Adapter;
/** What the registry held, and who spoke, at the moment that the last sentence arrived. */
let heard = { catalog: home.catalog, lamp: "", speaker };

const doctor = async (address = {}) => {
  const checks = await checkHomeAssistant({ url: ha.url, token: ha.owner.token, ...address }, version);
  return Object.fromEntries(checks.map(({ id, status }) => [id, status]));
};
const nextSentence = async (options = {}) => {
  expect((await ha.owner.say("anything", options)).speech).toBe("Heard.");
  return heard;
};

beforeAll(async () => {
  ha = await HomeAssistant.start({
    lights: [{ name: "Desk lamp", area: "Study" }],
    satellites: [{ name: "Kitchen satellite", area: "Kitchen" }],
    configuration: {
      automation: [
        {
          alias: "Dusk",
          triggers: { trigger: "event", event_type: "dusk" },
          actions: { action: "light.turn_on", entity_id: "light.bed_light" },
        },
      ],
    },
  });
  adapter = new Adapter({
    url: `${ha.url}/`,
    token: ha.owner.token,
    version,
    home,
    domains,
    log: pino({ level: "silent" }),
  });
  adapter.serve({
    handle: async ({ speaker }) => {
      heard = { catalog: home.catalog, lamp: home.stateOf("light.desk_lamp").state, speaker };
      return { speech: "Heard.", outcome: "answered", listening: false };
    },
  });
});

afterAll(async () => {
  adapter?.close();
  await ha?.stop();
});

describe("set-up", () => {
  test("the checks name what is wrong with an address or a token", async () => {
    const fault = { home_assistant: "fault" };
    expect(await doctor({ url: `http://127.0.0.1:${await freePort()}` })).toEqual(fault);
    expect(await doctor({ token: "wrong" })).toEqual(fault);
  });

  test("the adapter waits for the bridge, and the checks follow each step", async () => {
    expect(await doctor()).toEqual({ home_assistant: "ok", bridge: "fault" });
    await ha.addBridle({ execution: false });
    await until("the subscription", () => adapter.connected);
    expect(await doctor()).toEqual({
      home_assistant: "ok",
      bridge: "ok",
      pipeline: "ok",
      exposure: "ok",
      execution: "warning",
    });
    await ha.setExecution(true);
    expect((await adapter.checks()).map(({ status }) => status)).toEqual(["ok", "ok", "ok", "ok", "ok"]);
  });

  test("memory pressure reaches its sensor, and is there again after the bridge is reloaded", async () => {
    const isTight = async () => (await ha.state("sensor.bridle_memory_pressure")).state === "tight";
    adapter.setPressure("tight");
    await until("the sensor", isTight);
    const [{ entry_id }] = await ha.owner.send("config_entries/get", { domain: "bridle" });
    await ha.owner.rest(`config/config_entries/entry/${entry_id}/reload`, {});
    await until("the sensor", isTight);
    await nextSentence();
  });

  test("administrators are told from other users", async () => {
    const user = await ha.addUser("Uma");
    expect(await Promise.all([ha.owner.id, user.id, "nobody"].map((id) => adapter.isAdmin(id)))).toEqual([
      true,
      false,
      false,
    ]);
  });
});

describe("the registry, at the next sentence", () => {
  const entity_id = "light.desk_lamp";

  test("knows who spoke and in which room", async () => {
    const deviceId = await ha.deviceId("Kitchen satellite");
    expect((await nextSentence({ deviceId })).speaker).toMatchObject({
      userId: ha.owner.id,
      deviceId,
      areaId: "kitchen",
    });
  });

  test("has a new state, under the same catalog", async () => {
    const before = await nextSentence();
    await ha.owner.call("light.turn_on", entity_id);
    const after = await nextSentence();
    expect([before.lamp, after.lamp]).toEqual(["off", "on"]);
    expect(after.catalog).toBe(before.catalog);
  });

  test("has a rename, an alias and a move", async () => {
    await ha.owner.send("config/entity_registry/update", {
      entity_id,
      name: "Luna",
      aliases: [null, "Moon"],
      area_id: "bedroom",
    });
    expect((await nextSentence()).catalog.entity(entity_id)).toMatchObject({
      name: "Luna",
      aliases: ["Moon"],
      areaId: "bedroom",
    });
  });

  test("has a new floor, and the room of an entity's device", async () => {
    const { floor_id } = await ha.owner.send("config/floor_registry/create", { name: "Upstairs", aliases: ["Top"] });
    await ha.owner.send("config/area_registry/update", { area_id: "study", floor_id });
    await ha.owner.send("config/device_registry/update", {
      device_id: await ha.deviceId("Bed Light"),
      area_id: "study",
    });
    const { catalog } = await nextSentence();
    expect(catalog.contents.floors).toEqual([{ id: floor_id, name: "Upstairs", aliases: ["Top"] }]);
    expect(catalog.area(catalog.entity("light.bed_light").areaId)).toMatchObject({ name: "Study", floorId: floor_id });
  });

  test("lacks what was unexposed, and has what was exposed", async () => {
    await ha.expose([entity_id], false);
    await ha.expose(["lock.front_door"]);
    const { catalog } = await nextSentence();
    expect([catalog.entity(entity_id), catalog.entity("lock.front_door")?.domain]).toEqual([undefined, "lock"]);
  });
});

describe("look-ups", () => {
  const lookUp = (name, query) => adapter.lookups[name](query, { speaker });
  const around = () => ({ start: Date.now() - 3_600_000, end: Date.now() + 86_400_000 });

  beforeAll(async () => {
    await ha.addIntegration("local_todo", { todo_list_name: "Chores" });
    await ha.expose(["calendar.calendar_2", "weather.demo_weather_south"]);
    await nextSentence();
  });

  test("a list comes with the status of each item", async () => {
    await ha.owner.call("todo.add_item", "todo.chores", { item: "Dishes" });
    await ha.owner.call("todo.add_item", "todo.chores", { item: "Bins" });
    await ha.owner.call("todo.update_item", "todo.chores", { item: "Bins", status: "completed" });
    expect(await lookUp("list", { entityId: "todo.chores" })).toEqual([
      { summary: "Dishes", status: "needs_action" },
      { summary: "Bins", status: "completed" },
    ]);
  });

  test("a calendar and a forecast are read, unless they are not exposed", async () => {
    expect(await lookUp("calendar", { entityId: "calendar.calendar_2", ...around() })).toMatchObject([
      { summary: "Current Event" },
    ]);
    expect((await lookUp("forecast", { entityId: "weather.demo_weather_south" }))[0]).toMatchObject({
      condition: "rainy",
    });
    await expect(lookUp("calendar", { entityId: "calendar.calendar_1", ...around() })).rejects.toThrow("not exposed");
  });

  test("history names who or what made a change, and leaves out what is not exposed", async () => {
    await ha.owner.rest("events/dusk", {});
    await until("the automation", async () => (await ha.state("light.bed_light")).state === "on");
    await ha.owner.call("light.turn_off", "light.bed_light");
    await ha.owner.call("lock.lock", "lock.kitchen_door");
    await ha.owner.rest("states/sensor.outside_temperature", {
      state: "3",
      attributes: { device_class: "temperature" },
    });
    const sensor = { ...around(), entityIds: ["sensor.outside_temperature"] };
    await until("the recorder", async () => (await lookUp("history", sensor)).at(-1)?.state === "3");

    expect((await lookUp("history", around())).slice(-2)).toMatchObject([
      { entityId: "light.bed_light", state: "on", cause: { type: "automation", name: "Dusk" } },
      { entityId: "light.bed_light", state: "off", cause: { type: "user", name: "Olivia" } },
    ]);
    expect(await lookUp("history", { ...around(), entityIds: ["lock.kitchen_door"] })).toEqual([]);
  });
});
