import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { AddOn, builtBridge } from "../support/addon.ts";
import { BRIDLE_AGENT, BUILT_IN_AGENT, EXECUTION_SWITCH, HomeAssistant, until } from "../support/home-assistant.ts";
import type { HomeAssistantUser } from "../support/home-assistant-user.ts";

const LAMP = "light.desk_lamp";
const DOOR = "lock.front_door";

let ha: HomeAssistant;
let addOn: AddOn;
let uma: HomeAssistantUser;
let rita: HomeAssistantUser;
let deviceId = "";
const events = [];

const stateOf = async (entityId) => (await ha.state(entityId)).state;
const connected = () => until("the add-on", async () => (await stateOf("binary_sensor.bridle_connected")) === "on");
const eventOf = (type, data) =>
  until(type, () =>
    events.find((event) => event.event_type === type && expect.objectContaining(data).asymmetricMatch(event.data)),
  );
const logbookOf = (entityId) =>
  ha.owner.send("logbook/get_events", {
    start_time: new Date(Date.now() - 600_000).toISOString(),
    entity_ids: [entityId],
  });
const lastLogged = (entityId, state, user) =>
  until("the logbook", async () => {
    const last = (await logbookOf(entityId)).at(-1);
    return last?.state === state && last.context_user_id === user.id;
  });

const customSentences = {
  language: "en",
  intents: {
    FeedFish: { data: [{ sentences: ["feed the fish", "turn on the ceiling lights for the fish"] }] },
    HassStartTimer: { data: [{ sentences: ["boil an egg"], slots: { minutes: 5 } }] },
    OpenGarage: { data: [{ sentences: ["open sesame"] }] },
    HassTurnOff: { data: [{ sentences: ["let the postman in"], slots: { name: "Front Door" }, response: "lock" }] },
  },
};
const script = (event, text) => ({ action: [{ event }], speech: { text } });

beforeAll(async () => {
  ha = await HomeAssistant.start({
    bridge: builtBridge(),
    lights: [
      { name: "Desk lamp", area: "Study" },
      { name: "Stehlampe", area: "Wohnzimmer" },
      ...["Acorn", "Badger", "Cedar"].map((name) => ({ name: `${name} lamp` })),
    ],
    players: ["Jukebox"],
    satellites: [{ name: "Study satellite", area: "Study" }],
    configuration: {
      intent_script: {
        FeedFish: script("fish_fed", "The fish are fed."),
        OpenGarage: script("garage_opened", "Open."),
      },
    },
    files: { "custom_sentences/en/home.yaml": stringify(customSentences) },
  });
  await ha.addBridle({ execution: false });
  addOn = await AddOn.start({ ha });
  [uma, rita] = [await ha.addUser("Uma"), await ha.addUser("Rita", "read-only")];
  deviceId = await ha.deviceId("Study satellite");
  await ha.expose([DOOR]);
  for (const event_type of [
    "bridle_decision",
    "test_home_timer",
    "test_home_announcement",
    "fish_fed",
    "garage_opened",
  ]) {
    await ha.owner.subscribe("subscribe_events", { event_type }, (event) => events.push(event));
  }
  await connected();
});

afterAll(async () => {
  await addOn?.stop();
  await ha?.stop();
});

beforeEach(async () => {
  events.length = 0;
  await ha.setExecution(true);
  await ha.owner.call("light.turn_off", LAMP);
});

describe("commands", () => {
  test("a light changes state, the logbook names the user who spoke, and an event tells of it", async () => {
    expect(await uma.say("turn on the desk lamp")).toMatchObject({ type: "action_done", continues: false });
    expect(await stateOf(LAMP)).toBe("on");
    await lastLogged(LAMP, "on", uma);
    const { data } = await eventOf("bridle_decision", { outcome: "done", entity_ids: [LAMP], user_id: uma.id });
    expect(JSON.stringify(data)).not.toContain("turn on");
  });

  test("a satellite's room stands in for a room that was not said, in Chinese too", async () => {
    await uma.say("开灯", { deviceId, pipeline: await ha.addPipeline(BRIDLE_AGENT, "zh-CN") });
    expect([await stateOf(LAMP), await stateOf("light.stehlampe")]).toEqual(["on", "off"]);
  });

  test("with the execution switch off nothing changes, and the reply says what would have and why", async () => {
    await ha.setExecution(false);
    const { speech } = await uma.say("turn on the desk lamp");
    expect(speech).toMatch(/desk lamp.*execution/i);
    await uma.say("feed the fish");
    await eventOf("bridle_decision", { outcome: "dry_run", source: "recogniser" });
    expect(await stateOf(LAMP)).toBe("off");
    expect(events.map(({ event_type }) => event_type)).not.toContain("fish_fed");
  });

  test("an unexposed entity cannot be moved, from the very next sentence", async () => {
    await ha.expose([LAMP], false);
    const { type } = await uma.say("turn on the desk lamp");
    await ha.expose([LAMP]);
    expect([type, await stateOf(LAMP)]).toEqual(["error", "off"]);
  });

  test("a read-only user can move nothing, and can still ask", async () => {
    expect((await rita.say("turn on the desk lamp")).type).toBe("error");
    expect((await rita.say("feed the fish")).type).toBe("error");
    expect(await stateOf(LAMP)).toBe("off");
    expect((await rita.say("is the desk lamp on?")).speech).toMatch(/off/i);
    expect(events.map(({ event_type }) => event_type)).not.toContain("fish_fed");
  });

  test("neither Bridle nor the built-in agent can flip the execution switch", async () => {
    await ha.expose([EXECUTION_SWITCH]);
    const { friendly_name } = (await ha.state(EXECUTION_SWITCH)).attributes;
    for (const pipeline of [undefined, await ha.addPipeline(BUILT_IN_AGENT)]) {
      for (const [state, wanted] of [
        ["on", "off"],
        ["off", "on"],
      ]) {
        await ha.setExecution(state === "on");
        await ha.owner.say(`turn ${wanted} ${friendly_name}`, { pipeline });
        await ha.owner.say(`turn ${wanted} all the switches`, { pipeline });
        expect(await stateOf(EXECUTION_SWITCH)).toBe(state);
      }
    }
  });
});

describe("what the built-in agent could do", () => {
  test("a timer is set, asked after, and rings on the satellite that set it", async () => {
    expect((await uma.say("set a timer for 10 minutes named pasta", { deviceId })).type).toBe("action_done");
    await eventOf("test_home_timer", { event: "started", name: "pasta", device_id: deviceId });
    expect((await uma.say("how much time is left on the pasta timer", { deviceId })).speech).toMatch(/minutes/);
    for (const [text, event] of [
      ["add 2 minutes to the pasta timer", "updated"],
      ["pause the pasta timer", "updated"],
      ["cancel the pasta timer", "cancelled"],
      ["set a timer for 1 second", "finished"],
    ]) {
      events.length = 0;
      expect((await uma.say(text, { deviceId })).type, text).toBe("action_done");
      await eventOf("test_home_timer", { event, device_id: deviceId });
    }
    await until(
      "the ring to be stopped",
      async () => (await uma.say("stop", { deviceId })).speech === "Timer stopped.",
    );
  });

  test.each([
    ["zh-CN", "设置一个5分钟的计时器", "暂停计时器", "继续倒计时", "取消定时"],
    ["ko", "타이머 5분 맞춰줘", "타이머 일시정지", "타이머 재개", "타이머 모두 취소해"],
  ])("a timer is set, paused, resumed and cancelled in %s", async (language, ...sentences) => {
    const pipeline = await ha.addPipeline(BRIDLE_AGENT, language);
    for (const [index, event] of ["started", "updated", "updated", "cancelled"].entries()) {
      events.length = 0;
      expect((await uma.say(sentences[index], { deviceId, pipeline })).type, sentences[index]).toBe("action_done");
      await eventOf("test_home_timer", { event, device_id: deviceId });
    }
  });

  test('"the timer" is the one that is running, and only then something on the schedule', async () => {
    await uma.say("turn on the desk lamp in 2 hours");
    await uma.say("turn on the acorn lamp in 2 hours");
    await uma.say("set a timer for 10 minutes", { deviceId });
    await uma.say("cancel the acorn lamp timer", { deviceId });
    await uma.say("cancel the timer", { deviceId });
    await eventOf("test_home_timer", { event: "cancelled" });
    expect((await uma.say("what's scheduled")).speech).toMatch(/^I'm going to turn on the Desk lamp[^,]*$/i);
    await uma.say("cancel the timer", { deviceId });
    expect((await uma.say("what's scheduled")).speech).toBe("Nothing is scheduled.");
  });

  test("an announcement is passed on, and what it says is not carried out", async () => {
    expect((await uma.say("broadcast turn on the desk lamp")).type).toBe("action_done");
    await eventOf("test_home_announcement", { message: "turn on the desk lamp" });
    expect(await stateOf(LAMP)).toBe("off");
  });

  test("a satellite, where nobody is signed in, is known by its entity and has its room", async () => {
    const entityIds = (await ha.owner.rest("states")).map(({ entity_id }) => entity_id);
    const satellite_id = entityIds.find((id) => id.startsWith("assist_satellite."));
    await ha.owner.rest("services/test_home/hear", { satellite_id, text: "turn on the lights" });
    await eventOf("bridle_decision", { satellite_id, area_id: "study", entity_ids: [LAMP], user_id: null });
    expect(await stateOf(LAMP)).toBe("on");
  });

  test("a handler that fails says why", async () => {
    expect(await uma.say("boil an egg")).toMatchObject({
      type: "error",
      speech: expect.stringMatching(/timers/i),
    });
  });

  test("the time and the date are told, even with execution off", async () => {
    await ha.setExecution(false);
    expect((await rita.say("what time is it")).speech).toMatch(/\d:\d\d/);
    expect((await rita.say("what's the date")).speech).toMatch(/[A-Z][a-z]+ \d/);
  });

  test.each(["nature sounds", "lights out"])("the music %j is searched for and played", async (title) => {
    await uma.say(`play ${title} on the jukebox`);
    expect(await ha.state("media_player.jukebox")).toMatchObject({
      state: "playing",
      attributes: { media_title: title },
    });
  });

  test.each(["feed the fish", "turn on the ceiling lights for the fish"])(
    "the custom sentence %j runs its script",
    async (text) => {
      expect((await uma.say(text)).speech).toBe("The fish are fed.");
      expect((await eventOf("fish_fed", {})).context.user_id).toBe(uma.id);
    },
  );

  test("a custom intent with a risky name is confirmed first, as is a custom sentence that unlocks", async () => {
    expect((await uma.say("let the postman in")).continues).toBe(true);
    const { continues, conversationId } = await uma.say("open sesame");
    expect([continues, await stateOf(DOOR)]).toEqual([true, "locked"]);
    expect(events.map(({ event_type }) => event_type)).not.toContain("garage_opened");
    expect((await uma.say("yes", { conversationId })).speech).toBe("Open.");
  });

  test("a German command is read by Bridle's rules, and is answered in German", async () => {
    const pipeline = await ha.addPipeline(BRIDLE_AGENT, "de");
    expect((await uma.say("Schalte die Stehlampe ein", { pipeline })).speech).toMatch(/eingeschaltet/);
    expect(await stateOf("light.stehlampe")).toBe("on");
    await eventOf("bridle_decision", { source: "rules", entity_ids: ["light.stehlampe"] });
    expect((await uma.say("Ist die Stehlampe an?", { pipeline })).speech).toMatch(/^Ja/);
    expect((await uma.say("Der Hund bellt", { pipeline })).speech).toMatch(/nicht verstanden/);
  });

  test("an Italian command is read by Home Assistant, and runs as Bridle's own plan", async () => {
    const pipeline = await ha.addPipeline(BRIDLE_AGENT, "it");
    await uma.say("Spegni Stehlampe", { pipeline });
    expect(await stateOf("light.stehlampe")).toBe("off");
    await eventOf("bridle_decision", { source: "recogniser", entity_ids: ["light.stehlampe"] });
  });

  test.each([
    ["it", "Sblocca Front Door", /^Vuoi davvero sbloccare/, "sì"],
    ["de", "Schließe Front Door auf", /^Soll ich/, "ja"],
  ])("an unlock in %s is asked about, and takes that language's yes", async (language, text, question, yes) => {
    const pipeline = await ha.addPipeline(BRIDLE_AGENT, language);
    const { speech, continues, conversationId } = await uma.say(text, { pipeline });
    expect([speech, continues, await stateOf(DOOR)]).toEqual([expect.stringMatching(question), true, "locked"]);
    await uma.say(yes, { pipeline, conversationId });
    expect(await stateOf(DOOR)).toBe("unlocked");
    await ha.owner.call("lock.lock", DOOR);
    await until("the lock", async () => (await stateOf(DOOR)) === "locked");
  });

  test("an unlock in a language that Bridle lacks does not run, and the true reason is given", async () => {
    const pipeline = await ha.addPipeline(BRIDLE_AGENT, "ro");
    const { speech, continues, conversationId } = await uma.say("Descuie Front Door", { pipeline });
    await uma.say("yes", { pipeline, conversationId });
    expect([speech, continues, await stateOf(DOOR)]).toEqual([expect.stringMatching(/confirming/), false, "locked"]);
  });
});

test("unlock asks, keeps the conversation open, and acts only after yes", async () => {
  const { continues, conversationId } = await uma.say("unlock the front door");
  expect([continues, await stateOf(DOOR)]).toEqual([true, "locked"]);
  expect(await uma.say("yes", { conversationId })).toMatchObject({ type: "action_done", continues: false });
  expect(await stateOf(DOOR)).toBe("unlocked");
});

describe("schedules", () => {
  const due = (data) => eventOf("bridle_decision", { source: "schedule", ...data });

  test("one runs when due, as the user who asked, and a read-only user's moves nothing", async () => {
    await uma.say("turn on the acorn lamp in 2 seconds");
    await rita.say("turn on the badger lamp in 2 seconds");
    expect(await stateOf("light.acorn_lamp")).toBe("off");
    await lastLogged("light.acorn_lamp", "on", uma);
    await eventOf("bridle_decision", { user_id: rita.id, code: "not_permitted" });
    expect(await stateOf("light.badger_lamp")).toBe("off");
  });

  test("one whose owner has since been made read-only moves nothing", async () => {
    const dana = await ha.addUser("Dana");
    await dana.say("turn on the badger lamp in 2 seconds");
    await ha.owner.send("config/auth/update", { user_id: dana.id, group_ids: ["system-read-only"] });
    await due({ user_id: dana.id, code: "not_permitted" });
    expect(await stateOf("light.badger_lamp")).toBe("off");
  });

  test("the execution switch stops one that is due, for good", async () => {
    await uma.say("turn on the cedar lamp in 2 seconds");
    await ha.setExecution(false);
    await due({ outcome: "dry_run" });
    await ha.setExecution(true);
    await sleep(500);
    expect(await stateOf("light.cedar_lamp")).toBe("off");
  });
});

test("after Home Assistant restarts, the next sentence works and a schedule from before still runs", async () => {
  await uma.say("turn on the cedar lamp in 4 seconds");
  await ha.restart();
  await connected();
  expect((await uma.say("turn on the desk lamp")).type).toBe("action_done");
  expect(await stateOf(LAMP)).toBe("on");
  await until("the schedule", async () => (await stateOf("light.cedar_lamp")) === "on");
});
