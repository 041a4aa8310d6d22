import { afterEach, describe, expect, test } from "vitest";
import { type Api, startApi } from "../../../test/support/api.ts";
import { demoHome } from "../../adapters/simulated/demo-home.ts";

let api: Api;
afterEach(() => api.close());

const post = async (path, body) => (await api.send(`/api/${path}`, { body })).body;
const misses = async () => (await api.send("/api/misses")).body.misses;
const light = (id, name, area_id, more) => ({ entity_id: `light.${id}`, name, area_id, state: "off", ...more });
const areas = ["study", "kitchen", "attic"].map((id) => ({ id, name: id }));

async function missesAfter(sentences, file = demoHome()) {
  api = await startApi({}, file);
  for (const text of sentences) await api.say(text);
  return misses();
}

describe("what the household could not say", () => {
  test("is grouped by the missing name, with the device that was tried next", async () => {
    const said = ["turn on the zeppelin", "turn on the desk lamp", "disarm the house alarm", "switch off the Zeppelin"];
    const [miss, ...others] = await missesAfter(said);
    expect(others).toEqual([]);
    const fix = { type: "alias", phrase: "Zeppelin", entityId: "light.desk_lamp" };
    expect(miss).toMatchObject({ count: 2, alike: ["turn on the zeppelin"], fix });
    expect(miss.mended).toBeUndefined();
    await post("aliases", { phrase: fix.phrase, entityId: fix.entityId });
    expect(await misses()).toMatchObject([{ mended: { outcome: "done" } }]);
    expect(api.home.stateOf("light.desk_lamp").state).toBe("on");
  });

  test("a question that is always answered alike gets a default", async () => {
    const entities = [light("a", "Reading Lamp", "study"), light("b", "Reading Lamp", "kitchen")];
    const [{ fix }] = await missesAfter(["turn on the reading lamp", "the kitchen one"], { areas, entities });
    const { type, ...wanted } = fix;
    expect([type, wanted]).toEqual([
      "default",
      { phrase: "reading lamp", among: ["light.a", "light.b"], entityId: "light.b" },
    ]);
    await post("defaults", wanted);
    expect((await api.say("turn off the reading lamp", { conversationId: "later" })).calls).toMatchObject([
      { entity_ids: ["light.b"] },
    ]);
    expect((await post("defaults", { ...wanted, among: ["light.a", "light.c"] })).code).toBe("bad_request");
  });

  test("an empty room points to the light that has none", async () => {
    const entities = [light("a", "Desk Lamp", "study"), light("b", "Pendant")];
    expect(await missesAfter(["turn on the lights in the attic"], { areas, entities })).toMatchObject([
      { fix: { type: "room", entityId: "light.b", areaId: "attic" } },
    ]);
  });

  test("a satellite with no room is mended once it is heard in one", async () => {
    api = await startApi();
    const hear = (text, areaId) =>
      api.agent.handle({ text, language: "en", speaker: { conversationId: "one", deviceId: "puck", areaId } });
    await hear("turn on the light");
    await hear("the kitchen");
    expect(await misses()).toMatchObject([{ fix: { type: "speaker", deviceId: "puck", areaId: "kitchen" } }]);
    await hear("what time is it", "kitchen");
    expect((await misses())[0].mended.speech).toContain("Kitchen");
  });

  test("a phrase becomes a routine of what was said instead, under the checks of one made by voice", async () => {
    const [{ fix }] = await missesAfter(["Banana mode.", "turn on the porch light"]);
    expect(fix).toEqual({ type: "routine", phrase: "Banana mode.", command: "turn on the porch light" });
    for (const [phrase, command] of [
      ["banana mode", "disarm the house alarm"],
      ["banana mode", "what time is it"],
      ["banana mode", "turn on the zeppelin"],
      ["turn off the desk lamp", "turn on the porch light"],
    ])
      expect((await post("routines", { phrase, command })).code, command).toBe("rejected");
    expect(api.household.schedules.value).toEqual([]);

    await post("routines", { phrase: fix.phrase, command: "turn on the desk lamp" });
    expect(api.home.stateOf("light.desk_lamp").state).toBe("off");
    expect(await misses()).toMatchObject([{ mended: { outcome: "done" } }]);
    expect((await api.say("banana mode")).calls).toMatchObject([{ entity_ids: ["light.desk_lamp"] }]);
  });
});

describe("names that will give trouble", () => {
  test("are found, and ordinary ones are not", async () => {
    const entities = [
      ...["Tim's Lamp", "Kim's Lamp", "Sarah's Lamp", "Spot 1", "Spot 2", "Night Light", "Knight Lite"].map(
        (name, at) => light(at, name, "study"),
      ),
      ...["0x00158d0001a2b3", "shellyplug_s", "客厅灯"].map((name, at) => light(`hard${at}`, name, "study")),
      light("aliased", "TS0505B", "study", { aliases: ["Globe"] }),
      light("loose", "Pendant"),
      light("twin", "pendant", "kitchen"),
    ];
    api = await startApi({}, { areas, entities });
    const { twins, roomless, unpronounceable, alike } = (await api.send("/api/names")).body;
    const ids = (list) => list.map(({ id }) => id);
    expect([ids(twins[0].devices), ids(roomless), ids(unpronounceable)]).toEqual([
      ["light.loose", "light.twin"],
      ["light.loose"],
      ["light.hard0", "light.hard1", "light.hard2"],
    ]);
    expect(alike.map(ids)).toEqual([
      ["light.0", "light.1"],
      ["light.5", "light.6"],
    ]);
  });

  test("are heard in the language that the household speaks", async () => {
    const entities = [
      light("a", "小李的灯", "study"),
      light("b", "小丽的灯", "study"),
      light("c", "爸爸的灯", "study"),
    ];
    api = await startApi({}, { areas, entities });
    await api.say("开灯", { language: "zh" });
    expect((await api.send("/api/names")).body).toMatchObject({
      unpronounceable: [],
      alike: [[{ id: "light.a" }, { id: "light.b" }]],
    });
  });
});

test("an alias that is refused has its reason, and a taught one is replaced only when asked", async () => {
  await missesAfter(["call the floor lamp Luna", "yes"]);
  const teach = (phrase, replace) => post("aliases", { phrase, entityId: "light.desk_lamp", replace });
  expect(await teach("luna")).toMatchObject({ reason: "taught", about: "Floor Lamp" });
  expect(await teach("front-door")).toMatchObject({ reason: "name", about: "Front Door" });
  for (const [phrase, reason] of Object.entries({
    "turn off": "words",
    "!!": "empty",
    ["zeppelin ".repeat(6)]: "long",
  }))
    expect((await teach(phrase)).reason).toBe(reason);
  await teach("luna", true);
  expect(api.household.lessons.value).toEqual([{ type: "alias", phrase: "luna", entityId: "light.desk_lamp" }]);
  expect(await api.say("call the floor lamp Luna")).toMatchObject({
    code: "confirm_lesson",
    speech: expect.stringMatching(/meant the Desk Lamp.*means the Floor Lamp/),
  });
  expect((await api.say("call the desk lamp Luna")).speech).not.toContain("So far");
});
