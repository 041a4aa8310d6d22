import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { AddOn } from "../support/addon.ts";
import { HomeAssistant, until } from "../support/home-assistant.ts";

// The tests follow DOCS.md in order, on a Home Assistant that has never seen Bridle.
let ha: HomeAssistant;
let addOn: AddOn;

const bridgeFile = (name) => join(ha.configDir, "custom_components/bridle", name);
const restartNotice = async () =>
  (await ha.owner.send("persistent_notification/get")).find((notice) => notice.notification_id === "bridle_restart");
const connected = () => until("Bridle to connect", async () => (await checklist()).bridge === "ok");

async function checklist() {
  const { output } = await addOn.container.exec("bridle", "doctor", "--json");
  return Object.fromEntries(JSON.parse(output).map(({ id, status }) => [id, status]));
}

beforeAll(async () => {
  ha = await HomeAssistant.start({ demo: false, bridge: false, lights: [{ name: "Desk Lamp", area: "Study" }] });
  addOn = await AddOn.start({ ha, options: { log_level: "debug" } });
});

afterAll(async () => {
  await addOn?.stop();
  await ha?.stop();
});

test("the first start installs the bridge and its card, announces itself and asks for a restart", async () => {
  expect((await until("the notification", restartNotice)).message).toContain("Restart Home Assistant");
  expect(existsSync(bridgeFile("frontend/bridle-trace-card.js"))).toBe(true);
  expect(await until("discovery", () => addOn.supervisor.discoveries[0])).toMatchObject({ service: "bridle" });
  expect(await addOn.supervisor.watchdog()).toBe(200);
  expect(await checklist()).toMatchObject({ home_assistant: "ok", bridge: "fault" });
});

test("after the restart and the set-up, a sentence is a dry run until execution is switched on", async () => {
  await ha.restart();
  await ha.addBridle({ execution: false });
  await connected();
  expect((await ha.owner.say("turn on the desk lamp")).speech).toMatch(/would/);
  expect((await ha.state("light.desk_lamp")).state).toBe("off");

  await ha.setExecution(true);
  await ha.owner.say("turn on the desk lamp");
  expect((await ha.state("light.desk_lamp")).state).toBe("on");
  expect(await checklist()).toMatchObject({ bridge: "ok", pipeline: "ok", exposure: "ok", execution: "ok" });
});

test("the panel answers through ingress and to no other address", async () => {
  expect((await fetch(addOn.supervisor.ingressUrl)).status).toBe(200);
  expect((await fetch(`http://127.0.0.1:${addOn.port}/`)).status).toBe(403);
});

test("SIGTERM ends it with 0 and its traces on disk", async () => {
  await ha.owner.say("turn off the desk lamp");
  expect(await addOn.container.stop()).toBe(0);
  expect((await addOn.container.exec("bridle", "trace", "list")).output).toContain("turn off the desk lamp");
  expect(statSync(addOn.dataDir).mode & 0o077).toBe(0);
});

test("a later start asks for a restart only when it has changed the bridge", async () => {
  await addOn.restart();
  await connected();
  expect(await restartNotice()).toBeUndefined();

  writeFileSync(bridgeFile("const.py"), "# An older version\n");
  await addOn.restart();
  await until("the notification", restartNotice);
  expect(readFileSync(bridgeFile("const.py"), "utf8")).toContain("DOMAIN");
});

test("the log never holds a token", () => {
  expect(addOn.log()).toContain("Connected to Home Assistant");
  expect(addOn.log()).not.toContain(addOn.supervisor.token);
  expect(addOn.log()).not.toContain(ha.owner.token);
});
