import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { policyOf } from "../../../test/support/guarded-home.ts";
import { localAuthority } from "../../adapters/local-authority.ts";
import { defaultPolicy } from "../../adapters/policy/default-policy.ts";
import { demoHome } from "../../adapters/simulated/demo-home.ts";
import { createStore } from "../../adapters/storage/store.ts";
import { schedulesShape } from "../../adapters/storage/stored-shapes.ts";
import { Scheduler } from "../../app/scheduler.ts";
import { createSimulation } from "../../app/simulation.ts";
import { loadLanguage } from "../../languages/index.ts";

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
/** Noon on the Friday before London's clocks go forward. */
const NOW = Date.parse("2030-03-29T12:00:00Z");
const WINDOW = "binary_sensor.kitchen_window";
const sun = {
  entity_id: "sun.sun",
  name: "Sun",
  state: "above_horizon",
  attributes: { next_setting: "2030-03-29T18:30:00Z" },
};

/** The demo home with a scheduler. What is stored goes through JSON and the file's schema, as on a disk. */
async function household(...sentences) {
  const world = { execution: true, policy: defaultPolicy };
  const [told, sent] = [[], []];
  const file = demoHome(NOW);
  const schedules = createStore([], async (value) => void schedulesShape.parse(JSON.parse(JSON.stringify(value))));
  const { agent, devices, home, say } = createSimulation(
    { ...file, time_zone: "Europe/London", entities: [...file.entities, sun] },
    { schedules, authority: localAuthority(() => world.execution), policy: () => world.policy },
  );
  const execute = devices.execute.bind(devices);
  vi.spyOn(devices, "execute").mockImplementation((step, ...rest) => {
    const values = Object.values(step.call.data ?? {});
    sent.push([new Date().toISOString().slice(8, 16), step.command.entityId, step.call.service, ...values].join(" "));
    return execute(step, ...rest);
  });
  const pass = (ms) => vi.advanceTimersByTimeAsync(ms);
  const set = (id, state, attributes = home.stateOf(id).attributes) => {
    home.setState(id, { state, attributes });
    return pass(10);
  };
  let scheduler: Scheduler;
  const start = () => {
    scheduler = new Scheduler(agent, (message) => told.push(message));
  };
  start();
  onTestFinished(() => scheduler.close());
  await set(WINDOW, "off");
  for (const text of sentences) await say(text);
  await pass(10);
  const away = async (meanwhile) => {
    await scheduler.close();
    await meanwhile();
    start();
    await pass(10);
  };
  return { world, told, sent, schedules, say, set, pass, away };
}

beforeEach(async () => {
  await loadLanguage("en");
  vi.useFakeTimers({ now: NOW });
});
afterEach(() => vi.useRealTimers());

describe("what repeats", () => {
  it("is kept only after a yes, under the sentence that asked for it", async () => {
    const { say, schedules } = await household();
    const text = "turn on the coffee maker every weekday at 7";
    expect((await say(text)).speech).toBe("I'll turn on the Coffee Maker every weekday at 7 am. Shall I keep that?");
    await say("no");
    expect(schedules.value).toEqual([]);
    await say(text);
    await say("yes");
    expect(schedules.value).toMatchObject([{ text, dueAt: Date.parse("2030-04-01T07:00+01:00") }]);
  });

  it("keeps its times of day as the clocks go forward", async () => {
    const { sent, pass } = await household("turn on the porch light from 6 to 7 am every day", "yes");
    await pass(48 * HOUR);
    expect(sent).toEqual([
      "30T06:00 light.porch turn_on",
      "30T07:00 light.porch turn_off",
      "31T05:00 light.porch turn_on",
      "31T06:00 light.porch turn_off",
    ]);
  });

  it("says that a day was missed, and goes on", async () => {
    const { sent, told, pass, away } = await household("turn on the porch light every day at 1 pm", "yes");
    await away(() => pass(3 * HOUR));
    await pass(24 * HOUR);
    expect([sent, told]).toEqual([["30T13:00 light.porch turn_on"], [expect.stringContaining("I missed the time")]]);
  });

  it("passes the gate and the switch each time", async () => {
    const { sent, told, pass, world } = await household("turn on the porch light every day at 1 pm", "yes");
    world.execution = false;
    await pass(2 * HOUR);
    Object.assign(world, { execution: true, policy: policyOf("rules: [{ decision: deny, entity: [light.porch] }]") });
    await pass(24 * HOUR);
    expect([sent, told.length]).toEqual([[], 2]);
  });

  it("follows the sun as Home Assistant tells of it", async () => {
    const { sent, pass, set } = await household("turn on the porch light half an hour before sunset every day", "yes");
    await pass(7 * HOUR);
    await set("sun.sun", "below_horizon", { next_setting: "2030-03-30T18:32:00Z" });
    await pass(24 * HOUR);
    expect(sent).toEqual(["29T18:00 light.porch turn_on", "30T18:02 light.porch turn_on"]);
  });
});

describe("an event", () => {
  it("fires once, and not for a device that only comes back", async () => {
    const { sent, set, schedules } = await household("turn on the porch light when the kitchen window opens");
    for (const state of ["unavailable", "off"]) await set(WINDOW, state);
    expect(sent).toEqual([]);
    for (const state of ["on", "off", "on"]) await set(WINDOW, state);
    expect([sent, schedules.value]).toEqual([["29T12:00 light.porch turn_on"], []]);
  });

  it("that must last starts its count again", async () => {
    const { sent, set, pass } = await household(
      "if the kitchen window is left open for ten minutes turn on the porch light",
    );
    for (const state of ["on", "off", "on"]) await set(WINDOW, state).then(() => pass(9 * MINUTE));
    expect(sent).toEqual([]);
    await pass(MINUTE);
    expect(sent).toEqual(["29T12:28 light.porch turn_on"]);
  });

  it("is a reading's crossing, and not each reading beyond it", async () => {
    const { sent, set } = await household("whenever the study temperature goes above 40 turn on the desk lamp", "yes");
    for (const value of ["39", "41", "42", "39", "43"]) await set("sensor.study_temperature", value);
    expect(sent).toHaveLength(2);
  });

  it("renews a length of time each time that it comes", async () => {
    const { sent, set, pass } = await household(
      "whenever the kitchen window opens turn on the porch light for 5 minutes",
      "yes",
    );
    for (const state of ["on", "off", "on"]) await set(WINDOW, state).then(() => pass(MINUTE));
    await pass(HOUR);
    expect(sent.filter((line) => line.endsWith("off"))).toEqual(["29T12:07 light.porch turn_off"]);
  });

  it("that came while Bridle was away is told, and moves nothing", async () => {
    const { sent, told, set, pass, away } = await household("turn on the porch light when the kitchen window opens");
    await away(() => set(WINDOW, "on").then(() => pass(HOUR)));
    expect([sent, told]).toEqual([[], [expect.stringContaining("I missed the time")]]);
  });

  it("that sets another off in a ring is stopped", async () => {
    const { sent, told, say, pass, schedules } = await household(
      ...[
        "whenever the porch light turns on turn it off",
        "yes",
        "whenever the porch light turns off turn it on",
        "yes",
      ],
    );
    await say("turn on the porch light");
    await pass(MINUTE);
    expect(told).toEqual([expect.stringContaining("kept setting itself off")]);
    expect([sent.length < 10, schedules.value.length]).toEqual([true, 1]);
  });
});

describe("a fade", () => {
  it("goes down in even steps and ends on time", async () => {
    const { sent, pass } = await household(
      "set the desk lamp to 100 percent",
      "fade out the desk lamp over 20 minutes",
    );
    await pass(HOUR);
    expect([sent.length, sent[11], sent.at(-1)]).toEqual([
      22,
      "29T12:10 light.desk_lamp turn_on 50",
      "29T12:20 light.desk_lamp turn_off",
    ]);
  });

  it("leaves a light off once somebody has switched it off", async () => {
    const { sent, pass, say } = await household("fade in the porch light over 20 minutes");
    await pass(5 * MINUTE);
    await say("turn off the porch light");
    await pass(HOUR);
    expect(sent.at(-1)).toBe("29T12:05 light.porch turn_off");
  });
});

describe("a routine", () => {
  const make = ["when I say pizza time turn on the porch light", "yes"];

  it("passes the gate at each use", async () => {
    const { say, world } = await household(...make);
    expect((await say("pizza time")).calls).toMatchObject([{ entity_ids: ["light.porch"] }]);
    world.policy = policyOf("rules: [{ decision: deny, entity: [light.porch] }]");
    expect(await say("pizza time")).toMatchObject({ code: "denied", calls: [] });
  });

  it("takes the place of one with the same phrase", async () => {
    const { say } = await household(...make, "when I say pizza time turn on the desk lamp", "yes");
    expect((await say("run pizza time")).calls).toMatchObject([{ entity_ids: ["light.desk_lamp"] }]);
  });

  it.each(["movie night", "yes", "stop", "desk lamp", "what time is it", "flip a coin"])(
    "cannot be called %s",
    async (phrase) => {
      const { schedules } = await household(`when I say ${phrase}, turn on the porch light`, "yes");
      expect(schedules.value).toEqual([]);
    },
  );
});

it.each([
  "unlock the front door every day at 7",
  "open the garage door when Leo gets home",
  "when I say open sesame unlock the front door",
  "unlock the front door until six",
  "unlock the front door for a while",
])("what needs a yes cannot wait: %s", async (text) => {
  const { say, schedules, sent } = await household();
  expect((await say(text)).code).toBe("cannot_schedule");
  await say("yes");
  expect([schedules.value, sent]).toEqual([[], []]);
});

it("with execution off, nothing is kept", async () => {
  const { say, schedules, world } = await household();
  world.execution = false;
  await say("turn on the porch light every day at 7");
  const outcomes = [await say("yes"), await say("tell me when the kitchen window opens")].map(({ outcome }) => outcome);
  expect([outcomes, schedules.value]).toEqual([["dry_run", "dry_run"], []]);
});

it("a delay does not follow a clock that is set forward", async () => {
  const { sent, pass } = await household("turn on the porch light in ten minutes");
  vi.setSystemTime(NOW + 8 * MINUTE);
  await pass(9 * MINUTE);
  expect(sent).toEqual([]);
  await pass(MINUTE);
  expect(sent).toHaveLength(1);
});
