import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, beforeEach, describe, expect, it } from "vitest";
import { parse, stringify } from "yaml";
import { AddOn, builtBridge } from "../support/addon.ts";
import { MatterPeer, MIOT_TOKEN, MiotPeer, Mosquitto, MQTT_LOGIN } from "../support/backends/peers.ts";
import { BRIDLE } from "../support/cli.ts";
import { freePort, HomeAssistant, until } from "../support/home-assistant.ts";

const [broker, matter, miot] = [new Mosquitto(), new MatterPeer(), new MiotPeer()];
const peers = [broker, matter, miot];
const received = () => peers.flatMap((peer) => peer.received);
const LAMP_ON = { "zigbee2mqtt/desk_lamp/set": '{"state":"ON"}' };

function deviceFile(): string {
  const { devices } = parse(readFileSync("registry/devices.sample.yaml", "utf8"));
  const kept = devices.filter(({ name }) => ["Desk Lamp", "Blind", "Front Door", "Standing Fan"].includes(name));
  return stringify({
    devices: kept.map((each) => (each.miot ? { ...each, miot: { ...each.miot, ...miot.address } } : each)),
  });
}

beforeAll(() => Promise.all(peers.map((peer) => peer.open())));
afterAll(() => Promise.all(peers.map((peer) => peer.close())));
beforeEach(() => {
  for (const peer of peers) peer.received.length = 0;
});

describe("bridle serve with no Home Assistant", () => {
  const folder = mkdtempSync(join(tmpdir(), "bridle-standalone-"));
  const api_token = "a-token-for-this-test";
  const env = { PATH: process.env.PATH, BRIDLE_OPTIONS: join(folder, "options.json") };
  let server: ReturnType<typeof spawn>;
  let port = 0;
  let log = "";

  // Not the blocking helper: the wires to the peers run in this process.
  const bridle = (...args) =>
    new Promise((resolve) =>
      execFile(BRIDLE, args, { env }, (error, stdout) => resolve({ status: error?.code ?? 0, stdout })),
    );
  const api = async (path, body?) => {
    const headers = { authorization: `Bearer ${api_token}`, "content-type": "application/json" };
    const response = await fetch(`http://127.0.0.1:${port}/api/${path}`, {
      headers,
      method: body ? "POST" : "GET",
      body: JSON.stringify(body),
    });
    return response.json();
  };
  const say = (text, language = "en") => api("ask", { text, language, conversationId: "one" });

  beforeAll(async () => {
    port = await freePort();
    const places = { port, api_token, config_dir: folder, data_dir: join(folder, "data") };
    const options = {
      ...broker.options,
      ...matter.options,
      ...miot.options,
      ...places,
      use_model: false,
      log_level: "debug",
    };
    writeFileSync(env.BRIDLE_OPTIONS, JSON.stringify(options));
    writeFileSync(join(folder, "devices.yaml"), deviceFile());
    server = spawn(BRIDLE, ["serve"], { env });
    server.stderr.on("data", (text) => {
      log += text;
    });
    await until("every backend", () =>
      ["listening", "Connected to the MQTT", "Connected to the Matter"].every((line) => log.includes(line)),
    );
  });

  afterAll(() => {
    server.kill("SIGKILL");
    rmSync(folder, { recursive: true, force: true });
  });

  it("starts in a dry run, whose trace has the exact payload", async () => {
    const reply = await say("turn on the desk lamp");
    expect(reply).toMatchObject({ outcome: "dry_run", speech: expect.stringContaining("bridle execution on") });
    const { steps } = await api(`traces/${reply.id}`);
    expect(steps[0].payload).toEqual([
      { topic: "zigbee2mqtt/desk_lamp/set", payload: '{"state":"ON"}', qos: 1, retain: false },
    ]);
    expect(received()).toEqual([]);
  });

  it("controls all three backends once execution is on, in every language", async () => {
    await bridle("execution", "on");
    expect(await say("책상 스탠드 켜줘", "ko")).toMatchObject({ outcome: "done" });
    expect(await say("set the bedroom blind to 30 percent")).toMatchObject({ outcome: "done" });
    expect(await say("把落地扇调到三档", "zh")).toMatchObject({ outcome: "done" });
    await expect
      .poll(received)
      .toEqual([LAMP_ON, { "WindowCovering.GoToLiftPercentage": 7000 }, { "2-1": true }, { "2-2": 3 }]);
  });

  it("steps from the state that it read back", async () => {
    expect(await say("turn the standing fan down")).toMatchObject({ outcome: "done" });
    await expect.poll(received).toEqual([{ "2-1": true }, { "2-2": 2 }]);
  });

  it("asks before it unlocks", async () => {
    expect(await say("unlock the front door")).toMatchObject({ outcome: "confirm" });
    expect(received()).toEqual([]);
    expect(await say("yes")).toMatchObject({ outcome: "done" });
    await expect.poll(received).toEqual([{ "DoorLock.UnlockDoor": null }]);
  });

  it("stops when execution is switched off", async () => {
    await bridle("execution", "off");
    expect(await say("lock the front door")).toMatchObject({ outcome: "dry_run" });
    expect(received()).toEqual([]);
  });

  it("is checked by doctor, which names a mistake with its line", async () => {
    const checksOf = ({ stdout }) => Object.fromEntries(JSON.parse(stdout).map(({ id, status }) => [id, status]));
    expect(checksOf(await bridle("doctor", "--json"))).toMatchObject({
      devices: "ok",
      mqtt: "ok",
      matter: "ok",
      miot: "ok",
    });
    writeFileSync(join(folder, "devices.yaml"), "devices:\n  - name: Lamp\n    type: lihgt\n");
    expect(await bridle("doctor")).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("devices.yaml: line 3"),
    });
  });

  it("stops cleanly, and leaves traces that replay and hold no secret", async () => {
    server.kill("SIGTERM");
    expect(await once(server, "exit")).toEqual([0, null]);
    const files = readdirSync(join(folder, "data"), { recursive: true, withFileTypes: true }).filter((entry) =>
      entry.isFile(),
    );
    const kept = files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), "utf8")).join();
    expect(kept).toContain("set_properties");
    for (const secret of [MIOT_TOKEN, MQTT_LOGIN.password]) expect(kept + log).not.toContain(secret);
    expect(await bridle("replay", "--all")).toMatchObject({ status: 0 });
    expect(received()).toEqual([]);
  });
});

describe("the add-on, beside Home Assistant", () => {
  let ha: HomeAssistant;
  let addOn: AddOn;

  beforeAll(async () => {
    ha = await HomeAssistant.start({
      demo: false,
      bridge: builtBridge(),
      satellites: [{ name: "Satellite", area: "Study" }],
    });
    await ha.addBridle({ execution: false });
    const mqtt = { host: "127.0.0.1", port: broker.wire.port, ssl: false, ...MQTT_LOGIN };
    addOn = await AddOn.start({ ha, mqtt, options: { mqtt: true }, files: { "devices.yaml": deviceFile() } });
    await until("the add-on", async () => (await ha.state("binary_sensor.bridle_connected")).state === "on");
    await until("the Supervisor's broker", () => addOn.log().includes("Connected to the MQTT broker"));
  });

  afterAll(async () => {
    await addOn?.stop();
    await ha?.stop();
  });

  it("obeys the execution switch and the speaker's rights, and shares the satellite's room", async () => {
    expect((await ha.owner.say("turn on the desk lamp")).speech).toMatch(/Dry run/);
    await ha.setExecution(true);
    const reader = await ha.addUser("Rita", "read-only");
    expect((await reader.say("turn on the desk lamp")).speech).toMatch(/permission/);
    expect(received()).toEqual([]);

    const said = await ha.owner.say("turn on the lights", { deviceId: await ha.deviceId("Satellite") });
    expect(said.speech).toBe("Turned on the Desk Lamp.");
    await expect.poll(received).toEqual([LAMP_ON]);
  });
});
