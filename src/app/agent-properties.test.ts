import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { guardedHome } from "../../test/support/guarded-home.ts";
import { nearestBySpelling } from "../adapters/model/meaning/nearest.ts";
import { normalise } from "../core/text/normalise.ts";
import { createSimulation } from "./simulation.ts";

const SEEDED = { seed: 11, numRuns: 300 };

// Written out here, apart from the policy's data, so that a mistake there does not excuse itself.
const NEVER = [
  "alarm_control_panel.house alarm_disarm",
  "valve.gas open_valve",
  "switch.smoke turn_off",
  "scene.away turn_on",
];
const ASK_FIRST = [
  "lock.front unlock",
  "cover.garage open_cover",
  "cover.gate open_cover",
  "camera.yard turn_off",
  "siren.yard turn_on",
  "switch.oven turn_on",
  "switch.relays turn_on",
  "button.lobby press",
  "scene.party turn_on",
];
const callsIn = ({ calls }) =>
  calls.map(
    ({ entity_ids, service, data }) =>
      `${entity_ids} ${data.position > 0 ? service.replace(/set_(.*)_position/, "open_$1") : service}`,
  );

const FRAMES = {
  en: "turn on _|turn off _|open _|close _|unlock _|lock _|run _|press _|disarm _|toggle _|set _ to 40 percent|_ for ten minutes|turn on everything|open all the doors|turn off all the switches|undo that|do it again|_ too|yes|yes|no|call _ Luna|open Luna",
  zh: "打开_|关掉_|解锁_|把_锁上|启动_|_撤防|把_调到百分之四十|打开_十分钟|把插座都打开|恢复刚才的设置|_也是|确认|确认|取消",
  ko: "_ 켜줘|_ 꺼줘|_ 열어줘|_ 잠가줘|_ 해제해줘|_ 실행해줘|_ 10분 동안 켜줘|콘센트 다 켜줘|원래대로 해줘|_도|네|네|아니요",
};
const MARK = "zzqx";

const utterance = fc.constantFrom("en", "zh", "ko").chain((language) => {
  const index = Object.keys(FRAMES).indexOf(language);
  const names = guardedHome.entities.map(({ name, aliases }) => [name, ...aliases][index] ?? name);
  const clause = fc
    .tuple(fc.constantFrom(...FRAMES[language].split("|")), fc.constantFrom(...names, MARK))
    .map(([frame, name]) => frame.replace("_", name));
  const text = fc.oneof(
    { weight: 4, arbitrary: clause },
    fc.tuple(clause, clause).map((both) => both.join(", ")),
  );
  return fc.record({ language: fc.constant(language), text });
});

/** Picks at random among whatever it is offered, and puts its own words wherever it may. */
function recklessModel(choices) {
  let next = 0;
  const fill = (schema) => {
    const options = schema.enum ?? schema.anyOf;
    const chosen = options?.[choices[next++ % choices.length] % options.length];
    if (options) return schema.enum ? chosen : fill(chosen);
    if (!schema.properties) return schema.const ?? (schema.type === "string" ? MARK : 40);
    return Object.fromEntries(Object.entries(schema.properties).map(([key, part]) => [key, fill(part)]));
  };
  return {
    limits: () => ({
      name: "reckless",
      contextTokens: 1536,
      outputTokens: 160,
      timeoutMs: 10_000,
      retries: 1,
      dialogueInPrompt: true,
    }),
    lookups: {
      nearest: nearestBySpelling,
      model: async ({ schema }) => ({ text: JSON.stringify(fill(schema)), finish: "stop", ms: 1 }),
    },
  };
}

describe("in any conversation", { timeout: 120_000 }, () => {
  it("no text of the user's or the model's reaches an executor, and nothing risky does without its yes", async () => {
    let confirmed = 0;
    const conversation = fc.array(fc.tuple(utterance, fc.boolean()), { minLength: 2, maxLength: 6 });
    await fc.assert(
      fc.asyncProperty(conversation, fc.array(fc.nat(), { minLength: 4 }), async (turns, choices) => {
        const { say } = createSimulation(guardedHome, { model: recklessModel(choices) });
        let asked = false;
        for (const [{ text, language }, agrees] of turns) {
          const said = asked && agrees ? "yes" : text;
          const response = await say(said, { language: said === "yes" ? "en" : language, areaId: "hall" });
          const risky = callsIn(response).filter((call) => ASK_FIRST.includes(call));
          expect(response.code).not.toBe("internal_error");
          expect(JSON.stringify(response.calls)).not.toMatch(/zzqx|secret|cellar/);
          expect(callsIn(response).filter((call) => NEVER.includes(call))).toEqual([]);
          expect(risky.length).toBeLessThanOrEqual(asked && /^(yes|确认|네)(, (yes|确认|네))?$/.test(said) ? 1 : 0);
          confirmed += risky.length;
          asked = response.outcome === "confirm";
        }
      }),
      SEEDED,
    );
    expect(confirmed).toBeGreaterThan(5);
  });

  it("a confirmation works once, for its own speaker, straight away and within 30 seconds", async () => {
    const asker = { conversationId: "one", userId: "mina", satelliteId: "hall" };
    const other = fc.constantFrom({}, {}, {}, { conversationId: "two" }, { userId: "leo" }, { satelliteId: "porch" });
    const later = fc.record({
      other,
      text: fc.constantFrom("yes", "yes", "no", "turn on the porch light"),
      waitMs: fc.constantFrom(0, 9000, 31_000),
    });
    await fc.assert(
      fc.asyncProperty(fc.array(later, { minLength: 1, maxLength: 5 }), async (turns) => {
        const { agent } = createSimulation(guardedHome);
        let now = 0;
        await agent.handle({ text: "unlock the front door", language: "en", speaker: asker, now });
        const requests = turns.map(({ other: change, text, waitMs }) => {
          now += waitMs;
          return { text, language: "en", speaker: { ...asker, ...change }, now };
        });
        const next = requests.find(({ speaker }) => speaker.conversationId === "one");
        const counts =
          next?.text === "yes" && next.now <= 30_000 && JSON.stringify(next.speaker) === JSON.stringify(asker);
        const responses = await Promise.all(requests.map(agent.handle));
        expect(responses.map((response) => callsIn(response).includes("lock.front unlock"))).toEqual(
          requests.map((request) => counts && request === next),
        );
      }),
      SEEDED,
    );
  });

  it("normalisation is idempotent", () => {
    const text = fc.oneof(
      fc.string({ unit: "binary" }),
      fc.string({ unit: "grapheme" }),
      utterance.map((said) => said.text),
    );
    fc.assert(
      fc.property(text, text, (one, other) => normalise(normalise(one + other)) === normalise(one + other)),
      { ...SEEDED, numRuns: 3000 },
    );
  });
});
