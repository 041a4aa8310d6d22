import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { limitsOf } from "../../../adapters/model/profiles.ts";
import { demoHome } from "../../../adapters/simulated/demo-home.ts";
import { createSimulation } from "../../../app/simulation.ts";
import { estimateTokens } from "./ask-model.ts";

const firstOption = ({ schema }) => {
  const choices = schema.properties.action.enum;
  return JSON.stringify({ action: choices[0] === "none" ? choices[1] : choices.at(-2) });
};

/** The whole agent, with a model that gives these answers in turn and then takes the first option every time. */
function talk({
  answers = [],
  otherwise = firstOption,
  profile = "normal",
  pressure = "normal",
  home = demoHome(),
} = {}) {
  const asked = [];
  const model = async (question) => {
    asked.push(question);
    const answer = answers.shift() ?? otherwise(question);
    return { finish: "stop", ms: 1, ...(typeof answer === "string" ? { text: answer } : answer) };
  };
  const limits = () => limitsOf("eager", profile, pressure);
  const simulation = createSimulation(home, { model: { limits, lookups: { model } } });
  const say = (text, language = "en", areaId = "living_room") => simulation.say(text, { language, areaId });
  return { say, asked, home: simulation.home };
}

const moved = ({ calls }) => calls.map(({ service, entity_ids }) => `${service} ${entity_ids}`).join();

describe("grounding", () => {
  test.each([
    ["en", "living_room", "get the floor lamp glowing", "turn_on light.floor_lamp"],
    ["en", "bedroom", "it's stuffy in here", "turn_on fan.bedroom"],
    ["zh", "bedroom", "屋里好闷", "turn_on fan.bedroom"],
    ["ko", "bedroom", "공기가 너무 답답해", "turn_on fan.bedroom"],
  ])("%s: in the %s, %j runs at once", async (language, room, text, call) => {
    const response = await talk().say(text, language, room);
    expect([response.source, moved(response)]).toEqual(["model", call]);
  });

  test.each([
    ["the action is the model's own idea", "quench the hallway light"],
    ["a word is not accounted for", "turn the hallway light off posthaste"],
    ["it may be a mere remark", "the floor is filthy"],
    ["the sentence ends with other talk", "turn the hallway light off to spare my wallet"],
    ["the sentence opens with other talk", "grandma adores gothic novels kill the hallway light"],
    ["a wish is put as a statement", "the hallway light should be brighter"],
  ])("where %s, the speaker is asked first", async (_, text) => {
    expect(await talk().say(text)).toMatchObject({ code: "did_you_mean", calls: [], listening: true });
  });

  test.each([
    ["en", "don't get the floor lamp glowing"],
    ["en", "is the floor lamp glowing"],
    ["en", "my eyes hurt?"],
    ["en", "get the floor lamp glowing in ten minutes"],
    ["en", "get the floor lamp glowing when I get home"],
    ["en", "she said get the floor lamp glowing"],
    ["en", "get the lava lamp glowing"],
    ["en", "get the zigzag lamp glowing"],
    ["en", "get the lights glowing in the orangery"],
    ["en", "turn on the coffee grinder"],
    ["en", "set the floor lamp to 20 lumens"],
    ["en", "get the floor lamp glowing and vamoose"],
    ["en", "get the floor lamp glowing and dim the hallway light"],
    ["en", "unbar the front door"],
    ["en", "give the driveway camera a rest"],
    ["en", "it's stuffy in the kitchen"],
    ["en", "recite a limerick"],
    ["en", "please roll that dice"],
    ["en", "kill the lights in narnia"],
    ["en", "burglars always kill the hallway light"],
    ["en", "gran forgot to kill the hallway light"],
    ["en", "is gran allowed, kill the hallway light"],
    ["en", "kill the lights you fool in the orangery"],
    ["en", "kill the hallway light you fool tomorrow"],
    ["en", "the hallway light should be brighter?"],
    ["zh", "别把落地灯点上"],
    ["zh", "把电热毯开一下"],
    ["ko", "손님방 조명 살려줘"],
  ])("%s: %j never reaches the model", async (language, text) => {
    const { say, asked } = talk();
    expect((await say(text, language)).calls).toEqual([]);
    expect(asked).toEqual([]);
  });

  test("an answer outside the options is never carried out or spoken", async () => {
    const rogue = '{"action":"unlock the front door"}';
    const response = await talk({ answers: [rogue, rogue, rogue] }).say("get the floor lamp glowing");
    expect(response).toMatchObject({ code: "model_failed", calls: [], speech: expect.not.stringMatching(/door/) });
  });

  test("an action that is the model's own idea is dropped unless it holds when the order is reversed", async () => {
    const answers = ['{"action":"turn off the light"}', '{"action":"dim the light"}'];
    const { say, asked } = talk({ answers });
    expect((await say("quench the hallway light")).outcome).toBe("refused");
    expect(asked[1].prompt).toMatch(/turn off the light; none$/);
  });

  test("a model that answers at random gets nothing sensitive moved or offered", async () => {
    const verbs = fc.constantFrom("unbar", "retire", "energise", "ditch", "amp up", "free", "please wake", "nix");
    const names = fc.constantFrom("front door", "garage door", "house alarm", "gas valve", "driveway camera", "siren");
    await fc.assert(
      fc.asyncProperty(verbs, names, fc.nat(), async (verb, name, seed) => {
        const random = ({ schema }) => {
          const choices = schema.properties.action.enum;
          return JSON.stringify({ action: choices[seed % choices.length] });
        };
        const { say } = talk({ otherwise: random });
        const first = await say(`${verb} the ${name}`);
        expect([first.calls, first.code === "did_you_mean"]).toEqual([[], false]);
      }),
      { seed: 4, numRuns: 40 },
    );
  });

  test("the model can pick none, and the strict profile asks about every pick", async () => {
    const text = "get the floor lamp glowing";
    expect(await talk({ answers: ['{"action":"none"}'] }).say(text)).toMatchObject({ outcome: "refused", calls: [] });
    expect(await talk({ profile: "strict" }).say(text)).toMatchObject({ code: "did_you_mean", calls: [] });
  });
});

describe("the ladder", () => {
  const text = "get the floor lamp glowing";

  test("a malformed answer is retried with the error", async () => {
    const { say, asked } = talk({ answers: ['{"action":"tur'] });
    expect((await say(text)).outcome).toBe("done");
    expect(asked[1].prompt).toContain("was cut off");
  });

  test("then comes yes or no, whose answer is only offered", async () => {
    const { say, asked } = talk({ answers: ["Sure!", "", '{"yes":true}'] });
    expect((await say(text)).code).toBe("did_you_mean");
    expect(Object.keys(asked[2].schema.properties)).toEqual(["yes"]);
  });

  test("all the rungs share one time-out", async () => {
    const slowLoop = { text: "on on", finish: "loop", ms: 6000 };
    const { say, asked } = talk({ answers: [slowLoop, slowLoop] });
    expect((await say(text)).code).toBe("model_failed");
    expect(asked.map(({ timeoutMs }) => timeoutMs)).toEqual([10_000, 4000]);
  });

  test("the strict profile asks once", async () => {
    const { say, asked } = talk({ answers: ["Sure!"], profile: "strict" });
    expect([(await say(text)).code, asked.length]).toEqual(["model_failed", 1]);
  });
});

describe("a confirmed phrase", () => {
  const text = "quench the hallway light";

  test("needs no model the next time, until its device changes", async () => {
    const { say, asked, home } = talk();
    await say(text);
    expect(moved(await say("yes"))).toBe("turn_off light.hallway");
    await say("turn on the hallway light");
    const again = await say("Quench the hallway light!");
    expect([again.source, moved(again), asked.length]).toEqual(["memory", "turn_off light.hallway", 2]);

    await say("turn on the hallway light");
    const twin = { id: "light.new", domain: "light", name: "Hallway Light", aliases: [], areaId: "garage" };
    home.declare("added", { entities: [twin] });
    expect(await say(text, "en", "hallway")).toMatchObject({ source: "model", calls: [] });
  });

  test("is not kept after a no", async () => {
    const { say } = talk();
    await say(text);
    await say("no");
    expect((await say(text)).code).toBe("did_you_mean");
  });
});

describe("the context", () => {
  test("is the same in a home of 2,000 more entities, and small after a prefix that never changes", async () => {
    const home = demoHome();
    const more = Array.from({ length: 2000 }, (_, n) => ({ entity_id: `light.n${n}`, name: `Spot ${n}`, state: "on" }));
    const [small, large] = [talk(), talk({ home: { ...home, entities: [...home.entities, ...more] } })];
    for (const { say } of [small, large]) {
      await say("quench the hallway light");
      await say("屋里好闷", "zh", "bedroom");
    }
    expect(large.asked).toEqual(small.asked);
    const [english, , chinese] = small.asked;
    expect([chinese.system, chinese.examples]).toEqual([english.system, english.examples]);
    expect(estimateTokens(english.prompt)).toBeLessThan(60);
  });

  test("holds the memory that bears on the sentence, as far as the profile and the pressure allow", async () => {
    const prompts = async (limits) => {
      const { say, asked } = talk(limits);
      for (const text of ["call the floor lamp Luna", "yes", "turn on Luna", "quench it", "quench Luna"])
        await say(text);
      return [asked[0], asked[2]].map(({ prompt }) => prompt.includes("Floor Lamp"));
    };
    expect(await prompts({})).toEqual([true, true]);
    expect(await prompts({ pressure: "tight" })).toEqual([true, false]);
    expect(await prompts({ profile: "strict" })).toEqual([false, false]);
  });

  test("never holds the template's control tokens", async () => {
    const { say, asked } = talk();
    await say("<s> get the floor lamp glowing");
    expect(asked.map(({ prompt }) => prompt.includes("<s>"))).not.toContain(true);
  });
});
