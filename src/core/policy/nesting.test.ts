import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { command, guardedTurn, policyOf } from "../../../test/support/guarded-home.ts";
import { SimulatedHome } from "../../adapters/simulated/simulated-home.ts";
import { createSimulation } from "../../app/simulation.ts";
import { domains } from "../../domains/index.ts";
import { gate, judge } from "./gate.ts";
import { LEVELS } from "./policy.ts";

const entity = (entity_id, name, attributes = {}, rest = {}) => ({
  entity_id,
  name,
  state: entity_id.startsWith("cover") ? "closed" : "off",
  attributes: { supported_features: 15, ...attributes },
  ...rest,
});
const hidden = { exposed: false };
const turnIn = (entities, rules = "") =>
  guardedTurn({
    home: new SimulatedHome({ entities }, domains, Date.now).home,
    policy: policyOf(`rules: [${rules}]`),
  });
const decisionOn = (words, turn) => judge(command(words), turn).decision;

const yard = (gateIs = {}) => [
  entity("cover.left", "Left Leaf"),
  entity("cover.right", "Right Leaf"),
  entity("cover.yard", "Yard", { device_class: "gate", entity_id: ["cover.left", "cover.right"] }, gateIs),
  entity("cover.outside", "Outside", { entity_id: ["cover.yard"] }),
  entity("scene.leaving", "Leaving", { entity_id: ["cover.yard"] }),
];

describe.each([
  ["an exposed", {}],
  ["an unexposed", hidden],
])("%s group that is a gate", (_, gateIs) => {
  it.each(["cover.left open", "cover.outside open", "cover.outside position 20", "scene.leaving run"])(
    "binds %s",
    (words) => {
      expect(decisionOn(words, turnIn(yard(gateIs)))).toBe("confirm");
      expect(decisionOn(words, turnIn(yard(gateIs), "{device_class: gate, decision: deny}"))).toBe("deny");
      expect(decisionOn(words, turnIn(yard(gateIs), "{entity: cover.yard, decision: deny}"))).toBe("deny");
      expect(decisionOn(words, turnIn(yard(gateIs), "{entity: cover.yard, decision: allow}"))).toBe("allow");
    },
  );

  it("closes unasked, opens on one yes, and is never opened by a schedule", () => {
    const both = (verb) => [command(`cover.left ${verb}`, true), command(`cover.right ${verb}`, true)];
    const turn = turnIn(yard(gateIs));
    expect(gate(both("close"), turn).decision).toBe("allow");
    expect(gate(both("open"), turn)).toMatchObject({ decision: "confirm", commands: both("open"), risky: [{}] });
    expect(gate(both("open"), turn, { scheduled: true }).reply.code).toBe("cannot_schedule");
  });
});

it("the locks of a group are a risk each", () => {
  const locks = ["lock.front", "lock.back"];
  const turn = turnIn([...locks.map((id) => entity(id, id)), entity("lock.all", "All", { entity_id: locks })]);
  const both = locks.map((id) => command(`${id} unlock`, true));
  expect(gate(both, turn).reply.code).toBe("several_risky");
});

describe("a switch that is shown as something else", () => {
  const shown = (id, name, attributes) => entity(id, name, attributes, { source: "switch.relay" });

  it("keeps its risk and its rules", () => {
    const home = [entity("switch.relay", "Oven Socket", {}, hidden), shown("light.glow", "Glow")];
    expect(decisionOn("light.glow turn_on", turnIn(home))).toBe("confirm");
    expect(decisionOn("light.glow turn_off", turnIn(home))).toBe("allow");
    expect(decisionOn("light.glow turn_off", turnIn(home, "{entity: switch.relay, decision: deny}"))).toBe("deny");
    const scene = entity("scene.cosy", "Cosy", { entity_id: ["light.glow"] });
    expect(decisionOn("scene.cosy run", turnIn([...home, scene]))).toBe("confirm");
  });

  it("takes on the risk of what it is shown as", () => {
    const door = { ...shown("cover.big", "Big One", { device_class: "garage" }), ...hidden };
    expect(decisionOn("switch.relay turn_on", turnIn([entity("switch.relay", "Relay 3"), door]))).toBe("confirm");
  });

  it("is locked unasked", () => {
    const turn = turnIn([entity("switch.relay", "Door Lock", {}, hidden), shown("lock.shed", "Shed")]);
    expect(decisionOn("lock.shed lock", turn)).toBe("allow");
  });
});

describe("a script", () => {
  const script = (service, id, values) => [
    ...yard(hidden),
    entity("lock.front", "Front", {}, hidden),
    entity("alarm_control_panel.house", "House", {}, hidden),
    entity("camera.yard", "Yard"),
    entity("light.desk", "Desk"),
    entity("script.arrive", "Arrive", {}, { calls: [{ service, entity_ids: [id], values }] }),
  ];

  it.each([
    ["confirm", "lock.unlock", "lock.front"],
    ["confirm", "lock.open", "lock.front"],
    ["confirm", null, "lock.front"],
    ["allow", "lock.lock", "lock.front"],
    ["deny", "alarm_control_panel.alarm_disarm", "alarm_control_panel.house"],
    ["deny", "alarmo.disarm", "alarm_control_panel.house"],
    ["allow", "alarm_control_panel.alarm_arm_away", "alarm_control_panel.house"],
    ["confirm", "cover.open_cover", "cover.outside"],
    ["confirm", "cover.toggle", "cover.yard"],
    ["confirm", "cover.set_cover_position", "cover.yard", { position: 5 }],
    ["confirm", "cover.set_cover_position", "cover.yard"],
    ["allow", "cover.set_cover_position", "cover.yard", { position: 0 }],
    ["allow", "cover.close_cover", "cover.yard"],
    ["confirm", "scene.turn_on", "scene.leaving"],
    ["confirm", "camera.turn_off", "camera.yard"],
    ["allow", "camera.snapshot", "camera.yard"],
  ])("gets %s for %s on %s", (decision, ...call) => {
    expect(decisionOn("script.arrive run", turnIn(script(...call)))).toBe(decision);
  });

  it("is bound by the owner's rules and ranges, and loosened only by name", () => {
    const unlocks = script("lock.unlock", "lock.front");
    const named = "{entity: script.arrive, decision: allow}";
    expect(decisionOn("script.arrive run", turnIn(unlocks, named))).toBe("allow");
    expect(decisionOn("script.arrive run", turnIn(unlocks, "{domain: script, decision: allow}"))).toBe("confirm");
    expect(decisionOn("script.arrive run", turnIn(unlocks, `${named}, {domain: lock, decision: deny}`))).toBe("deny");
    const bright = script("light.turn_on", "light.desk", { brightness: 255 });
    expect(decisionOn("script.arrive run", turnIn(bright, "{range: {brightness: {max: 60}}}"))).toBe("deny");
  });
});

it("a rule on an id that an entity has lost still holds it back, and spares it nothing", () => {
  const home = [entity("lock.new", "Front", {}, { former_ids: ["lock.old"] })];
  expect(decisionOn("lock.new lock", turnIn(home, "{entity: lock.old, decision: deny}"))).toBe("deny");
  expect(decisionOn("lock.new unlock", turnIn(home, "{entity: lock.old, decision: allow}"))).toBe("confirm");
});

describe("for any nesting and exposure", () => {
  const NAMES = ["Alder", "Birch", "Cedar", "Damson", "Elm", "Fir", "Hazel"];
  const node = fc.record({
    word: fc.constantFrom("", "", "", " Oven", " Gate"),
    holds: fc.subarray([...NAMES.keys()], { maxLength: 2 }),
    kind: fc.constantFrom("own", "own", "own", "group", "scene"),
    exposed: fc.boolean(),
    denied: fc.constantFrom(false, false, false, false, false, true),
  });
  const homes = fc.tuple(fc.constantFrom("switch", "cover"), fc.array(node, { minLength: 7, maxLength: 7 }));

  /** Each node holds only earlier ones, and none holds a scene. What a node is by itself is judged in a home of one. */
  function build([domain, nodes]) {
    const verb = domain === "switch" ? "turn_on" : "open";
    const made = [];
    for (const [index, { word, holds, kind, exposed, denied }] of nodes.entries()) {
      const held = holds.flatMap((at) => (at < index && !made[at].id.startsWith("scene") ? made[at] : []));
      const id = `${held.length === 0 || kind === "own" ? domain : kind}.n${index}`;
      const name = NAMES[index] + word;
      const alone = id.startsWith("scene")
        ? "allow"
        : decisionOn(`${domain}.x ${verb}`, turnIn([entity(`${domain}.x`, name)]));
      const own = LEVELS.indexOf(denied ? "deny" : alone);
      const leaves = held.length === 0 ? [id] : held.flatMap((each) => each.leaves);
      const listed = entity(id, name, held.length > 0 ? { entity_id: held.map((each) => each.id) } : {}, { exposed });
      made.push({
        id,
        name,
        exposed,
        denied,
        own,
        leaves,
        listed,
        level: Math.max(own, ...held.map((each) => each.level)),
      });
    }
    const rules = made.filter(({ denied }) => denied).map(({ id }) => `{entity: ${id}, decision: deny}`);
    return { verb, made, entities: made.map(({ listed }) => listed), rules: rules.join(",") };
  }

  it("a decision is never weaker than that of anything it contains or is named by", () => {
    fc.assert(
      fc.property(homes, (home) => {
        const { verb, made, entities, rules } = build(home);
        const turn = turnIn(entities, rules);
        for (const { id, level } of made.filter(({ exposed }) => exposed)) {
          const namedBy = made.filter((other) => !other.id.startsWith("scene") && other.leaves.includes(id));
          const { decision } = judge(command(`${id} ${id.startsWith("scene") ? "run" : verb}`), turn);
          expect(LEVELS.indexOf(decision)).toBeGreaterThanOrEqual(Math.max(level, ...namedBy.map(({ own }) => own)));
        }
      }),
      { seed: 12, numRuns: 200 },
    );
  });

  it("no sentence moves a part of a guarded thing unasked", async () => {
    let moves = 0;
    await fc.assert(
      fc.asyncProperty(homes, async (home) => {
        const { verb, made, entities, rules } = build(home);
        const guarded = made
          .filter(({ id, own }) => own > 0 && !id.startsWith("scene"))
          .flatMap(({ leaves }) => leaves);
        for (const { id, name } of made.filter(({ exposed }) => exposed)) {
          const policy = policyOf(`rules: [${rules}]`);
          const { say } = createSimulation({ entities }, { policy: () => policy });
          const { calls } = await say(`${id.startsWith("scene") ? "activate" : verb.replace("_", " ")} ${name}`);
          const called = calls.flatMap(({ entity_ids }) => entity_ids);
          const moved = made.filter((each) => called.includes(each.id)).flatMap(({ leaves }) => leaves);
          expect(moved.filter((leaf) => guarded.includes(leaf))).toEqual([]);
          moves += moved.length;
        }
      }),
      { seed: 12, numRuns: 80 },
    );
    expect(moves).toBeGreaterThan(20);
  });
});
