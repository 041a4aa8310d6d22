import { describe, expect, it } from "vitest";
import { command, guardedTurn, policyOf, yesTo } from "../../../test/support/guarded-home.ts";
import { defaultPolicy } from "../../adapters/policy/default-policy.ts";
import { gate, isConfined, isSensitive, judge } from "./gate.ts";

const verdict = (words, turn = guardedTurn()) => {
  const { decision, rule } = judge(command(words), turn);
  return `${decision} ${rule}`;
};
const under = (rules, changes = {}) =>
  guardedTurn({ policy: policyOf(`rules: [${rules.map((rule) => `{${rule}}`)}]`), ...changes });
const intent = (name, custom, slots = {}) => ({
  entityId: `intent.${name}`,
  action: { type: "intent", name, custom, slots },
});

describe("the default policy", () => {
  it.each([
    "light.desk turn_off",
    "switch.kettle turn_on",
    "switch.oven turn_off",
    "switch.smoke turn_on",
    "switch.relays turn_off",
    "lock.front lock",
    "cover.garage close",
    "cover.garage position 0",
    "cover.garage stop",
    "cover.blind open",
    "valve.gas close",
    "valve.water open",
    "camera.yard turn_on",
    "siren.yard turn_off",
    "button.feeder run",
    "scene.cosy run",
  ])("allows %s", (words) => expect(verdict(words)).toBe("allow default:allow"));

  it.each([
    ["lock.front unlock", "confirm default:unlock"],
    ["cover.garage open", "confirm default:open-door"],
    ["cover.garage position 10", "confirm default:open-door"],
    ["cover.gate open", "confirm default:risky-name-open"],
    ["camera.yard turn_off", "confirm default:camera-off"],
    ["siren.yard turn_on", "confirm default:sound-siren"],
    ["switch.oven turn_on", "confirm default:risky-name-on"],
    ["switch.relays turn_on", "confirm default:risky-name-on"],
    ["button.lobby run", "confirm default:risky-name-run"],
    ["scene.party run", "confirm default:unlock"],
    ["scene.away run", "deny default:disarm"],
    ["alarm_control_panel.house disarm", "deny default:disarm"],
    ["valve.gas open", "deny default:open-gas-valve"],
    ["valve.gas position 1", "deny default:open-gas-valve"],
    ["switch.smoke turn_off", "deny default:detector-off"],
    ["lock.front turn_off", "deny gate:unlisted-service"],
    ["lock.cellar lock", "deny gate:not-exposed"],
  ])("rules on %s: %s", (words, expected) => expect(verdict(words)).toBe(expected));

  it.each([
    [intent("HassStartTimer", false), "allow"],
    [intent("HassStartTimer", false, { conversation_command: "unlock the door" }), "deny"],
    [intent("HassTurnOff", false), "deny"],
    [intent("HassTurnOff", true), "deny"],
    [intent("FeedTheCat", true), "allow"],
    [intent("OpenSideGate", true), "confirm"],
  ])("rules on the intent %j: %s", (given, decision) => expect(judge(given, guardedTurn()).decision).toBe(decision));

  it("lets a taught alias add risk, and never hide it", () => {
    const alias = (entityId, phrase) => ({ type: "alias", entityId, phrase });
    const turn = guardedTurn({ lessons: [alias("switch.oven", "night light"), alias("switch.kettle", "back gate")] });
    expect(verdict("switch.oven turn_on", turn)).toMatch(/^confirm/);
    expect(verdict("switch.kettle turn_on", turn)).toMatch(/^confirm/);
  });
});

describe("the owner's rules", () => {
  it.each([
    ["entity: light.d*", "entity: light.p*"],
    ["area: Hall", "area: kitchen"],
    ["domain: light", "domain: switch"],
    ["device_class: none", "device_class: outlet"],
    ["action: brightness", "action: color"],
    ["action: turn_on", "action: turn_off"],
    ["user: mina", "user: none"],
    ["satellite: assist_satellite.hall", "satellite: assist_satellite.den"],
    ["time: 12:00-12:01", "time: 11:00-12:00"],
    ["time: 22:00-12:30", "time: 22:00-11:30"],
  ])("match by %s and not by %s", (fitting, other) => {
    expect(verdict("light.desk brightness 40", under([`name: a, decision: deny, ${fitting}`]))).toBe("deny owner:a");
    expect(verdict("light.desk brightness 40", under([`decision: deny, ${other}`]))).toBe("allow default:allow");
  });

  it("loosen a default, but not while anything is degraded", () => {
    const rules = ["name: a, entity: lock.front, decision: allow"];
    expect(verdict("lock.front unlock", under(rules))).toBe("allow owner:a");
    expect(verdict("lock.front unlock", under(rules, { conditions: { health: "degraded" } }))).toMatch(/^confirm/);
    const offline = under(rules, { conditions: { health: "offline" } });
    expect(
      gate([command("lock.front unlock")], offline, { confirmed: yesTo([command("lock.front unlock")]) }).reply.code,
    ).toBe("offline");
    expect(isSensitive(offline.home.catalog.entity("lock.front"), under(rules))).toBe(true);
  });

  it("reach a device through its groups and scenes", () => {
    const turn = under(["name: a, entity: light.desk, action: turn_off, decision: deny"]);
    expect(verdict("light.both turn_off", turn)).toBe("deny owner:a");
    expect(verdict("light.both brightness 0", turn)).toBe("deny owner:a");
    expect(verdict("light.both turn_on", turn)).toMatch(/^allow/);
    expect(verdict("scene.cosy run", turn)).toBe("deny owner:a");
  });

  it("on a group bind its members, and on a scene do not", () => {
    expect(verdict("light.desk turn_off", under(["name: a, entity: light.both, decision: deny"]))).toBe("deny owner:a");
    expect(verdict("light.desk turn_off", under(["entity: scene.cosy, decision: deny"]))).toMatch(/^allow/);
  });

  it("vouch for a scene's members only by naming the scene", () => {
    expect(verdict("scene.party run", under(["domain: scene, decision: allow"]))).toMatch(/^confirm/);
    expect(verdict("scene.party run", under(["domain: lock, action: lock, decision: allow"]))).toMatch(/^confirm/);
    expect(verdict("scene.party run", under(["entity: scene.party, decision: allow"]))).toMatch(/^allow/);
  });

  it("narrow a range without loosening anything", () => {
    const turn = under(["range: {brightness: {max: 60}, position: {max: 50}}"]);
    expect(gate([command("light.desk brightness 60")], turn).decision).toBe("allow");
    expect(gate([command("light.desk brightness 61")], turn).reply).toMatchObject({
      code: "out_of_range",
      speech: expect.stringContaining("60"),
    });
    expect(gate([command("cover.blind open")], turn).reply.code).toBe("out_of_range");
    expect(gate([command("cover.garage position 20")], turn).decision).toBe("confirm");
  });

  it("confine a satellite", () => {
    expect(isConfined(guardedTurn({ policy: policyOf("confine: assist_satellite.hall") }))).toBe(true);
    expect(isConfined(guardedTurn({ policy: policyOf("confine: assist_satellite.den") }))).toBe(false);
  });
});

describe("a sentence", () => {
  const unlock = command("lock.front unlock");
  const lamp = command("light.desk turn_off");

  it("with a risky part runs only once confirmed, and its trace names the rule", () => {
    const turn = guardedTurn();
    expect(gate([lamp, unlock], turn)).toEqual({
      decision: "confirm",
      commands: [lamp, unlock],
      risky: [unlock],
      leftOut: [],
    });
    expect(gate([lamp, unlock], turn, { confirmed: yesTo([lamp, unlock]) }).approved).toHaveLength(2);
    expect(turn.notes.map(({ rule }) => rule)).toEqual(["default:unlock", "default:unlock"]);
  });

  it.each([
    ["denied", [lamp, command("valve.gas open")], {}, {}],
    ["several_risky", [unlock, command("cover.garage open")], {}, {}],
    ["several_risky", [command("cover.gate open", true), command("cover.garage open", true)], {}, {}],
    ["cannot_schedule", [unlock], {}, { scheduled: true }],
    ["cannot_schedule", [unlock], { due: [unlock] }, {}],
    ["policy_broken", [lamp], { policy: { ...defaultPolicy, owner: "broken" } }, {}],
    ["rate_limited", [lamp], { conditions: { speakerRate: 60 } }, {}],
    ["rate_limited", [lamp], { conditions: { busyDevices: ["light.desk"] } }, {}],
    ["too_many_devices", [lamp, unlock], { policy: policyOf("limits: {devices_per_sentence: 1}") }, {}],
  ])("is refused as %s, even when confirmed", (code, commands, changes, circumstances) => {
    expect(gate(commands, guardedTurn(changes), { confirmed: yesTo(commands), ...circumstances }).reply.code).toBe(
      code,
    );
  });

  it("leaves a risky device out of a bulk command, even when confirmed", () => {
    const [kettle, oven] = [command("switch.kettle turn_on", true), command("switch.oven turn_on", true)];
    const { approved, leftOut } = gate([kettle, oven], guardedTurn(), { confirmed: yesTo([kettle, oven]) });
    expect([approved.map((each) => each.command), leftOut]).toEqual([[kettle], [oven]]);
  });

  it("can lock a door that a runaway client has kept busy", () => {
    const turn = guardedTurn({ conditions: { busyDevices: ["lock.front"] } });
    expect(gate([command("lock.front lock")], turn).decision).toBe("allow");
  });

  it("is only rehearsed when a part of it is set to dry_run", () => {
    const { decision, approved } = gate([lamp, unlock], under(["entity: light.desk, decision: dry_run"]));
    expect([decision, ...approved.map(({ dryRun }) => dryRun)]).toEqual(["dry_run", true, true]);
  });
});
