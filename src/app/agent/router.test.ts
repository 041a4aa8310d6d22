import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { command, guardedTurn } from "../../../test/support/guarded-home.ts";
import { localAuthority } from "../../adapters/local-authority.ts";
import { planOf } from "../../core/plan/planner.ts";
import { gate } from "../../core/policy/gate.ts";
import { BREAK_MS, CALL_MS, HANDLER_MS } from "./backend.ts";
import { Router } from "./router.ts";

const DONE = { status: "done" };
const UNSENT = { status: "failed", error: "not connected", retryable: true };
const never = () => new Promise(() => undefined);

function planFor(...sentence) {
  const turn = guardedTurn();
  return planOf(
    gate(
      sentence.map((each) => (typeof each === "string" ? command(each) : each)),
      turn,
    ).approved,
    turn,
  ).plan;
}

function routerWith(execute, read = async () => undefined) {
  const executor = { preview: (step) => step.call, execute: vi.fn(execute), read: vi.fn(read) };
  const router = new Router({ home_assistant: executor }, localAuthority(), guardedTurn().home);
  const run = async (plan, lifeMs = 60_000) => {
    const reports = router.run(plan, { id: "w", execution: true, expiresAt: Date.now() + lifeMs });
    await vi.runAllTimersAsync();
    return (await reports).map(({ result }) => result.status);
  };
  return { router, run, ...executor };
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

describe("the router", () => {
  it("runs devices together, and one device's steps in order", async () => {
    const started = Date.now();
    const sent = [];
    const { run } = routerWith(({ command: { entityId, action } }) => {
      sent.push([entityId, action.type, Date.now() - started]);
      return new Promise((resolve) => setTimeout(resolve, 100, DONE));
    });
    await run(planFor("light.desk turn_on", "light.desk brightness 40", "light.porch turn_on"));
    expect(sent).toEqual([
      ["light.desk", "turn_on", 0],
      ["light.porch", "turn_on", 0],
      ["light.desk", "set", 100],
    ]);
  });

  it("runs a plan once, and a copy never", async () => {
    const { run, execute } = routerWith(async () => DONE);
    const plan = planFor("light.desk turn_on");
    await run(plan);
    await expect(run(plan)).rejects.toThrow("not approved");
    await expect(run({ ...planFor("light.desk turn_on") })).rejects.toThrow("not approved");
    expect(execute).toHaveBeenCalledTimes(1);
  });

  it.each([
    ["light.desk turn_on", UNSENT, 3],
    ["button.feeder run", UNSENT, 1],
    ["light.desk turn_on", { status: "failed", error: "the bulb refused" }, 1],
    ["light.desk turn_on", { status: "unknown", error: "connection lost", retryable: true }, 1],
  ])("tries %s, answered %j, %i times", async (words, result, times) => {
    const { run, execute } = routerWith(async () => result);
    expect(await run(planFor(words))).toEqual([result.status]);
    expect(execute).toHaveBeenCalledTimes(times);
  });

  it.each([
    ["light.porch turn_on", async () => ({ state: "on", attributes: {} }), "done"],
    ["cover.blind open", async () => ({ state: "opening", attributes: {} }), "done"],
    ["light.porch turn_on", async () => ({ state: "off", attributes: {} }), "unknown"],
    ["light.desk brightness 90", async () => ({ state: "on", attributes: { brightness: 128 } }), "unknown"],
    ["light.porch turn_on", never, "unknown"],
    ["button.feeder run", async () => ({ state: "unknown", attributes: {} }), "unknown"],
  ])("after a time-out of %s, reads the device before it speaks", async (words, read, status) => {
    const { run, execute } = routerWith(never, read);
    expect(await run(planFor(words))).toEqual([status]);
    expect(execute).toHaveBeenCalledTimes(1);
    expect(execute.mock.calls[0][2].aborted).toBe(true);
  });

  it.each([
    [2 * CALL_MS, "done"],
    [HANDLER_MS + 1, "unknown"],
  ])("calls an announcement that takes %i ms %s", async (ms, status) => {
    const { run } = routerWith(() => new Promise((resolve) => setTimeout(resolve, ms, DONE)));
    const action = { type: "intent", name: "HassBroadcast", slots: {}, custom: false };
    expect(await run(planFor({ entityId: "intent.HassBroadcast", action }), 90_000)).toEqual([status]);
  });

  it("sends nothing after the warrant has expired", async () => {
    const { run, execute } = routerWith(() => new Promise((resolve) => setTimeout(resolve, CALL_MS / 2, DONE)));
    expect(await run(planFor("light.desk turn_on"), 0)).toEqual(["refused"]);
    expect(execute).not.toHaveBeenCalled();
  });

  it("spares a backend that keeps failing, and tries it again later", async () => {
    let result = UNSENT;
    const { run, router, execute } = routerWith(async () => result);
    for (let sentence = 0; sentence < 7; sentence++) await run(planFor("button.feeder run"));
    expect([execute.mock.calls.length, router.isDegraded]).toEqual([5, true]);
    result = DONE;
    vi.advanceTimersByTime(BREAK_MS + 1);
    expect([await run(planFor("button.feeder run")), router.isDegraded]).toEqual([["done"], false]);
  });
});
