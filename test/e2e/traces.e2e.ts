import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { AddOn, builtBridge } from "../support/addon.ts";
import { HomeAssistant, until } from "../support/home-assistant.ts";

const SENTENCES = [
  "set the desk lamp to 40 percent",
  "a bit darker",
  "what time is it",
  "turn on the zeppelin",
  "my door code is 90417733",
  "turn off the desk lamp",
];

test("requests through Assist are stored without secrets, and replay identically after a restart", async () => {
  const ha = await HomeAssistant.start({
    demo: false,
    bridge: builtBridge(),
    lights: [{ name: "Desk Lamp", area: "Study" }],
  });
  onTestFinished(() => ha.stop());
  await ha.addBridle({ execution: true });
  const addOn = await AddOn.start({ ha, options: { use_model: false } });
  onTestFinished(() => addOn.stop());
  const bridle = async (...args) => (await addOn.container.exec("bridle", ...args)).output;
  await until("Bridle to connect", async () => {
    await ha.owner.say("turn on the desk lamp");
    return (await ha.state("light.desk_lamp")).state === "on";
  });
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
}, 400_000);
