import { describe, expect, it } from "vitest";
import { command, guardedTurn, policyOf } from "../../../test/support/guarded-home.ts";
import { Approved, gate } from "../policy/gate.ts";
import { claim, conflictIn, isStale, planOf } from "./planner.ts";

const lampOff = [command("light.desk turn_off")];

describe("the planner", () => {
  it("takes only what the gate approved, and only once", () => {
    const turn = guardedTurn();
    const { approved } = gate(lampOff, turn);
    expect(() => new Approved(Symbol("gate"), lampOff[0], false)).toThrow("Only the gate");
    expect(() => planOf([{ ...approved[0] }], turn)).toThrow();
    const { plan } = planOf(approved, turn);
    expect(plan.steps).toMatchObject([{ domain: "light", call: { service: "turn_off" }, idempotent: true }]);
    expect(() => planOf(approved, turn)).toThrow("works once");
    expect([claim({ ...plan }), claim(plan), claim(plan)]).toEqual([false, true, false]);
  });

  it("makes a plan that cannot be changed", () => {
    const turn = guardedTurn();
    const { plan } = planOf(gate([command("light.desk brightness 40")], turn).approved, turn);
    const [step] = plan.steps;
    for (const part of [plan, plan.steps, step, step.call, step.call.data, step.command, step.command.action]) {
      expect(() => Object.assign(part, { planted: true })).toThrow(TypeError);
    }
  });

  it("makes a dry run's plan impossible to run", () => {
    const turn = guardedTurn({ policy: policyOf("rules: [{decision: dry_run}]") });
    expect(claim(planOf(gate(lampOff, turn).approved, turn).plan)).toBe(false);
  });

  it.each([
    [false, (home) => home.setState("light.porch", { state: "on", attributes: {} })],
    [true, (home) => home.setState("light.desk", { state: "off", attributes: {} })],
    [true, (home) => home.declare("other", {})],
  ])("knows whether a plan is stale: %s", (stale, change) => {
    const turn = guardedTurn();
    const { plan } = planOf(gate(lampOff, turn).approved, turn);
    change(turn.home);
    expect(isStale(plan, turn.home)).toBe(stale);
  });

  it.each([
    ["light.desk turn_on", "light.desk turn_off", "conflict"],
    ["light.desk brightness 40", "light.desk turn_off", "conflict"],
    ["light.desk brightness 40", "light.desk brightness 60", "conflict"],
    ["light.both turn_on", "light.desk turn_off", "conflict"],
    ["lock.front lock", "lock.front unlock", "conflict"],
    ["cover.blind close", "cover.blind position 30", "conflict"],
    ["cover.blind open", "cover.blind position 30", undefined],
    ["light.desk turn_on", "light.desk brightness 40", undefined],
    ["light.desk turn_on", "light.porch turn_off", undefined],
  ])("finds in %s with %s: %s", (one, other, code) => {
    expect(conflictIn([command(one), command(other)], guardedTurn())?.code).toBe(code);
  });
});
