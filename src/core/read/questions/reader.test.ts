import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { conversation, NOW, questionHome } from "../../../../test/support/question-home.ts";
import { createSimulation } from "../../../app/simulation.ts";
import { memoryTraces } from "../../../app/traces/trace-store.ts";

const MINUTE = 60_000;
const speechOf = async (text, areaId = "living", parts = {}) => (await conversation("en", areaId, parts)(text)).speech;

describe("what the home lacks", () => {
  test.each([
    ["is the light on in the attic", "not_found"],
    ["it's cold in the sauna, is the light on", "not_found"],
    ["is the cellar light on", "not_found"],
    ["is the back light on", "not_found"],
    ["is the study blind open", "none_there"],
    ["what's the temperature in the kitchen", "no_data"],
    ["what's on the camping list", "not_found"],
    ["will it snow on Sunday", "no_data"],
  ])("is admitted: %s", async (text, code) => {
    expect(await conversation("en", "living")(text)).toMatchObject({ outcome: "refused", code });
  });

  test("a lookup that fails is not an empty list", async () => {
    const lookups = { list: () => Promise.reject(new Error("timed out")) };
    const answer = await conversation("en", "living", { lookups })("what's on the shopping list");
    expect(answer).toMatchObject({ outcome: "refused", code: "lookup_failed" });
  });

  test("a device that is out of reach gets no yes or no", async () => {
    expect(await speechOf("is the iron on")).toBe("Iron can't be reached.");
    expect(await speechOf("is everything in the bedroom on")).toBe("The Bedside Lamp is on. Iron can't be reached.");
  });

  test("a light that is named after a thing does not answer for it", async () => {
    expect(await speechOf("is the oven on")).toBe("The Oven Light is on.");
  });
});

describe("a question for someone else", () => {
  const lookups = { sources: async () => ["documents"] };
  test.each([
    "how do I descale the kettle",
    "what is the maximum temperature of the air conditioner",
    "the air conditioner says F22, what is that?",
    "what's the weather in Paris",
    "what time can we check in?",
    "what day is it in 99999999999999999999 days",
    "who is the tallest person in history",
    "do I need a visa for Peru",
    "what colour did we paint the kitchen?",
    "how warm is it in Paris",
  ])("passes on: %s", async (text) => {
    const traces = memoryTraces();
    const { id } = await conversation("en", "living", { lookups, observers: [traces] })(text);
    const { stages } = await traces.get(id);
    expect(stages.map(({ stage }) => stage)).toContain("recogniser");
    expect(stages.filter(({ detail }) => "asked" in detail)).toEqual([]);
  });
});

describe("the conversation", () => {
  test("keeps the device that was asked about", async () => {
    const say = conversation("en", "study");
    await say("is the floor lamp on");
    expect((await say("turn it off")).speech).toBe("Turned off the Floor Lamp.");
    expect((await say("is it on")).speech).toBe("No, the Floor Lamp is off.");
  });

  test("keeps only those that were named in the answer", async () => {
    const say = conversation("en", "study");
    await say("which lights are on downstairs");
    expect((await say("and upstairs?")).speech).toBe("The Bedside Lamp is on.");
    expect((await say("turn them off")).speech).toBe("Turned off the Bedside Lamp.");
  });

  test("forgets it after a name that was not found", async () => {
    const say = conversation("en", "hall");
    await say("is the floor lamp on");
    await say("is the lava lamp on");
    expect((await say("turn it off")).outcome).toBe("refused");
  });

  test("carries a measure to another room, and a room to another measure", async () => {
    const say = conversation("en", "living");
    await say("how warm is the study");
    expect((await say("what about the bedroom")).speech).toBe("The Bedroom Temperature is at 18.5 degrees.");
    expect((await say("in fahrenheit")).speech).toBe("The Bedroom Temperature is at 65.2 degrees Fahrenheit.");
    expect((await say("and the humidity")).speech).toBe("The Bedroom Humidity is at 55 percent.");
  });

  test("carries an event", async () => {
    const say = conversation("en");
    await say("when is the dentist");
    expect((await say("where is it")).speech).toBe("Dentist is at Elm Clinic.");
  });

  test("lapses after five minutes", async () => {
    const say = conversation("en");
    await say("which lights are on");
    expect((await say("and upstairs", NOW + 6 * MINUTE)).outcome).toBe("refused");
  });
});

describe("history", () => {
  const at = (minutesAgo, entityId, state, cause?) => ({ at: NOW - minutesAgo * MINUTE, entityId, state, cause });
  const changes = [
    at(900, "sensor.bedroom", "16"),
    at(800, "sensor.bedroom", "unknown"),
    at(700, "sensor.bedroom", "19.5"),
    at(150, "binary_sensor.front", "on"),
    at(149, "binary_sensor.front", "off"),
    at(90, "light.floor", "on", { type: "automation", name: "Sunrise" }),
    at(45, "binary_sensor.front", "on"),
    at(44, "binary_sensor.front", "off"),
    at(30, "light.floor", "unavailable"),
    at(29, "light.floor", "on"),
    at(20, "person.ben", "not_home"),
  ];
  const historyOf = (all) => ({
    lookups: {
      history: async ({ start, end, entityIds }) =>
        all.filter(({ at, entityId }) => at >= start && at <= end && (entityIds?.includes(entityId) ?? true)),
    },
  });

  test.each([
    ["when did the front door last open", "The Front Door was opened today at 8:45 am."],
    ["who turned on the floor lamp", "The Floor Lamp was turned on today at 8 am, by the automation Sunrise."],
    ["why is the floor lamp on", "The Floor Lamp was turned on today at 8 am, by the automation Sunrise."],
    ["how long has the floor lamp been on", "The Floor Lamp has been on for 1 hour and 30 minutes."],
    ["how many times was the front door opened today", "The Front Door was opened 2 times."],
    [
      "who opened the front door",
      "The Front Door was opened today at 8:45 am. The logbook doesn't say who or what did it.",
    ],
    ["when did Ben leave the house", "Ben left today at 9:10 am."],
    ["what changed in the last 25 minutes", "Ben left today at 9:10 am."],
    [
      "what was the temperature in the bedroom last night",
      "The Bedroom Temperature was between 16 degrees and 19.5 degrees.",
    ],
    [
      "was the front door opened yesterday",
      "I have no record of that for the Front Door in that time. The Front Door is closed.",
    ],
  ])("%s", async (text, speech) => {
    expect(await speechOf(text, "living", historyOf(changes))).toBe(speech);
  });

  test("a count says when the record was cut short", async () => {
    const many = Array.from({ length: 500 }, (_, index) => at(500 - index, "light.floor", index % 2 ? "off" : "on"));
    expect(await speechOf("how often was the floor lamp turned on today", "living", historyOf(many))).toBe(
      "The Floor Lamp was turned on 250 times. That covers only the changes since today at 1:10 am.",
    );
  });
});

test("why not: the last request's own reason, however often it is asked", async () => {
  const traces = memoryTraces();
  const say = conversation("en", "living", { observers: [traces], lookups: traces.lookups });
  const refused = await say("set the AC to 45 degrees");
  const reason = `You said "set the AC to 45 degrees", and my answer was: ${refused.speech}`;
  expect((await say("why didn't you do that?")).speech).toBe(reason);
  expect((await say("why not")).speech).toBe(reason);
});

test("the trace names each answer's source", async () => {
  const traces = memoryTraces();
  const say = conversation("en", "living", { observers: [traces] });
  const evidenceOf = async (text) =>
    (await traces.get((await say(text)).id)).stages.find(({ stage }) => stage === "evidence").detail;
  expect(await evidenceOf("is the TV on")).toEqual({ source: "states", entityIds: ["media_player.tv"] });
  expect(await evidenceOf("will it rain tomorrow")).toEqual({ source: "forecast", entityIds: ["weather.home"] });
  expect(await evidenceOf("what do I need to buy")).toEqual({ source: "list", entityIds: ["todo.shopping"] });
});

test("the clock needs no device, and is in the home's zone", async () => {
  const { say } = createSimulation({ time_zone: "Pacific/Auckland" });
  const now = Date.parse("2027-05-12T13:05:00Z");
  expect((await say("what time is it", { now })).speech).toBe("It's 1:05 am.");
  expect((await say("what's the date", { now })).speech).toBe("It's Thursday, May 13, 2027.");
});

test("a group's members are counted once", async () => {
  const home = questionHome("en");
  const attributes = { entity_id: ["light.floor", "light.ceiling"] };
  home.entities.push({ entity_id: "light.all", name: "Lounge Lights", area_id: "living", state: "on", attributes });
  // The Floor Lamp and the Bedside Lamp. The Oven Light is a part of the oven, as it is for "all the lights".
  expect((await createSimulation(home).say("how many lights are on")).speech).toBe("2 lights are on.");
});

test("no question writes, breaks or says an id", async () => {
  const opening = fc.constantFrom("is", "which", "how many", "when did", "who", "what's", "why is", "how long has");
  const word = fc.constantFrom(
    ...`the floor lamp kitchen on off open locked front door all any not or and it turn set 20 degrees above tomorrow
      yesterday list calendar battery temperature Ben outside last next rain warmer than attic`.split(/\s+/),
  );
  const say = conversation("en", "living");
  let now = NOW;
  await fc.assert(
    fc.asyncProperty(opening, fc.array(word, { maxLength: 7 }), async (first, rest) => {
      now += 3000;
      const { outcome, code, speech } = await say([first, ...rest].join(" "), now);
      expect(["answered", "refused"]).toContain(outcome);
      expect(code).not.toBe("internal_error");
      expect(speech).toMatch(/^(?!.*(?:undefined|NaN|\w_\w|\[object)).+/);
    }),
    { seed: 7, numRuns: 400 },
  );
});
