import { type ChildProcess, spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { BRIDLE } from "../support/cli.ts";
import { guardedConfiguration, guardedScripts, guardedSentences } from "../support/guarded-configuration.ts";
import { BRIDLE_AGENT, freePort, HomeAssistant, until } from "../support/home-assistant.ts";
import { ScriptedModel } from "../support/scripted-model.ts";

const DOOR = "lock.front_door";
const LAMP = "light.desk_lamp";
const LEAVES = ["cover.kitchen_window", "cover.hall_window"];
const SENTENCES = "custom_sentences/en/home.yaml";
const CHAT = "conversation.chat";
const TOKEN = "only-for-these-tests";

/** The modules of Core that the bridge has no promise of, by the part that needs them. */
const PRIVATE = {
  recogniser: ["conversation.agent_manager", "conversation.const", "conversation.default_agent"],
  timers: ["intent.const"],
  pipelines: ["assist_pipeline.pipeline", "assist_pipeline"],
  card: ["lovelace.const", "lovelace.resources", "frontend", "http"],
  actions: ["intent_script.helpers"],
};
const modulesOf = (...parts) =>
  parts.flatMap((part) => PRIVATE[part].map((name) => `homeassistant.components.${name}`));

const folder = mkdtempSync(join(tmpdir(), "bridle-gate-"));
let ha: HomeAssistant;
let server: ChildProcess;
let port: number;
let entryId: string;
const calls: string[] = [];

const stateOf = async (entityId) => (await ha.state(entityId)).state;
const connected = () => until("Bridle", async () => (await stateOf("binary_sensor.bridle_connected")) === "on");
const service = (name, service_data = {}) => {
  const [domain, service] = name.split(".");
  return ha.owner.send("call_service", { domain, service, service_data });
};
const update = (entity_id, changes) => ha.owner.send("config/entity_registry/update", { entity_id, ...changes });
const repairs = async () =>
  (await ha.owner.send("repairs/list_issues")).issues.filter(({ domain }) => domain === "bridle");
const repairIds = async () => (await repairs()).map(({ issue_id }) => issue_id).sort();

async function api(path, body?, method = body ? "POST" : "GET") {
  const headers = { authorization: `Bearer ${TOKEN}`, "content-type": "application/json" };
  return (await fetch(`http://127.0.0.1:${port}/api/${path}`, { headers, method, body: JSON.stringify(body) })).json();
}
const checkOf = async (id) => (await api("status")).checks.find((check) => check.id === id);

async function usePolicy(...rules) {
  writeFileSync(join(folder, "policy.yaml"), stringify({ rules, limits: { per_speaker: 1000 } }));
  await until(
    "the policy",
    async () => (await api("policy")).text === readFileSync(join(folder, "policy.yaml"), "utf8"),
  );
}

/** What Assist made of a sentence. A question or a refusal must have called nothing. */
async function heard(text) {
  calls.length = 0;
  const { type, continues } = await ha.owner.say(text);
  const outcome = continues ? "asks" : type === "error" ? "refuses" : "runs";
  if (outcome !== "runs") expect(calls).toEqual([]);
  return outcome;
}

async function reloadHiding(...parts) {
  await service("missing_parts.hide", { modules: modulesOf(...parts) });
  await ha.owner.rest(`config/config_entries/entry/${entryId}/reload`, {});
  await connected();
}

beforeAll(async () => {
  const fixture = (name) => readFileSync(join(import.meta.dirname, "../support/missing_parts", name), "utf8");
  ha = await HomeAssistant.start({
    bridge: join(BRIDLE, "../bridge"),
    lights: [{ name: "Desk lamp", area: "Annex" }, { name: "Acorn lamp" }],
    configuration: {
      ...guardedConfiguration,
      script: guardedScripts,
      missing_parts: { modules: [...modulesOf(...Object.keys(PRIVATE)), "hassil.intents", "hassil.recognize"] },
    },
    files: {
      [SENTENCES]: stringify(guardedSentences),
      "custom_components/missing_parts/__init__.py": fixture("__init__.py"),
      "custom_components/missing_parts/manifest.json": fixture("manifest.json"),
    },
  });
  await ha.addBridle();
  [{ entry_id: entryId }] = await ha.owner.send("config_entries/get", { domain: "bridle" });
  const scripts = Object.keys(guardedScripts).filter((key) => key !== "opener");
  await ha.expose([DOOR, "alarm_control_panel.security", ...scripts.map((key) => `script.${key}`)]);
  await ha.expose(["cover.courtyard", "cover.outside", "switch.pizza_oven", "switch.ac", "scene.leaving", ...LEAVES]);
  await ha.owner.subscribe("subscribe_events", { event_type: "call_service" }, ({ data }) =>
    calls.push(`${data.domain}.${data.service}`),
  );
  port = await freePort();
  const options = {
    ha_url: ha.url,
    ha_token: ha.owner.token,
    port,
    api_token: TOKEN,
    use_model: false,
    fallback_agent: CHAT,
  };
  const path = join(folder, "options.json");
  writeFileSync(path, JSON.stringify({ ...options, config_dir: folder, data_dir: join(folder, "data") }));
  server = spawn(BRIDLE, ["serve"], { env: { ...process.env, BRIDLE_OPTIONS: path }, stdio: "ignore" });
  await connected();
  await usePolicy();
});

afterAll(async () => {
  server?.kill("SIGKILL");
  await ha?.stop();
  rmSync(folder, { recursive: true, force: true });
});

describe("a private part of Core that is gone", () => {
  test("with all of them gone, the bridge loads, commands run and the gate still asks", async () => {
    expect(await heard("turn on the desk lamp")).toBe("runs");
    expect(await stateOf(LAMP)).toBe("on");
    expect(await heard("unlock the front door")).toBe("asks");
    expect((await checkOf("repairs")).detail).toContain("No module named");
    expect(await repairIds()).toEqual(["actions", "card", "pipelines", "recogniser"]);
  });

  test.each(Object.keys(PRIVATE))("%s fails alone, with a repair issue", async (part) => {
    await reloadHiding(part);
    expect(await heard("turn off the desk lamp")).toBe("runs");
    expect(await heard("feed the fish")).toBe(part === "recogniser" ? "refuses" : "runs");
    expect((await checkOf("pipeline")).status).toBe(part === "pipelines" ? "warning" : "ok");
    expect(await repairIds()).toEqual([part]);
  });

  test("the issues go once it is back", async () => {
    await reloadHiding();
    expect(await heard("feed the fish")).toBe("runs");
    expect([await checkOf("repairs"), await repairIds()]).toEqual([undefined, []]);
  });
});

describe("the fallback agent, which is Home Assistant's Ollama integration in front of a scripted server", () => {
  let model: ScriptedModel;
  let ollamaId: string;
  const given = () => JSON.stringify(model.requests.splice(0).flatMap(({ body }) => body.messages ?? []));

  async function configureAgent(settings, subentry_id?) {
    const flows = "config/config_entries/subentries/flow";
    const { flow_id } = await ha.owner.rest(flows, { handler: [ollamaId, "conversation"], subentry_id });
    await ha.owner.rest(`${flows}/${flow_id}`, { model: model.models[0], ...settings });
  }

  beforeAll(async () => {
    model = await ScriptedModel.start();
    model.behaviour = () => "George Eliot did.";
  });
  afterAll(() => model.stop());

  test("is reported in Set-up while it is not there", async () => {
    expect(await heard("who wrote Middlemarch")).toBe("refuses");
    expect(await checkOf("fallback")).toMatchObject({ status: "warning", detail: expect.stringContaining(CHAT) });
  });

  test("answers what Bridle cannot, and the trace calls that unverified", async () => {
    ({ entry_id: ollamaId } = await ha.addIntegration("ollama", { url: model.url }));
    await configureAgent({ name: "Chat", llm_hass_api: [] });
    await until("the agent", async () => (await checkOf("fallback")).status === "ok");
    expect(await ha.owner.say("who wrote Middlemarch")).toMatchObject({
      speech: "George Eliot did.",
      continues: false,
    });
    expect(given()).toContain("who wrote Middlemarch");
    const trace = await until("the trace", async () => (await api("traces?search=Eliot")).traces[0]);
    expect(trace).toMatchObject({ outcome: "answered", code: "unverified", source: "fallback", decidedBy: "fallback" });
    expect((await api(`traces/${trace.id}/replay`, {})).status).toBe("identical");
    expect(given()).toBe("[]");
  });

  test("remembers its own turns, and sees no command or refusal of the conversation", async () => {
    const { conversationId } = await ha.owner.say("who wrote Middlemarch");
    for (const text of ["turn off the desk lamp", "disarm security", "turn on the zeppelin", "tell me a joke"])
      await ha.owner.say(text, { conversationId });
    const seen = model.questions.at(-1).messages.filter(({ role }) => role === "user");
    expect(seen.map(({ content }) => content)).toEqual(["who wrote Middlemarch", "tell me a joke"]);
    expect(given()).not.toMatch(/lamp|disarm|zeppelin/i);
  });

  test("that fails leaves Bridle's own refusal", async () => {
    model.behaviour = "error";
    expect(await heard("who wrote Middlemarch")).toBe("refuses");
    expect(given()).toContain("Middlemarch");
  });

  test("is given nothing from the moment that it may control the home", async () => {
    const [{ subentry_id }] = await ha.owner.send("config_entries/subentries/list", { entry_id: ollamaId });
    await configureAgent({ llm_hass_api: ["assist"] }, subentry_id);
    expect(await heard("who wrote Middlemarch")).toBe("refuses");
    await until("the warning", async () => (await checkOf("fallback")).detail.includes("can control the home"));
    expect(await heard("who wrote Middlemarch")).toBe("refuses");
    expect(given()).toBe("[]");
    for (const agent_id of [BRIDLE_AGENT, "conversation.home_assistant"])
      await expect(ha.owner.send("bridle/fallback/check", { agent_id })).rejects.toMatchObject({
        code: "agent_controls",
      });
  });
});

describe("a speaker", () => {
  test("who may only read is told no, and not asked first", async () => {
    const [reader, user] = [await ha.addUser("Rita", "read-only"), await ha.addUser("Uma")];
    const asked = await user.say("unlock the front door");
    const [refused, plain] = [await reader.say("unlock the front door"), await reader.say("turn on the desk lamp")];
    expect([asked.continues, refused.continues, refused.type]).toEqual([true, false, "error"]);
    expect(refused.speech).toBe(plain.speech);
  });

  test("whose sentence holds half a surrogate pair does not drop the connection", async () => {
    const { last_changed } = await ha.state("binary_sensor.bridle_connected");
    await api("ask", { text: "feed the \ud83d fish" });
    await service("test_home.hear_half_a_pair");
    expect(await heard("turn off the desk lamp")).toBe("runs");
    expect(await ha.state("binary_sensor.bridle_connected")).toMatchObject({ state: "on", last_changed });
  });
});

describe("a group", () => {
  const WAYS = ["open the courtyard", "open outside", "open the hall window", "activate leaving"];

  test.each([...WAYS, "turn on the pizza oven"])("is asked about in %j", async (text) => {
    expect(await heard(text)).toBe("asks");
  });

  test("opens on one yes, and cannot be scheduled", async () => {
    expect(await heard("open the courtyard in ten minutes")).toBe("refuses");
    const { speech, conversationId } = await ha.owner.say("open the courtyard");
    expect(speech).toMatch(/Courtyard\?$/);
    await ha.owner.say("yes", { conversationId });
    expect(calls).toEqual(["cover.open_cover", "cover.open_cover"]);
  });

  test.each([{ device_class: "gate" }, { entity: "cover.courtyard" }])(
    "is bound by %j, exposed or not",
    async (key) => {
      await usePolicy({ ...key, decision: "deny" });
      for (const text of WAYS) expect(await heard(text), text).toBe("refuses");
      await ha.expose(["cover.courtyard", "cover.outside", "scene.leaving"], false);
      expect(await heard("open the hall window")).toBe("refuses");
      await ha.expose(["cover.outside", "scene.leaving"]);
      for (const text of WAYS.slice(1)) expect(await heard(text), text).toBe("refuses");
      await ha.expose(["cover.courtyard"]);
      await usePolicy();
    },
  );
});

describe("a change in Home Assistant counts from the next sentence", () => {
  test("a cover that is now shown as a garage door", async () => {
    await ha.expose(["cover.living_room_window"]);
    expect(await heard("open the living room window")).toBe("runs");
    await update("cover.living_room_window", { device_class: "garage" });
    expect(await heard("open the living room window")).toBe("asks");
  });

  test("a switch that is shown as a light", async () => {
    await update("switch.decorative_lights", { name: "Oven Socket" });
    await ha.addIntegration("switch_as_x", { entity_id: "switch.decorative_lights", target_domain: "light" });
    const { entity_id } = await until("the light", async () =>
      (await ha.owner.send("config/entity_registry/list")).find(({ platform }) => platform === "switch_as_x"),
    );
    await update(entity_id, { name: "Glow" });
    await ha.expose([entity_id]);
    expect([await heard("turn on glow"), await heard("turn off glow")]).toEqual(["asks", "runs"]);
  });

  test("a new id, which a deny follows", async () => {
    await usePolicy({ entity: "light.acorn_lamp", decision: "deny" });
    await update("light.acorn_lamp", { new_entity_id: "light.oak" });
    await until("the new id", () => ha.state("light.oak"));
    expect((await ha.owner.say("turn on the acorn lamp")).speech).toMatch(/policy/);
    expect((await checkOf("policy")).detail).toContain("light.acorn_lamp, which is now light.oak");
    await usePolicy();
  });
});

describe("a script", () => {
  test.each(["arrive home", "acorn", "badger", "elder", "fennel", "ginger", "hazel"])(
    "%s is asked about",
    async (name) => {
      expect(await heard(`run the ${name} script`)).toBe("asks");
    },
  );

  test("that disarms is denied, and one that locks runs", async () => {
    expect((await ha.owner.say("run the iris script")).speech).toMatch(/policy/);
    expect(await heard("run the bedtime script")).toBe("runs");
  });

  test("that aims at a room or a label is asked about once a garage door is in it", async () => {
    const both = async () => [await heard("run the cedar script"), await heard("run the dahlia script")];
    await ha.expose(["cover.garage_door"], false);
    await ha.owner.send("config/label_registry/create", { name: "risky" });
    expect(await both()).toEqual(["runs", "runs"]);
    await update("cover.garage_door", { labels: ["risky"] });
    await ha.owner.send("config/device_registry/update", {
      device_id: await ha.deviceId("Garage Door"),
      area_id: "annex",
    });
    expect(await both()).toEqual(["asks", "asks"]);
    expect(await heard("run the bedtime script")).toBe("runs");
    await ha.expose(["cover.garage_door"]);
  });

  test("that is edited to hold a device's action is asked about", async () => {
    const { id, device_id } = await ha.owner.send("config/entity_registry/get", { entity_id: "cover.garage_door" });
    const path = join(ha.configDir, "configuration.yaml");
    const configuration = parse(readFileSync(path, "utf8"), { version: "1.1" });
    configuration.script.bedtime.sequence.push({ device_id, domain: "cover", entity_id: id, type: "open" });
    writeFileSync(path, stringify(configuration, { version: "1.1" }));
    await service("script.reload");
    expect(await heard("run the bedtime script")).toBe("asks");
  });

  test("that cannot be read in full is listed in Set-up", async () => {
    const { detail } = await checkOf("scripts");
    expect(detail).toMatch(/script\.ginger \(a template.*intent\.Both \(hands words/);
    expect(detail).not.toMatch(/arrive_home|fennel|LetMeIn/);
  });
});

describe("a custom sentence", () => {
  test.each([
    ["turn on the desk lamp and unlock the front door", "asks"],
    ["turn on the desk lamp and turn off the desk lamp and turn off the front door", "asks"],
    ["turn on the desk lamp and let me in", "asks"],
    ["turn on the desk lamp and turn on arrive home", "asks"],
    ["turn on the desk lamp and open courtyard", "asks"],
    ["turn on the desk lamp and front door, go unlock it for us", "asks"],
    ["unlock the front door in 2 seconds", "asks"],
    ["kill the front door", "asks"],
    ["release the front door", "asks"],
    ["operate the garage door", "asks"],
    ["let me in", "asks"],
    ["unlock the front door and open the garage door", "refuses"],
    ["turn on the desk lamp and disarm security", "refuses"],
    ["turn off the desk lamp and lock the front door", "runs"],
    ["kill the desk lamp", "runs"],
    ["jot down unlock the front door", "runs"],
  ])("%j %s", async (text, outcome) => {
    expect(await heard(text)).toBe(outcome);
    expect(await stateOf(DOOR)).toMatch(/^lock/);
  });

  test("runs whole after a yes", async () => {
    await until("the lock", async () => (await stateOf(DOOR)) === "locked");
    const { speech, conversationId } = await ha.owner.say("turn on the desk lamp and unlock the front door");
    expect([speech, await stateOf(LAMP)]).toEqual([expect.stringMatching(/unlock .*Front Door\?$/), "off"]);
    await ha.owner.say("yes", { conversationId });
    expect([await stateOf(LAMP), await stateOf(DOOR)]).toEqual(["on", expect.stringMatching(/^unlock/)]);
  });

  test("is not answered with its intent's name, and needs no yes if it only speaks", async () => {
    expect((await ha.owner.say("feed the fish")).speech).toBe("Done.");
    expect((await ha.owner.say("garage report")).speech).toMatch(/^The garage is/);
  });

  test.each([
    ["an unclosed quote", 'language: en\nintents:\n  Broken:\n    data:\n      - sentences: ["oops]\n', "broken.yaml"],
    ["an unknown list", stringify({ intents: { Broken: { data: [{ sentences: ["turn {nothing}"] }] } } }), "nothing"],
  ])("with %s stops no other command, and raises a repair issue", async (_, text, cause) => {
    await reloadHiding();
    writeFileSync(join(ha.configDir, SENTENCES, "../broken.yaml"), text);
    await service("conversation.reload");
    await ha.owner.call("light.turn_off", LAMP);
    await ha.owner.send("conversation/process", { text: "turn on the desk lamp", agent_id: BRIDLE_AGENT });
    expect(await stateOf(LAMP)).toBe("on");
    expect(await heard("turn off the desk lamp")).toBe("runs");
    expect(await repairs()).toMatchObject([
      { issue_id: "custom_sentences", translation_placeholders: { error: expect.stringContaining(cause) } },
    ]);
  });
});
