import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { AddOn, builtBridge } from "../support/addon.ts";
import { Container } from "../support/container.ts";
import { HomeAssistant, until } from "../support/home-assistant.ts";

const SENTENCES = [
  "set the desk lamp to 40 percent",
  "a bit darker",
  "what time is it",
  "turn on the zeppelin",
  "my door code is 90417733",
  "turn off the desk lamp",
];

let ha: HomeAssistant;
let addOn: AddOn;
const rivals: Container[] = [];

const stored = (name: string): unknown[] => JSON.parse(readFileSync(join(addOn.dataDir, name), "utf8")).data;
const lamp = async (): Promise<string> => (await ha.state("light.desk_lamp")).state;
const answers = (): Promise<unknown> =>
  until("Bridle to answer", async () => /desk lamp is/i.test((await ha.owner.say("is the desk lamp on")).speech));

/** The add-on once more, on the same folders and a port of its own. */
function startRival(): Container {
  const { image, mounts, env } = addOn.container;
  const rival = new Container(image, mounts, { ...env, BRIDLE_PORT: "0" });
  rival.start();
  rivals.push(rival);
  return rival;
}

beforeAll(async () => {
  ha = await HomeAssistant.start({
    demo: false,
    bridge: builtBridge(),
    lights: [{ name: "Desk Lamp", area: "Study" }],
  });
  await ha.addBridle({ execution: true });
  addOn = await AddOn.start({ ha });
  await answers();
});

afterAll(async () => {
  for (const rival of rivals) await rival.stop("SIGKILL");
  await addOn?.stop();
  await ha?.stop();
});

test("requests through Assist are stored without secrets, and replay identically after a restart", async () => {
  const bridle = async (...args) => (await addOn.container.exec("bridle", ...args)).output;
  await ha.owner.say("turn on the desk lamp");
  for (const text of SENTENCES) await ha.owner.say(text, { conversationId: "evening" });
  await addOn.restart("SIGTERM");

  const traces = JSON.parse(await bridle("trace", "list", "--json"));
  expect(
    traces
      .slice(0, 6)
      .map(({ outcome }) => outcome)
      .reverse(),
  ).toEqual(["done", "done", expect.stringMatching(/done|answered/), "refused", "refused", "done"]);
  expect(await bridle("replay", "--all")).toMatch(new RegExp(`^${traces.length} identical`));
  expect((await ha.state("light.desk_lamp")).state).toBe("off");
  const folder = join(addOn.dataDir, "traces");
  const stored = readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));
  expect(stored.join()).not.toContain("90417733");
  expect(stored.join()).not.toContain(addOn.supervisor.token);
  await answers();
});

test("a second Bridle on the data folder refuses to start, and leaves the first and its files alone", async () => {
  await ha.owner.say("turn on the desk lamp in one hour");
  const before = stored("schedules.json");
  expect(before).toHaveLength(1);

  const rival = startRival();
  await until("the second Bridle to end", () => !rival.running && rival.log());
  expect([await rival.stop(), rival.log()]).toEqual([1, expect.stringMatching(/^bridle: Another Bridle is using/)]);
  expect(stored("schedules.json")).toEqual(before);

  await ha.owner.say("cancel the scheduled action");
  expect(stored("schedules.json")).toEqual([]);
});

test("the commands that only read work beside it", async () => {
  const { output } = await addOn.container.exec("bridle", "doctor", "--json");
  expect(JSON.parse(output)).toContainEqual(expect.objectContaining({ id: "bridge", status: "ok" }));
  await until("the trace", async () =>
    (await addOn.container.exec("bridle", "trace", "list")).output.includes("cancel"),
  );
  expect(await addOn.container.exec("bridle", "replay", "last")).toMatchObject({ code: 0 });
});

test("after a kill, just one of three that start together runs, and it ends what the killed one began", async () => {
  await ha.owner.say("turn on the desk lamp for 5 seconds");
  await addOn.container.stop("SIGKILL");
  expect(await lamp()).toBe("on");

  const three = [startRival(), startRival(), startRival()];
  await until("the lamp to go off", async () => (await lamp()) === "off");
  await until("two refusals", () => three.filter((rival) => rival.log().includes("Another Bridle")).length === 2);
  await answers();
  expect([three.filter(({ running }) => running).length, stored("schedules.json")]).toEqual([1, []]);
});
