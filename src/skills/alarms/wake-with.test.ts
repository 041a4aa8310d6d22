import { expect, it } from "vitest";
import { policyOf } from "../../../test/support/guarded-home.ts";
import { defaultPolicy } from "../../adapters/policy/default-policy.ts";
import { demoHome } from "../../adapters/simulated/demo-home.ts";
import { createSimulation } from "../../app/simulation.ts";

const NOW = Date.parse("2030-03-04T22:00:00Z");

/** The last reply, and the devices of each alarm that stands. */
async function after(sentences, { policy = defaultPolicy, language = "en", entities = [] } = {}) {
  const home = demoHome(NOW);
  const { say, agent } = createSimulation(
    { ...home, entities: [...home.entities, ...entities] },
    { policy: () => policy },
  );
  const replies = [];
  for (const text of sentences) replies.push(await say(text, { language, areaId: "kitchen", now: NOW }));
  const alarms = agent.parts.schedules.value.filter(({ kind }) => kind === "alarm");
  return { ...replies.at(-1), alarms: alarms.map(({ commands }) => commands.map(({ entityId }) => entityId)) };
}

it.each([
  [["when I say soak time, run the sprinkler for 10 minutes", "yes", "wake me at seven with soak time"]],
  [["when I say soak time, turn on the porch light in 10 minutes", "yes", "wake me at seven with soak time"]],
  [["wake me at seven and turn on the coffee maker for ten minutes"]],
  [["wake me at seven and turn on the coffee maker if the front door is locked"]],
])("drops no length, delay or condition from what an alarm runs: %s", async (sentences) => {
  expect(await after(sentences)).toMatchObject({ code: "alarm_timed_command", calls: [], alarms: [] });
});

it.each([
  ["art", "switch.coffee_maker"],
  ["my art routine", "switch.coffee_maker"],
  ["Mozart", "media_player.kitchen_speaker"],
  ["Art Garfunkel", "media_player.kitchen_speaker"],
])("takes a routine only by its whole phrase: %s", async (words, device) => {
  const sentences = ["when I say art, turn on the coffee maker", "yes", `wake me at seven with ${words}`];
  expect((await after(sentences)).alarms).toEqual([[device]]);
});

it("names a door that is left out", async () => {
  const { speech, alarms } = await after(["wake me at seven and open all the covers"]);
  expect(alarms).toEqual([["cover.living_room_curtains", "cover.bedroom_blinds"]]);
  expect(speech).toContain("Garage Door");
});

it("says so when the owner denies or only rehearses the command", async () => {
  const sentences = ["wake me at seven and turn on the coffee maker"];
  const ruled = (decision) => ({ policy: policyOf(`rules: [{ decision: ${decision}, domain: switch }]`) });
  expect(await after(sentences, ruled("deny"))).toMatchObject({ code: "denied", alarms: [] });
  expect((await after(sentences, ruled("dry_run"))).speech).toMatch(/^Alarm set.*dry run/i);
});

it("leaves a device that is called a timer alone when a timer is set beside a command", async () => {
  const entities = [{ entity_id: "timer.pool", name: "Pool Timer", state: "active" }];
  const { calls, speech } = await after(["set a timer for five minutes and turn off the coffee maker"], { entities });
  expect(calls.flatMap(({ entity_ids }) => entity_ids)).toEqual(["switch.coffee_maker"]);
  expect(speech).not.toContain("change it back");
});

it("reads Korean that holds the word constructor", async () => {
  expect((await after(["침실 constructor선풍기 회전섭씨 줘"], { language: "ko" })).code).not.toBe("internal_error");
});
