import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, afterEach, beforeAll, describe, expect, it } from "vitest";
import { parse } from "yaml";
import { directHome } from "../support/backends/direct-home.ts";
import { MatterPeer, MIOT_TOKEN, MiotPeer, Mosquitto, MQTT_LOGIN } from "../support/backends/peers.ts";

const [broker, matter, miot] = [new Mosquitto(), new MatterPeer(), new MiotPeer()];
const peers = [broker, matter, miot];
const sample = parse(readFileSync("registry/devices.sample.yaml", "utf8")).devices;

const ON = { type: "turn_on" };
const OFF = { type: "turn_off" };
const set = (quantity, value) => ({ type: "set", quantity, value });
const choose = (choice, option) => ({ type: "choose", choice, option });
const soon = (probe) => expect.poll(probe, { timeout: 15_000, interval: 25 });
/** Long enough for anything that was sent on loopback to have arrived. */
const settle = () => sleep(300);

let direct: Awaited<ReturnType<typeof directHome>>;
async function start(options, devices, parts?) {
  direct = await directHome(options, devices, parts);
  return direct.faults();
}
const stateOf = (name) => direct.device(name).state;

/** Runs an action, and expects exactly these commands to arrive. */
async function expectSent(peer, name, action, ...commands) {
  peer.received.length = 0;
  expect(await direct.execute(name, action)).toEqual({ status: "done" });
  await soon(() => peer.received).toEqual(commands);
}

beforeAll(() => Promise.all(peers.map((peer) => peer.open())));
afterAll(() => Promise.all(peers.map((peer) => peer.close())));
afterEach(() => {
  direct.close();
  for (const peer of peers) {
    peer.wire.loses = undefined;
    peer.received.length = 0;
  }
});

describe.each([
  {
    backend: "mqtt",
    peer: broker,
    addresses: () => [{ device: "plug" }, { device: "stubborn" }],
    switchedOn: { "zigbee2mqtt/plug/set": '{"state":"ON"}' },
    shown: { topic: "zigbee2mqtt/plug/set", payload: '{"state":"ON"}', qos: 1, retain: false },
  },
  {
    backend: "matter",
    peer: matter,
    addresses: () => [{ node: 1 }, { node: 9 }],
    switchedOn: { "OnOff.On": null },
    shown: { command: "device_command", args: { node_id: 1, endpoint_id: 1, cluster_id: 6, command_name: "On" } },
  },
  {
    backend: "miot",
    peer: miot,
    addresses: () => [2, 4].map((siid) => ({ ...miot.address, properties: { state: { siid, piid: 1 } } })),
    switchedOn: { "2-1": true },
    shown: { method: "set_properties", params: [{ did: "2-1", siid: 2, piid: 1, value: true }] },
  },
])("the executor contract: $backend", ({ backend, peer, addresses, switchedOn, shown }) => {
  async function startSwitchedOff() {
    const devices = addresses().map((address, index) => ({
      name: ["Plug", "Stubborn"][index],
      type: "switch",
      [backend]: address,
    }));
    expect(await start(peer.options, devices)).toEqual([]);
    await direct.execute("Plug", OFF);
    await soon(() => [stateOf("Plug"), peer.received.length]).toEqual(["off", 1]);
    await direct.freshen();
    peer.received.length = 0;
  }

  /** Once the backend is back and a state has made the round trip, whatever was held back would have arrived. */
  async function expectInTheEnd(received) {
    await soon(() => direct.read("Plug")).toBeDefined();
    await settle();
    expect(peer.received).toEqual(received);
  }

  it("succeeds, and follows the state", async () => {
    await startSwitchedOff();
    await expectSent(peer, "Plug", ON, switchedOn);
    await soon(() => stateOf("Plug")).toBe("on");
    expect(await direct.read("Plug")).toMatchObject({ state: "on" });
  });

  it("shows its payload without sending it, and without a secret", async () => {
    await startSwitchedOff();
    const preview = direct.preview("Plug", ON);
    expect(preview).toMatchObject([shown]);
    expect(JSON.stringify(preview)).not.toMatch(new RegExp(`${MIOT_TOKEN}|${MQTT_LOGIN.password}`));
    await expectInTheEnd([]);
  });

  it("reports a refusal as a failure, and does not try again", async () => {
    await startSwitchedOff();
    const { result, attempts } = await direct.route("Stubborn", ON, 5000);
    expect([result.status, attempts]).toEqual(["failed", 1]);
    expect(result.error).toMatch(/Not authorized|Failure|cannot be written/);
  });

  it("sends nothing once its time is up", async () => {
    await startSwitchedOff();
    expect(await direct.execute("Plug", ON, AbortSignal.abort())).toMatchObject({ status: "failed" });
    await expectInTheEnd([]);
  });

  it("calls a time-out unknown, and does not deliver the lost command late", async () => {
    await startSwitchedOff();
    peer.wire.loses = "requests";
    expect(await direct.execute("Plug", ON, AbortSignal.timeout(400))).toMatchObject({ status: "unknown" });
    await settle();
    peer.wire.loses = undefined;
    await expectInTheEnd([]);
  });

  it("does not send twice when only the answer is lost", async () => {
    await startSwitchedOff();
    peer.wire.loses = "answers";
    const routed = direct.route("Plug", ON, 1000);
    await soon(() => peer.received).toEqual([switchedOn]);
    await settle();
    peer.wire.loses = undefined;
    // It is done where the state could be read back in time.
    expect(await routed).toMatchObject({ result: { status: expect.stringMatching(/^(unknown|done)$/) }, attempts: 1 });
    await expectInTheEnd([switchedOn]);
  });

  it("survives a disconnect during a call, queues nothing meanwhile, and comes back", async () => {
    await startSwitchedOff();
    peer.wire.loses = "answers";
    const during = direct.execute("Plug", ON, AbortSignal.timeout(1000));
    await soon(() => peer.received).toEqual([switchedOn]);
    await peer.stop();
    peer.wire.loses = undefined;
    expect(await during).toMatchObject({ status: "unknown" });

    await soon(() => stateOf("Plug")).toBe("unavailable");
    expect(await direct.execute("Plug", ON)).toMatchObject({ status: "failed", retryable: true });
    expect((await direct.faults())[0]).toMatch(new RegExp(`^${backend}: `));

    await peer.start();
    await soon(() => stateOf("Plug")).not.toBe("unavailable");
    await expectInTheEnd([switchedOn]);
    await expectSent(peer, "Plug", ON, switchedOn);
  });
});

describe("MQTT", () => {
  const devices = sample.filter(({ mqtt }) => mqtt);
  const publish = (topic, payload) => broker.client.publishAsync(topic, payload);

  it("speaks Zigbee2MQTT, at QoS 1 and never retained", async () => {
    await start(broker.options, devices);
    broker.deliveries.length = 0;
    const lamp = (payload) => ({ "zigbee2mqtt/desk_lamp/set": JSON.stringify(payload) });
    await expectSent(broker, "Desk Lamp", set("brightness", 40), lamp({ state: "ON", brightness: 102 }));
    await expectSent(broker, "Desk Lamp", set("color_temperature", 2700), lamp({ state: "ON", color_temp: 370 }));
    await expectSent(broker, "Radiator", set("temperature", 21.5), {
      "zigbee2mqtt/study_radiator/set": '{"current_heating_setpoint":21.5}',
    });
    await expectSent(broker, "Radiator", ON, { "zigbee2mqtt/study_radiator/set": '{"system_mode":"heat"}' });
    expect(broker.deliveries).toEqual(Array(4).fill({ qos: 1, retain: false, expires: true }));
    await soon(() => stateOf("Radiator")).toBe("heat");
    expect(direct.capabilities("Desk Lamp").quantities).toMatchObject({
      brightness: { current: 40 },
      color_temperature: { current: 2703, min: 2200 },
    });
  });

  it.each([[[]], [["position"]]])("asks a cover with the capabilities %j for its position", async (capabilities) => {
    broker.models["zigbee2mqtt/blind"] = { state: { state: "OPEN", position: 30 }, answers: ["position"] };
    const blind = { name: "Blind", type: "cover", capabilities, mqtt: { device: "blind" } };
    expect([await start(broker.options, [blind]), stateOf("Blind")]).toEqual([[], "open"]);
  });

  const WITH_LIGHT = { state: "ON", fan_state: "OFF", fan_mode: "off" };
  it.each([
    ["with_light", WITH_LIGHT, { modes: ["low"] }, { fan_state: "ON" }, { fan_mode: "low" }],
    ["plain_with_light", WITH_LIGHT, {}, { fan_state: "ON" }],
    ["by_modes", { fan_state: "OFF" }, { modes: ["low"] }, { fan_state: "ON" }, { fan_mode: "low" }],
    ["by_speed", { state: "OFF", speed: 1 }, { capabilities: ["speed"] }, { state: "ON" }],
    ["on_a_plug", { state: "OFF" }, {}, { state: "ON" }],
    ["purifier", { state: "OFF", mode: "auto" }, { modes: ["low"] }, { state: "ON" }, { mode: "low" }],
  ])("uses the keys that the fan %s reports", async (device, state, shape, on, low) => {
    broker.models[`zigbee2mqtt/${device}`] = { state, answers: Object.keys(state) };
    const sent = (payload) => ({ [`zigbee2mqtt/${device}/set`]: JSON.stringify(payload) });
    expect(await start(broker.options, [{ name: "Fan", type: "fan", ...shape, mqtt: { device } }])).toEqual([]);
    expect(stateOf("Fan")).toBe("off");
    await expectSent(broker, "Fan", ON, sent(on));
    await soon(() => stateOf("Fan")).toBe("on");
    if (low) await expectSent(broker, "Fan", choose("preset", "low"), sent(low));
  });

  it("keeps the key that the file gives a fan", async () => {
    broker.models["zigbee2mqtt/own"] = { state: WITH_LIGHT, answers: ["state"] };
    const mqtt = { device: "own", properties: { state: { key: "state" } } };
    await start(broker.options, [{ name: "Fan", type: "fan", modes: ["low"], mqtt }]);
    await expectSent(broker, "Fan", OFF, { "zigbee2mqtt/own/set": '{"state":"OFF"}' });
  });

  it("takes the state only from the state topic, with the owner's topics and payloads", async () => {
    expect(await start(broker.options, devices.slice(2))).toEqual([
      "mqtt_silent: No state has come from: Kettle, Garage Door",
    ]);
    await expectSent(broker, "Kettle", ON, { "cmnd/kettle/POWER": "ON" });
    await expectSent(broker, "Garage Door", { type: "close" }, { "garage/command": '{"door":"down"}' });
    expect(stateOf("Kettle")).toBe("unknown");
    await publish("stat/kettle/POWER", "ON");
    await publish("garage/status", '{"door":{"state":"closed"}}');
    await soon(() => [stateOf("Kettle"), stateOf("Garage Door")]).toEqual(["on", "closed"]);
  });

  it.each([
    ["zigbee2mqtt/desk_lamp/availability", '{"state":"offline"}', '{"state":"online"}'],
    ["zigbee2mqtt/bridge/state", "offline", "online"],
  ])("sends nothing while %s says offline", async (topic, offline, online) => {
    await start(broker.options, devices.slice(0, 1));
    await publish(topic, offline);
    await soon(() => stateOf("Desk Lamp")).toBe("unavailable");
    expect(await direct.execute("Desk Lamp", ON)).toMatchObject({ status: "failed" });
    expect(await direct.faults()).toEqual(["mqtt_offline: Offline: Desk Lamp"]);
    await publish(topic, online);
    await soon(() => stateOf("Desk Lamp")).toMatch(/^(on|off)$/);
    expect(broker.received).toEqual([]);
  });

  it("does not call it done when nothing listens", async () => {
    await start(broker.options, [{ name: "Plug", type: "switch", mqtt: { command_topic: "misspelt/set" } }]);
    expect(await direct.execute("Plug", ON)).toMatchObject({
      status: "failed",
      error: "nothing listens on misspelt/set",
    });
  });

  it("takes the broker and its credentials from the Supervisor", async () => {
    const supervisor = { broker: async () => ({ url: broker.options.mqtt_url, ...MQTT_LOGIN }) };
    expect(await start({ mqtt: true }, devices.slice(0, 1), { supervisor })).toEqual([]);
    expect(direct.secrets).toContain(MQTT_LOGIN.password);
  });

  it("names a wrong password as the cause", async () => {
    expect(await start({ ...broker.options, mqtt_password: "wrong" }, devices)).toEqual([
      expect.stringMatching(/^mqtt: .*Not authorized/),
    ]);
  });
});

describe("Matter", () => {
  const devices = [...sample.filter((device) => device.matter), { name: "Latch", type: "lock", matter: { node: 5 } }];

  it("sets a level of 254ths and a colour temperature in mireds", async () => {
    expect(await start(matter.options, devices)).toEqual([]);
    await expectSent(matter, "Ceiling Light", set("brightness", 50), { "LevelControl.MoveToLevelWithOnOff": 127 });
    await expectSent(
      matter,
      "Ceiling Light",
      set("color_temperature", 2500),
      { "OnOff.On": null },
      { "ColorControl.MoveToColorTemperature": 400 },
    );
    expect(direct.capabilities("Ceiling Light").quantities).toMatchObject({
      brightness: { current: 50 },
      color_temperature: { current: 2500 },
    });
  });

  it("measures a cover by how far it is closed", async () => {
    await start(matter.options, devices);
    expect(stateOf("Blind")).toBe("closed");
    await expectSent(matter, "Blind", set("position", 30), { "WindowCovering.GoToLiftPercentage": 7000 });
    expect(direct.device("Blind")).toMatchObject({ state: "open", attributes: { current_position: 30 } });
    await expectSent(matter, "Blind", { type: "open" }, { "WindowCovering.UpOrOpen": null });
    await expectSent(matter, "Blind", { type: "stop" }, { "WindowCovering.StopMotion": null });
    await expectSent(matter, "Blind", { type: "close" }, { "WindowCovering.DownOrClose": null });
  });

  it("writes the setpoint of the thermostat's mode, in hundredths of a degree Celsius", async () => {
    await start(matter.options, devices);
    expect(direct.device("Thermostat")).toMatchObject({
      state: "heat",
      attributes: { temperature: 20, current_temperature: 18.8 },
    });
    await expectSent(matter, "Thermostat", set("temperature", 21.5), { OccupiedHeatingSetpoint: 2150 });
    expect(await direct.execute("Thermostat", set("temperature", 30))).toMatchObject({
      status: "failed",
      error: expect.stringContaining("135"),
    });
    await expectSent(matter, "Thermostat", choose("mode", "cool"), { SystemMode: "kCool" });
    await expectSent(matter, "Thermostat", set("temperature", 24), { OccupiedCoolingSetpoint: 2400 });
    await expectSent(matter, "Thermostat", choose("mode", "heat_cool"), { SystemMode: "kAuto" });
    expect(direct.capabilities("Thermostat").range).toMatchObject({ low: 21.5, high: 24 });

    direct.home.declare("home_assistant", { temperatureUnit: "°F" });
    await direct.freshen();
    await expectSent(
      matter,
      "Thermostat",
      { type: "set_range", low: 68, high: 77 },
      { OccupiedHeatingSetpoint: 2000 },
      { OccupiedCoolingSetpoint: 2500 },
    );
    expect(direct.capabilities("Thermostat").range).toMatchObject({ low: 68, high: 77, min: 50, max: 86 });
    await expectSent(matter, "Thermostat", OFF, { SystemMode: "kOff" });
  });

  it("uses timed commands on a lock, and leaves its latch alone", async () => {
    await start(matter.options, devices);
    await expectSent(matter, "Front Door", { type: "unlock" }, { "DoorLock.UnlockDoor": null });
    expect(stateOf("Front Door")).toBe("unlocked");
    await expectSent(matter, "Front Door", { type: "lock" }, { "DoorLock.LockDoor": null });
    await expectSent(matter, "Latch", { type: "unlock" }, { "DoorLock.UnboltDoor": null });
  });

  it.each([
    [10, "failed", "Failure (code 1)"],
    [11, "failed", "Failure (code 1; cluster code 2)"],
    [12, "unknown", "Timeout (code 148)"],
    [13, "unknown", "Peer is unresponsive"],
  ])("takes node %i as %s when matter.js says %s", async (node, status, error) => {
    await start(matter.options, [{ name: "Plug", type: "switch", matter: { node } }]);
    expect(await direct.execute("Plug", ON)).toMatchObject({ status, error });
  });

  it("tells the owner of a command that lands after it was called unknown", async () => {
    const told = [];
    const notify = (message) => told.push(message);
    await start(matter.options, [{ name: "Plug", type: "switch", matter: { node: 14 } }], { notify });
    expect(await direct.execute("Plug", ON, AbortSignal.timeout(600))).toMatchObject({ status: "unknown" });
    await soon(() => told).toEqual([expect.stringMatching(/^Plug has carried out a command after/)]);
  });

  it("leaves no command with the server for a lock that does not answer", async () => {
    await start(matter.options, [{ name: "Door", type: "lock", matter: { node: 15 } }]);
    const result = await direct.execute("Door", { type: "unlock" }, AbortSignal.timeout(300));
    await soon(() => direct.read("Door")).toMatchObject({ state: "locked" });
    expect([result.status, matter.received]).toEqual(["failed", []]);
  });

  it("names the devices that the server lacks, cannot reach, or knows as something else", async () => {
    const wrong = Object.entries({ Absent: 77, Asleep: 6, Blind: 2 }).map(([name, node]) => ({
      name,
      type: "switch",
      matter: { node },
    }));
    expect(await start(matter.options, wrong)).toEqual([
      "matter_nodes: The server has no node for: Absent",
      "matter_offline: Offline: Asleep",
      "matter_clusters: The endpoint lacks something declared for: Blind",
    ]);
  });
});

describe("MIoT", () => {
  const fan = (changes = {}) => {
    const declared = sample.find(({ name }) => name === "Standing Fan");
    return { ...declared, miot: { ...declared.miot, ...miot.address, ...changes } };
  };

  it("sets properties by their levels and codes", async () => {
    expect(await start(miot.options, [fan()])).toEqual([]);
    await expectSent(miot, "Standing Fan", set("speed", 75), { "2-1": true }, { "2-2": 3 });
    await expectSent(miot, "Standing Fan", choose("preset", "natural"), { "2-4": 1 });
    await soon(() => direct.device("Standing Fan").attributes).toMatchObject({
      percentage: 75,
      preset_mode: "natural",
    });
    await expectSent(miot, "Standing Fan", set("speed", 0), { "2-1": false });
  });

  it("calls actions", async () => {
    const properties = { state: { siid: 3, piid: 1, reports: { start: 1, stop: 2, dock: [5, 6] } } };
    const actions = { start: { siid: 3, aiid: 1, in: [7] }, stop: { siid: 3, aiid: 9 }, dock: { siid: 3, aiid: 3 } };
    await start(miot.options, [{ name: "Vacuum", type: "vacuum", miot: { ...miot.address, properties, actions } }]);
    expect(stateOf("Vacuum")).toBe("docked");
    await expectSent(miot, "Vacuum", { type: "start" }, { "call-3-1": [7] });
    await soon(() => stateOf("Vacuum")).toBe("cleaning");
    expect((await direct.execute("Vacuum", { type: "stop" })).error).toContain("-4003");
  });

  it("fails when one property of several is refused", async () => {
    const properties = { ...fan().miot.properties, speed: { siid: 2, piid: 99 } };
    expect(await start(miot.options, [fan({ properties })])).toEqual([
      "miot_properties: A property cannot be read from: Standing Fan",
    ]);
    expect(await direct.execute("Standing Fan", set("speed", 50))).toMatchObject({
      status: "failed",
      error: "property 2-99: the device has no such thing (-4003)",
    });
  });

  it("reads JSON with a doubled comma and a padded number", async () => {
    const properties = { state: { siid: 5, piid: 1 }, speed: { siid: 5, piid: 2 } };
    expect(await start(miot.options, [{ ...fan({ properties }), modes: [] }])).toEqual([]);
    expect(direct.device("Standing Fan")).toMatchObject({ state: "on", attributes: { percentage: 0 } });
  });

  it("does not blame the token for an answer that cannot be read", async () => {
    const plug = {
      name: "Plug",
      type: "switch",
      miot: { ...miot.address, properties: { state: { siid: 6, piid: 1 } } },
    };
    const [, ...causes] = await start(miot.options, [plug]);
    expect(causes).toEqual(["miot_garbled: The token is right, but the answers cannot be read from: Plug"]);
  });

  it("tells a wrong token from a device that is away", async () => {
    const faults = await start(miot.options, [fan({ token: "f".repeat(32) })]);
    expect(faults).toContain("miot_token: The handshake works but requests go unanswered for: Standing Fan");
    expect(stateOf("Standing Fan")).toBe("unavailable");
  });
});
