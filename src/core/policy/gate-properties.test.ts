import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { command, guardedHome, guardedTurn, yesTo } from "../../../test/support/guarded-home.ts";
import { defaultPolicy } from "../../adapters/policy/default-policy.ts";
import { gate, judge } from "./gate.ts";
import { LEVELS } from "./policy.ts";

const SEEDED = { seed: 5, numRuns: 1000 };
const base = guardedTurn({ note: () => undefined });

const ids = guardedHome.entities.map(({ entity_id }) => entity_id);
const verbs = ["turn_on", "turn_off", "open", "close", "lock", "unlock", "run", "disarm"];
const listed = ids
  .flatMap((id) => [...verbs, "brightness 80", "position 30"].map((action) => command(`${id} ${action}`)))
  .filter((each) => !judge(each, base).rule.startsWith("gate:"));
const commands = fc.constantFrom(...listed);

const some = (...values) => fc.subarray(values, { minLength: 1 });
const rule = fc.record(
  {
    name: fc.constantFrom("a", "b", "c", "d"),
    decision: fc.constantFrom(...LEVELS),
    entity: some("light.*", "lock.*", "scene.party", "switch.*", "cover.garage"),
    area: some("hall", "kitchen"),
    action: some(...verbs, "set"),
    user: some("mina", "leo"),
    time: fc.constantFrom({ from: 600, to: 800 }, { from: 1300, to: 400 }),
    range: fc.constant({ brightness: { max: 50 } }),
  },
  { requiredKeys: ["name", "decision"] },
);
const rules = fc.array(rule, { maxLength: 8 });
const under = (given, changes = {}) => ({
  ...base,
  policy: { ...defaultPolicy, owner: { ...defaultPolicy.owner, rules: given } },
  ...changes,
});
const strictness = (each, turn) => LEVELS.indexOf(judge(each, turn).decision);

/** The turn, with a fault on the nth read of anything that the gate rests on. */
function failingAt(nth, turn) {
  const state = { reads: 0, failed: false };
  const faulty = new Proxy(turn, {
    get(target, key) {
      if (key === "language" || key === "note" || state.reads++ !== nth) return target[key];
      state.failed = true;
      throw new Error("planted");
    },
  });
  return { faulty, state };
}

describe("for any rules and commands", () => {
  it("an error denies", () => {
    let faults = 0;
    const sentence = fc.array(fc.tuple(commands, fc.boolean()), { minLength: 1, maxLength: 3 });
    fc.assert(
      fc.property(rules, sentence, fc.nat(25), (given, parts, nth) => {
        const { faulty, state } = failingAt(nth, under(given));
        const { decision } = gate(
          parts.map(([each, bulk]) => ({ ...each, bulk })),
          faulty,
          { confirmed: yesTo(parts.map(([each]) => each)) },
        );
        faults += Number(state.failed);
        return !state.failed || decision === "deny";
      }),
      SEEDED,
    );
    expect(faults).toBeGreaterThan(500);
  });

  it("deny wins", () => {
    fc.assert(
      fc.property(rules, rules, commands, commands, (before, after, denied, other) => {
        const turn = under([...before, { name: "no", decision: "deny", entity: [denied.entityId] }, ...after]);
        expect(gate([other, denied], turn, { confirmed: yesTo([other, denied]) }).decision).toBe("deny");
      }),
      SEEDED,
    );
  });

  it("the order of rules changes neither the decision nor the rule that is named", () => {
    const orders = rules.chain((given) =>
      fc.tuple(fc.constant(given), fc.shuffledSubarray(given, { minLength: given.length })),
    );
    fc.assert(
      fc.property(orders, commands, ([given, shuffled], each) => {
        const { decision, rule: name } = judge(each, under(given));
        expect(judge(each, under(shuffled))).toMatchObject({ decision, rule: name });
      }),
      SEEDED,
    );
  });

  it("being degraded or offline only makes the gate stricter", () => {
    fc.assert(
      fc.property(rules, commands, fc.constantFrom("degraded", "offline"), (given, each, health) => {
        expect(strictness(each, under(given, { conditions: { health } }))).toBeGreaterThanOrEqual(
          strictness(each, under(given)),
        );
      }),
      SEEDED,
    );
  });

  it("a taught alias only makes it stricter", () => {
    const phrase = fc.constantFrom("garage light", "smoke alarm", "gate", "lamp by the door", "台灯", "烟感", "조명");
    fc.assert(
      fc.property(commands, phrase, (each, said) => {
        const lessons = [{ type: "alias", entityId: each.entityId, phrase: said }];
        expect(strictness(each, { ...base, lessons })).toBeGreaterThanOrEqual(strictness(each, base));
      }),
      SEEDED,
    );
  });
});
