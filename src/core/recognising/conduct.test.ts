import { describe, expect, test } from "vitest";
import { guardedHome, policyOf } from "../../../test/support/guarded-home.ts";
import { createSimulation } from "../../app/simulation.ts";

const slotsOf = (values) =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [key, { value, text: value }]));
const matchOf = (intent, values, rest) => ({
  intent,
  slots: slotsOf(values),
  response: null,
  targets: [],
  speech: "",
  ...rest,
});
const custom = (intent, values, handler) =>
  matchOf(intent, values, { custom_intent: true, custom_sentence: true, handler });
const handing = (...says) => ({ reach: "any", does: [], says });

/** A household whose recogniser knows these sentences, and whose handlers have no reply text. */
function household(sentences, rules = "") {
  const recognise = async ({ text }) => ({ errors: {}, match: sentences(text) });
  const policy = policyOf(`rules: [${rules}]`);
  const { say, devices } = createSimulation(guardedHome, { lookups: { recognise }, policy: () => policy });
  devices.execute = async () => ({ status: "done", speech: "" });
  return say;
}

describe.each([
  ["says what the handler does", (a, b) => handing(a, b)],
  ["does not", () => undefined],
])("a wildcard sentence, with a bridge that %s,", (_, handler) => {
  const joined = (text) => {
    const [, a, b] = /^(.+?) and (.+)$/.exec(text) ?? [];
    if (a) return custom("Both", { a, b }, handler(a, b));
    if (text === "turn off the front door") return matchOf("HassTurnOff", {}, { targets: ["lock.front"] });
    return undefined;
  };

  test.each([
    ["turn on the desk lamp and turn on the porch light", "done"],
    ["turn on the desk lamp and lock the front door", "done"],
    ["turn on the desk lamp and unlock the front door", "confirm"],
    ["sing a song and hum a tune and open the garage door", "confirm"],
    ["sing a song and turn off the front door", "confirm"],
    ["sing a song and turn on all the switches", "confirm"],
    ["sing a song and garage door, you know what I want", "confirm"],
    ["sing a song and desk lamp, you know what I want", "done"],
    ["sing a song and disarm the house alarm", "denied"],
    ["unlock the front door and open the garage door", "several_risky"],
    [Array.from({ length: 15 }, (_, at) => `tune ${at}`).join(" and "), "denied"],
  ])("rules on %j: %s", async (text, code) => {
    expect((await household(joined)(text)).code).toBe(code);
  });

  test("asks about the command that it holds, and runs on a yes", async () => {
    const say = household(joined);
    expect((await say("sing a song and unlock the front door")).speech).toMatch(/unlock .*Front Door\?$/);
    expect(await say("yes")).toMatchObject({ outcome: "done", speech: "Done." });
  });

  test("is bound by the owner's rules, and cannot be vouched for", async () => {
    const say = household(joined, "{entity: intent.Both, decision: allow}, {entity: light.desk, decision: deny}");
    expect((await say("sing a song and turn on the desk lamp")).code).toBe("denied");
    expect((await say("sing a song and unlock the front door")).code).toBe("confirm");
  });
});

describe("a custom intent", () => {
  const unlocks = { reach: "any", says: [], does: [{ target: { id: "lock.cellar" }, service: "lock.unlock" }] };

  test("gets the decision of its calls, unless the owner names it", async () => {
    const sentences = () => custom("LetMeIn", {}, unlocks);
    expect((await household(sentences)("let me in")).code).toBe("confirm");
    expect((await household(sentences, "{entity: intent.LetMeIn, decision: allow}")("let me in")).code).toBe("done");
  });

  test("that only speaks needs no yes, though the owner can deny it", async () => {
    const sentences = () => custom("GarageStatus", {}, { reach: "speech", does: [], says: [] });
    expect((await household(sentences)("garage report")).code).toBe("done");
    expect((await household(sentences, "{entity: intent.*, decision: deny}")("garage report")).code).toBe("denied");
  });

  test("that only writes words down may be given any", async () => {
    const sentences = () =>
      custom("Note", { note: "unlock the front door" }, { reach: "messages", does: [], says: [] });
    expect((await household(sentences)("note unlock the front door")).code).toBe("done");
  });

  test.each([
    ["en", "Done."],
    ["zh", "好了。"],
    ["ko", "요청을 처리했어요."],
  ])("with no reply text is not called by its name in %s", async (language, speech) => {
    const say = household(() => custom("FeedFish", {}, handing()));
    expect((await say("fish time", { language })).speech).toBe(speech);
  });
});
