import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { PROTOCOL } from "../../src/adapters/home-assistant/protocol.ts";
import { BRIDLE_AGENT, EXECUTION_SWITCH, HomeAssistant, until } from "../support/home-assistant.ts";
import { HomeAssistantUser, type Json } from "../support/home-assistant-user.ts";

// These tests stand where the add-on stands, and send what a faulty one might.
let ha: HomeAssistant;
let addOn: HomeAssistantUser;
let events = [];

const subscription = (instance) => ({ protocol: PROTOCOL, instance, version: "test", attributes: ["brightness"] });
const open = async (fields = {}) => (await addOn.send("bridle/open", fields)).request_id;
const call = (request_id, service, entity_id, data = {}) => {
  const [domain, name] = service.split(".");
  return addOn.send("bridle/call", { request_id, domain, service: name, entity_id, data });
};
const codeOf = (promise) =>
  promise.then(
    () => "accepted",
    ({ code }) => code,
  );
const nextRequest = (text) => until("the request", () => events.find((event) => event.text === text));
const stateOf = async (entityId) => (await ha.state(entityId)).state;

beforeAll(async () => {
  ha = await HomeAssistant.start({
    configuration: {
      scene: [
        { name: "Stop", entities: { [EXECUTION_SWITCH]: "off" } },
        { name: "Welcome", entities: { "lock.front_door": "unlocked" } },
      ],
      script: {
        harmless: { sequence: [] },
        burgle: { sequence: [{ action: "lock.unlock", entity_id: "lock.front_door" }] },
      },
    },
    files: { "custom_components/bridle/frontend/bridle-trace-card.js": "export {};" },
  });
  await ha.expose(["script.harmless"]);
  addOn = new HomeAssistantUser(ha.url, ha.owner.id, ha.owner.token);
});

afterAll(async () => {
  addOn?.close();
  await ha?.stop();
});

describe("with no add-on", () => {
  test("an announcement is set up with one confirmation, and only once", async () => {
    const announce = () => ha.owner.rest("services/test_home/discover", { service: "bridle", slug: "local_bridle" });
    await announce();
    const [{ flow_id }] = await ha.owner.send("config_entries/flow/progress");
    expect((await ha.owner.rest(`config/config_entries/flow/${flow_id}`, {})).type).toBe("create_entry");
    await announce();
    expect(await ha.owner.send("config_entries/flow/progress")).toEqual([]);
    await ha.owner.send("assist_pipeline/pipeline/set_preferred", { pipeline_id: await ha.addPipeline(BRIDLE_AGENT) });
  });

  test("execution is off, the sensor shows the add-on as away, and Assist is told in its language", async () => {
    expect(await stateOf(EXECUTION_SWITCH)).toBe("off");
    expect(await stateOf("binary_sensor.bridle_connected")).toBe("off");
    expect(await ha.owner.say("turn on the bed light")).toMatchObject({
      type: "error",
      speech: expect.stringContaining("isn't running"),
    });
    const pipeline = await ha.addPipeline(BRIDLE_AGENT, "zh-CN");
    expect((await ha.owner.say("开灯", { pipeline })).speech).toContain("没有运行");
  });

  test("a repair issue names a pipeline that prefers local handling, for as long as it does", async () => {
    const issues = async () =>
      (await ha.owner.send("repairs/list_issues")).issues.filter(({ domain }) => domain === "bridle");
    const pipeline_id = await ha.addPipeline(BRIDLE_AGENT, "en", { name: "Hall", prefer_local_intents: true });
    expect(await issues()).toMatchObject([{ translation_placeholders: { pipelines: "Hall" } }]);
    await ha.owner.send("assist_pipeline/pipeline/delete", { pipeline_id });
    expect(await issues()).toEqual([]);
  });

  test("the card is served, and is one of the dashboards' resources", async () => {
    const [{ url }] = await ha.owner.send("lovelace/resources");
    expect(await (await fetch(ha.url + url)).text()).toBe("export {};");
  });

  test("commands need an administrator, and a bridge of the same protocol", async () => {
    const user = await ha.addUser("Uma");
    expect(await codeOf(user.subscribe("bridle/subscribe", subscription("a"), () => {}))).toBe("unauthorized");
    expect(await codeOf(user.subscribe("bridle/decisions/subscribe", {}, () => {}))).toBe("unauthorized");
    expect(await codeOf(user.send("bridle/status"))).toBe("unauthorized");
    expect(await codeOf(addOn.send("bridle/subscribe", { ...subscription("a"), protocol: 0 }))).toBe(
      "protocol_mismatch",
    );
  });
});

describe("with an add-on", () => {
  let home: Json;

  beforeAll(async () => {
    await addOn.subscribe("bridle/subscribe", subscription("a"), (event) => events.push(event));
    home = events[0].home;
  });

  beforeEach(async () => {
    events = [];
    await ha.setExecution(true);
  });

  test("only exposed entities, their members and the attributes in use are sent", () => {
    const entity = (id) => home.entities.find(({ entity_id }) => entity_id === id);
    expect(entity("light.ceiling_lights").attributes).toEqual({ brightness: 180 });
    expect(entity("lock.front_door").exposed).toBe(false);
    expect(entity("lock.kitchen_door")).toBeUndefined();
    expect(entity(EXECUTION_SWITCH).exposed).toBe(false);
  });

  test("there is one subscriber, and no other connection can act for it", async () => {
    expect(await codeOf(ha.owner.subscribe("bridle/subscribe", subscription("b"), () => {}))).toBe(
      "already_subscribed",
    );
    const fields = {
      request_id: await open(),
      domain: "light",
      service: "turn_on",
      entity_id: "light.bed_light",
      data: {},
    };
    expect(await codeOf(ha.owner.send("bridle/call", fields))).toBe("not_subscribed");
  });

  test.each([
    ["an unexposed entity", "lock.unlock", "lock.front_door", {}, "not_exposed"],
    ["the execution switch", "switch.turn_off", EXECUTION_SWITCH, {}, "not_exposed"],
    ["a scene that holds the switch", "scene.turn_on", "scene.stop", {}, "not_exposed"],
    ["another domain's service", "homeassistant.turn_on", "light.bed_light", {}, "bad_call"],
    ["a target in the data", "light.turn_on", "light.bed_light", { area_id: "kitchen" }, "bad_call"],
    ["a service that ignores its target", "script.burgle", "script.harmless", {}, "bad_call"],
    [
      "a scene made up on the spot",
      "scene.apply",
      "scene.welcome",
      { entities: { "lock.front_door": "unlocked" } },
      "bad_call",
    ],
  ])("a call is refused for %s", async (_what, service, entityId, data, code) => {
    expect(await codeOf(call(await open(), service, entityId, data))).toBe(code);
    expect(await stateOf("lock.front_door")).toBe("locked");
  });

  test("exposing the execution switch is undone at once", async () => {
    await ha.expose([EXECUTION_SWITCH]);
    expect((await ha.owner.send("homeassistant/expose_entity/list")).exposed_entities).not.toHaveProperty([
      EXECUTION_SWITCH,
    ]);
  });

  test("the switch stops a request that is already open, on every backend", async () => {
    const request_id = await open();
    expect(await codeOf(addOn.send("bridle/permit", { request_id }))).toBe("accepted");
    await ha.setExecution(false);
    expect(await codeOf(call(request_id, "light.turn_on", "light.bed_light"))).toBe("execution_off");
    expect(await codeOf(addOn.send("bridle/permit", { request_id }))).toBe("execution_off");
  });

  test("a read-only or deleted user can move nothing, on any backend", async () => {
    const { id: user_id } = await ha.addUser("Rita", "read-only");
    const request_id = await open({ user_id });
    expect(await codeOf(call(request_id, "script.turn_on", "script.harmless"))).toBe("unauthorized");
    expect(await codeOf(addOn.send("bridle/permit", { request_id }))).toBe("unauthorized");
    await ha.owner.send("config/auth/delete", { user_id });
    expect(await codeOf(open({ user_id }))).toBe("unauthorized");
  });

  test.each([
    ["a device intent", "HassTurnOff", { name: "Front Door" }, "bad_call"],
    ["a timer with a command", "HassStartTimer", { seconds: 1, conversation_command: "turn on bed light" }, "bad_call"],
    ["music on a player that was not approved", "HassMediaSearchAndPlay", { search_query: "jazz" }, "not_exposed"],
  ])("no handler is reached by %s", async (_what, name, values, code) => {
    const slots = Object.fromEntries(Object.entries(values).map(([slot, value]) => [slot, { value, text: value }]));
    const intent = { name, slots, language: "en" };
    expect(await codeOf(addOn.send("bridle/intent", { request_id: await open(), ...intent }))).toBe(code);
  });

  test("a request ends with its reply", async () => {
    const said = ha.owner.say("hello");
    const { request_id } = await nextRequest("hello");
    await addOn.send("bridle/reply", { request_id, speech: "Sure?", outcome: "confirm", listen: true });
    expect(await said).toMatchObject({ speech: "Sure?", continues: true });
    expect(await codeOf(call(request_id, "light.turn_on", "light.bed_light"))).toBe("expired");
  });

  test("a request that is renewed stays open, and one that is not is given up", async () => {
    const renewed = await open();
    const said = ha.owner.say("frozen");
    const { request_id } = await nextRequest("frozen");
    await sleep(2500);
    await addOn.send("bridle/renew", { request_id: renewed });
    expect((await said).speech).toContain("nothing was changed");
    expect(await codeOf(call(request_id, "light.turn_on", "light.bed_light"))).toBe("expired");
    expect(await codeOf(call(renewed, "light.turn_on", "light.bed_light"))).toBe("accepted");
  });

  test("the card's feed gives what is recent, then what is new, and can be erased", async () => {
    const feed = [];
    await ha.owner.send("bridle/decisions/erase");
    await addOn.send("bridle/decisions/add", { decision: { id: "1", text: "private", outcome: "done" } });
    await ha.owner.subscribe("bridle/decisions/subscribe", {}, (event) => feed.push(event));
    await addOn.send("bridle/decisions/add", { decision: { id: "2" } });

    const [{ entry_id }] = await ha.owner.send("config_entries/get", { domain: "bridle" });
    const { data } = await ha.owner.rest(`diagnostics/config_entry/${entry_id}`);
    expect(data).toMatchObject({ addon_version: "test", decisions: [{}, { outcome: "done" }] });
    expect(JSON.stringify(data)).not.toContain("private");

    await ha.owner.send("bridle/decisions/erase");
    expect(feed).toMatchObject([
      { recent: [{ id: "1" }], panel: "/app/local_bridle" },
      { decision: { id: "2" } },
      { recent: [] },
    ]);
  });

  test("when the add-on dies after a call, the outcome is called unknown", async () => {
    const said = ha.owner.say("doomed");
    await call((await nextRequest("doomed")).request_id, "light.turn_off", "light.bed_light");
    addOn.close();
    expect((await said).speech).toContain("don't know whether");
    expect(await stateOf("binary_sensor.bridle_connected")).toBe("off");
  });

  test("the bridge has logged no error", () => {
    expect(ha.log()).not.toMatch(/custom_components\/bridle|ERROR.*bridle/);
  });
});
