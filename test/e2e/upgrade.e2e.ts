// Everything under test/released was written by 0.1.0 itself.
import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { stringify } from "yaml";
import { version } from "../../package.json";
import { AddOn, REPOSITORY } from "../support/addon.ts";
import { Mosquitto } from "../support/backends/peers.ts";
import { BRIDLE } from "../support/cli.ts";
import { BRIDLE_AGENT, EXECUTION_SWITCH, freePort, HomeAssistant, until } from "../support/home-assistant.ts";

const RELEASED = join(REPOSITORY, "test/released");
const folder = mkdtempSync(join(tmpdir(), "bridle-upgrade-"));

afterAll(() => rmSync(folder, { recursive: true, force: true }));

describe("while Home Assistant still runs the bridge of 0.1.0", () => {
  const [LAMP, DOOR] = ["light.desk_lamp", "lock.front_door"];
  let ha: HomeAssistant;
  let addOn: AddOn;
  let deviceId: string;
  const events = [];

  const ask = async (text, options?) => (await ha.owner.say(text, options)).speech;
  const stateOf = async (entityId) => (await ha.state(entityId)).state;
  const connected = () => until("the add-on", async () => (await stateOf("binary_sensor.bridle_connected")) === "on");
  const sees = (data) =>
    until(JSON.stringify(data), () => events.some((event) => expect.objectContaining(data).asymmetricMatch(event)));
  const notices = async () => (await ha.owner.send("persistent_notification/get")).map(({ message }) => message).join();

  beforeAll(async () => {
    execFileSync("tar", ["-xzf", join(RELEASED, "bridge.tar.gz"), "-C", folder]);
    const sentences = { language: "en", intents: { FeedFish: { data: [{ sentences: ["feed the fish"] }] } } };
    ha = await HomeAssistant.start({
      bridge: join(folder, "bridle"),
      lights: [{ name: "Desk Lamp", area: "Study" }],
      players: ["Jukebox"],
      satellites: [{ name: "Study satellite", area: "Study" }],
      configuration: {
        intent_script: { FeedFish: { speech: { text: "The fish are fed." } } },
        script: { chime: { alias: "Chime", sequence: [{ event: "chimed", event_data: { by: "script" } }] } },
      },
      files: { "custom_sentences/en/home.yaml": stringify(sentences) },
    });
    await ha.addBridle();
    await ha.expose([DOOR, "script.chime", "weather.demo_weather_south"]);
    deviceId = await ha.deviceId("Study satellite");
    for (const event_type of ["test_home_timer", "test_home_announcement", "chimed"])
      await ha.owner.subscribe("subscribe_events", { event_type }, ({ data }) => events.push(data));
    addOn = await AddOn.start({ ha });
    await connected();
  });

  afterAll(async () => {
    await addOn?.stop();
    await ha?.stop();
  });

  test("the add-on connects, and asks for a restart", async () => {
    expect(await ha.owner.send("bridle/status")).toMatchObject({ version: "0.1.0" });
    await until("the notification", async () => (await notices()).includes("Restart Home Assistant"));
  });

  test("commands, questions and history work, and an unlock asks first", async () => {
    expect(await ask("turn on the lights", { deviceId })).toBe("Turned on the Desk Lamp.");
    expect(await ask("is the desk lamp on")).toBe("Yes, the Desk Lamp is on.");
    await until("the history", async () => /by Olivia/.test(await ask("who turned on the desk lamp")));
    expect(await ask("what's the forecast for tomorrow")).toMatch(/^Tomorrow it will be/);
    const { continues, conversationId } = await ha.owner.say("unlock the front door");
    expect([continues, await stateOf(DOOR)]).toEqual([true, "locked"]);
    await ask("yes", { conversationId });
    expect(await stateOf(DOOR)).toBe("unlocked");
  });

  test("so do custom sentences, scripts, music, announcements and Home Assistant's other languages", async () => {
    expect(await ask("feed the fish")).toBe("The fish are fed.");
    await ask("run the chime script");
    await sees({ by: "script" });
    const speech = await ask("play nature sounds on the jukebox");
    expect((await ha.state("media_player.jukebox")).attributes.media_title, speech).toBe("nature sounds");
    await ask("broadcast dinner is ready");
    await sees({ message: "dinner is ready" });
    await ask("Spegni Desk Lamp", { pipeline: await ha.addPipeline(BRIDLE_AGENT, "it") });
    expect(await stateOf(LAMP)).toBe("off");
  });

  test("a timer rings on its satellite, and a schedule runs", async () => {
    await ask("set a timer for 1 second", { deviceId });
    await ask("turn on the desk lamp in 1 second");
    await sees({ event: "finished", device_id: deviceId });
    await until("the schedule", async () => (await stateOf(LAMP)) === "on");
  });

  test("the restart loads the new bridge, with execution still on", async () => {
    await ha.restart();
    await connected();
    expect(await ha.owner.send("bridle/status")).toMatchObject({ version });
    expect(await stateOf(EXECUTION_SWITCH)).toBe("on");
    expect(await ask("turn off the desk lamp")).toMatch(/desk lamp/i);
    expect(await stateOf(LAMP)).toBe("off");
  });
});

describe("the folders that 0.1.0 left at noon on 4 March 2030", () => {
  const broker = new Mosquitto();
  const home = join(folder, "standalone");
  const BRIDLE_OPTIONS = join(folder, "options.json");
  const api_token = "a-token-for-these-tests";
  let port: number;

  const envAt = (time) => ({
    PATH: process.env.PATH,
    TZ: "UTC",
    BRIDLE_OPTIONS,
    NODE_OPTIONS: `--require ${join(REPOSITORY, "test/support/shifted-clock.cjs")}`,
    SHIFT_CLOCK_MS: String(Date.parse(`2030-03-04T${time}Z`) - Date.now()),
  });
  const bridle = (...args) =>
    new Promise<string>((resolve) =>
      execFile(BRIDLE, args, { env: envAt("12:30") }, (_, stdout, stderr) => resolve(stdout || stderr)),
    );
  const say = async (text) => {
    const headers = { authorization: `Bearer ${api_token}`, "content-type": "application/json" };
    const body = JSON.stringify({ text });
    return (await fetch(`http://127.0.0.1:${port}/api/ask`, { method: "POST", headers, body })).json();
  };

  async function serveAt(time) {
    broker.received.length = 0;
    const server = spawn(BRIDLE, ["serve"], { env: envAt(time) });
    onTestFinished(async () => void (server.kill() && (await once(server, "exit"))));
    let log = "";
    server.stderr.on("data", (text) => (log += text));
    await until("Bridle", () => ["is listening", "Connected to the MQTT"].every((line) => log.includes(line)), 60_000);
    return () => log;
  }

  beforeAll(async () => {
    cpSync(join(RELEASED, "standalone"), home, { recursive: true });
    await broker.open();
    port = await freePort();
    const places = { port, api_token, data_dir: join(home, "data"), config_dir: join(home, "config") };
    writeFileSync(BRIDLE_OPTIONS, JSON.stringify({ ...broker.options, ...places, use_model: false }));
  });

  afterAll(() => broker.close());

  test("every trace is listed, shown and replayed to the same outcome", async () => {
    const traces = JSON.parse(await bridle("trace", "list", "--json"));
    expect(traces).toHaveLength(12);
    const { id } = traces.find(({ text }) => text === "turn on the kettle");
    expect(await bridle("trace", "show", id)).toContain("The safety policy doesn't allow me");
    const lines = (await bridle("replay", "--all", "--json")).trim().split("\n");
    const replays = lines.slice(0, -1).map((line) => JSON.parse(line));
    expect(replays.map(({ after }) => after?.outcome)).toEqual(replays.map(({ before }) => before.outcome));
    expect(JSON.parse(lines.at(-1)).counts).toMatchObject({ skipped: 0 });
    expect(replays).toHaveLength(12);
  });

  test("a case that was saved from a trace passes", async () => {
    const { total } = JSON.parse(await bridle("eval", join(home, "config/saved-case.json"), "--json"));
    expect(total).toMatchObject({ cases: 1, pass: 1 });
  });

  test("the devices, the lessons, the policy and the execution switch hold", async () => {
    const log = await serveAt("12:30");
    expect(await say("set Luna to reading light")).toMatchObject({
      outcome: "done",
      calls: [{ entity_ids: ["light.direct_study_desk_lamp"], data: { brightness_pct: 70 } }],
    });
    expect(await say("turn on the kettle")).toMatchObject({ code: "denied" });
    expect((await say("what's scheduled")).speech).toMatch(/turn off the Desk Lamp at 2 pm/);
    expect(log()).not.toMatch(/"level":"(warn|error)"/);
    expect(JSON.parse(await bridle("trace", "list", "--json", "--search", "zeppelin"))).toHaveLength(1);
  });

  test("the schedule runs when due, and the last good policy stands in for a broken one", async () => {
    const lastGood = "data/last-good-policy.json";
    writeFileSync(join(home, lastGood), readFileSync(join(RELEASED, "standalone", lastGood)));
    writeFileSync(join(home, "config/policy.yaml"), "rules: [");
    await serveAt("13:59:57");
    expect(await say("turn on the kettle")).toMatchObject({ code: "denied" });
    await until("the schedule", () => broker.received.length > 0);
    expect(broker.received).toEqual([{ "zigbee2mqtt/desk_lamp/set": '{"state":"OFF"}' }]);
  });
});
