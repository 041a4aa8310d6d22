import { describe, expect, test, vi } from "vitest";
import { loadMeanings, wordsFor } from "../../../adapters/model/meaning/examples.ts";
import { nearestBySpelling } from "../../../adapters/model/meaning/nearest.ts";
import { limitsOf } from "../../../adapters/model/profiles.ts";
import { demoHome } from "../../../adapters/simulated/demo-home.ts";
import { createSimulation } from "../../../app/simulation.ts";

/** The demo home, where the search for examples gives these votes whatever is said, and the chat model these answers. */
function home(votes, { none = 0, answers, example, likeness, by = answers ? "spelling" : "meaning" } = {}) {
  const nearest = vi.fn(async ({ language }) => {
    const data = await loadMeanings(language);
    const meanings = Object.entries(votes).map(([id, share]) => ({
      id,
      ...wordsFor(id, data),
      votes: share,
      near: [],
    }));
    const ofSkill = example && { id: "example", means: [example], votes: 0.9, near: [example], fixed: true };
    return { by, meanings, none, example: ofSkill, wording: data.wording };
  });
  const model = vi.fn(async () => ({ text: answers.shift() ?? "", finish: "stop", ms: 1 }));
  const limits = { ...limitsOf("scripted", "normal", "normal"), unavailable: answers ? undefined : "off" };
  const simulation = createSimulation(demoHome(), {
    model: { limits: () => limits, lookups: { nearest, model, likeness } },
  });
  const say = (text, language = "en", areaId = "living_room") => simulation.say(text, { language, areaId });
  return { say, nearest, model };
}

const moved = ({ calls }) => calls.map(({ service, entity_ids }) => `${service} ${entity_ids}`);
const picks = (action) => JSON.stringify({ action });

test.each([
  ["en", "it resembles a coal mine in the bathroom", "yes"],
  ["zh", "浴室跟煤窑一样", "确认"],
  ["ko", "욕실이 탄광 같네", "네"],
])(
  "in %s, a guess is offered for the room that was named, and a yes teaches the phrase",
  async (language, text, yes) => {
    const { say, nearest } = home({ lights_on: 0.8 });
    expect(await say(text, language)).toMatchObject({
      outcome: "confirm",
      code: "did_you_mean",
      source: "model",
      calls: [],
    });
    expect(moved(await say(yes, language))).toEqual(["turn_on light.bathroom"]);
    expect(await say(text, language)).toMatchObject({ outcome: "done", source: "memory" });
    expect(nearest).toHaveBeenCalledOnce();
    await say("lorem ipsum", language);
    expect(nearest.mock.lastCall[0].own).toContainEqual({ said: text, meaning: "lights_on" });
  },
);

test("a no teaches nothing", async () => {
  const { say } = home({ vacuum: 0.8 });
  await say("the place resembles a pigsty");
  await say("no");
  expect((await say("the place resembles a pigsty")).outcome).toBe("confirm");
});

test.each([
  ["negation", "please never get the hallway light off", "device_off"],
  ["reported speech", "grandma said the place resembles a pigsty", "vacuum"],
  ["a question", "why do pigs adore a pigsty", "vacuum"],
  ["a time", "the place will resemble a pigsty tomorrow", "vacuum"],
  ["a number", "the place resembles 40 pigsties", "vacuum"],
  ["a condition", "deal with the pigsty whenever grandma visits", "vacuum"],
  ["a room that the home lacks", "the attic resembles a coal mine", "lights_on"],
  ["two rooms", "the bathroom and the study resemble a coal mine", "lights_on"],
  ["an unknown device", "turn on the zither", "coffee"],
  ["a lock", "give the front door a rest", "device_off"],
  ["a garage door", "awaken the garage door", "device_on"],
  ["a camera", "give the driveway camera a rest", "device_off"],
  ["a device that the home lacks", "the place resembles a swamp", "dehumidify"],
])("however sure the examples are, nothing is offered for %s", async (_, text, meaning) => {
  const { say, nearest } = home({ [meaning]: 1 });
  expect(await say(text)).toMatchObject({ outcome: "refused", calls: [] });
  expect(nearest).toHaveBeenCalled();
});

test.each([
  ["en", "the oat milk carton is nearly gone", "oat milk"],
  ["zh", "冰箱里的酸奶好像见底了", "酸奶"],
  ["ko", "참기름이 간당간당해", "참기름"],
])("in %s, a list item is a stretch of the speaker's own words", async (language, text, item) => {
  const { say } = home({ shopping: 0.8 });
  expect(await say(text, language)).toMatchObject({ outcome: "confirm", speech: expect.stringContaining(item) });
});

test("a skill's request is offered in plain words, with the speaker's time, and is taught by a yes", async () => {
  const { say } = home({ timer: 0.8 });
  const text = "the dumplings steam twelve minutes";
  expect(await say(text)).toMatchObject({
    outcome: "confirm",
    speech: "Did you mean: set a timer for twelve minutes?",
  });
  expect((await say("yes")).speech).toMatch(/12 minute/);
  expect(await say(text)).toMatchObject({ source: "memory", speech: expect.stringMatching(/12 minute/) });
});

test("a question is answered only when the examples are surer than an offer needs", async () => {
  expect((await home({ ask_shopping: 0.6 }).say("recite our provisions")).outcome).toBe("answered");
  expect((await home({ ask_shopping: 0.2 }).say("recite our provisions")).outcome).toBe("refused");
});

test("a skill's example stands in, but never brings a number of its own", async () => {
  expect((await home({}, { example: "flip a coin" }).say("let fate decide")).speech).toBe("Did you mean: flip a coin?");
  expect((await home({}, { example: "set a timer for ten minutes" }).say("time my eggs")).outcome).toBe("refused");
});

test("a scene of the home is offered by its name", async () => {
  const { say, nearest } = home({ "scene:Movie Night": 0.6 });
  await say("cinema vibes");
  expect(nearest.mock.lastCall[0].own).toContainEqual({ said: "Movie Night", runs: "scene" });
  expect(moved(await say("yes"))).toEqual(["turn_on scene.movie_night"]);
});

test("a statement about a device is offered as a request, and a question about it is answered", async () => {
  const { say } = home({ device_off: 0.8 });
  expect((await say("we're done with the hallway light")).code).toBe("did_you_mean");
  expect((await say("is the hallway light on")).outcome).toBe("answered");
});

test("examples that ask for nothing outvote a meaning", async () => {
  expect((await home({ vacuum: 0.4 }, { none: 0.7 }).say("my car resembles a pigsty")).outcome).toBe("refused");
});

test("a list question finds an item by its meaning, and does not claim that it is the same", async () => {
  const likeness = async ({ texts }) => texts.map((text) => (/milk/i.test(text) ? 0.8 : 0.3));
  const { speech } = await home({}, { likeness }).say("is there any dairy on the shopping list");
  expect(speech).toMatch(/^(?!Yes).*dairy.*milk/i);
});

describe("the chat model", () => {
  const UNSURE = { vacuum: 0.3, coffee: 0.28 };
  const TEXT = "lorem ipsum dolor";

  test("is not asked where the examples are sure, or find nothing plausible", async () => {
    for (const votes of [{ vacuum: 0.8 }, { vacuum: 0.04 }]) {
      const { say, model } = home(votes, { answers: [] });
      await say(TEXT);
      expect(model).not.toHaveBeenCalled();
    }
  });

  test("is not asked to overrule an embedding model", async () => {
    const { say, model } = home(UNSURE, { answers: [], by: "meaning" });
    expect((await say(TEXT)).outcome).toBe("refused");
    expect(model).not.toHaveBeenCalled();
  });

  test.each([
    ["takes the likeliest", [picks("start the vacuum")], "confirm"],
    ["takes none", [picks("none")], "refused"],
    ["takes another in both orders", [picks("turn on the coffee maker"), picks("turn on the coffee maker")], "confirm"],
    ["takes whichever is second", [picks("turn on the coffee maker"), picks("start the vacuum")], "refused"],
    ["manages only yes or no", ["Sure!", picks("unlock the front door"), '{"yes":true}'], "confirm"],
    ["only babbles", ["Sure!", "Sure!", "Sure!"], "failed"],
  ])("that %s moves nothing by itself", async (_, answers, outcome) => {
    const { say, model } = home(UNSURE, { answers: [...answers] });
    expect(await say(TEXT)).toMatchObject({ outcome, calls: [] });
    expect(model).toHaveBeenCalledTimes(answers.length);
  });

  test("cannot write a list item of its own", async () => {
    const { say } = home({ shopping: 0.8 }, { answers: ['{"thing":"caviar"}', '{"thing":"caviar"}'] });
    expect((await say("the oat milk carton is nearly gone")).speech).toMatch(/oat milk/);
  });
});

test("by spelling alone, a sentence that is worded like an example is found", async () => {
  const { meanings } = await nearestBySpelling({ text: "there are crumbs just everywhere", language: "en", own: [] });
  expect(meanings[0]).toMatchObject({ id: "vacuum", near: expect.arrayContaining(["there are crumbs everywhere"]) });
});
