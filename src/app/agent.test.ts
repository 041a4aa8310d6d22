import { describe, expect, it, vi } from "vitest";
import { guardedHome, policyOf } from "../../test/support/guarded-home.ts";
import { localAuthority } from "../adapters/local-authority.ts";
import { defaultPolicy } from "../adapters/policy/default-policy.ts";
import { createStore } from "../adapters/storage/store.ts";
import { MAX_QUEUED } from "./agent/conversations.ts";
import { createSimulation } from "./simulation.ts";

function start(parts = {}) {
  const simulation = createSimulation(guardedHome, parts);
  const execute = simulation.devices.execute.bind(simulation.devices);
  const executing = vi.spyOn(simulation.devices, "execute");
  const ask = (text, speaker = {}, more = {}) =>
    simulation.agent.handle({ text, language: "en", speaker: { conversationId: "one", ...speaker }, ...more });
  const answerFor = (entityId, result) =>
    executing.mockImplementation(async (step) => (step.command.entityId === entityId ? result : execute(step)));
  return { ...simulation, executing, ask, answerFor };
}
const fullDisk = () => createStore([], () => Promise.reject(new Error("ENOSPC")));

describe("a reply", () => {
  it("names what failed in a partial result", async () => {
    const { ask, answerFor } = start();
    answerFor("switch.kettle", { status: "failed", error: "no route" });
    const { outcome, code, speech, calls } = await ask("turn on the porch light and the kettle socket");
    expect([outcome, code, calls.map(({ entity_ids }) => entity_ids)]).toEqual(["failed", "failed", [["light.porch"]]]);
    expect(speech).toMatch(/porch light.*\..*kettle socket/i);
  });

  it.each([
    [{ status: "unknown", error: "connection lost" }, "failed outcome_unknown"],
    [{ status: "refused", reason: "not_permitted" }, "refused not_permitted"],
    [{ status: "refused", reason: "execution_off" }, "dry_run dry_run"],
    [{ status: "refused", reason: "expired" }, "failed expired"],
  ])("to %j claims no success and schedules no putting back", async (result, expected) => {
    const { ask, answerFor, agent } = start();
    answerFor("light.porch", result);
    const { outcome, code, calls } = await ask("turn on the porch light for ten minutes");
    expect([`${outcome} ${code}`, calls]).toEqual([expected, []]);
    expect(agent.parts.schedules.value).toHaveLength(result.status === "unknown" ? 1 : 0);
  });

  it("comes before the observers are told, whose faults go no further", async () => {
    const finished = vi.fn(() => {
      throw new Error("disk full");
    });
    const checked = vi.fn();
    const { ask, agent } = start({ observers: [{ finished }, { finished: () => undefined, checked }] });
    const { id, outcome } = await ask("turn on the porch light");
    expect([outcome, finished.mock.calls.length]).toEqual(["done", 0]);
    await agent.flushObservers();
    expect(checked).toHaveBeenCalledWith(id, [{ entityId: "light.porch", reached: true, state: "on" }]);
  });

  it("does not wait for a device that never gets there, which is recorded", async () => {
    vi.useFakeTimers();
    const checked = vi.fn();
    const { ask, answerFor } = start({ observers: [{ finished: () => undefined, checked }] });
    answerFor("light.porch", { status: "done" });
    const { id } = await ask("turn on the porch light");
    await vi.runAllTimersAsync();
    vi.useRealTimers();
    expect(checked).toHaveBeenCalledWith(id, [{ entityId: "light.porch", reached: false, state: "off" }]);
  });
});

describe("a dry run", () => {
  it.each([
    ["the switch", { authority: localAuthority(() => false) }, {}],
    ["the request", {}, { dryRun: true }],
    ["the policy", { policy: vi.fn().mockReturnValue(policyOf("rules: [{domain: light, decision: dry_run}]")) }, {}],
  ])("by %s moves and stores nothing", async (_, parts, more) => {
    const { ask, executing, agent } = start(parts);
    for (const when of ["", " in ten minutes", " for ten minutes"]) {
      expect(await ask(`turn on the porch light${when}`, {}, more)).toMatchObject({ outcome: "dry_run", calls: [] });
    }
    expect([executing.mock.calls, agent.parts.schedules.value]).toEqual([[], []]);
  });

  it("of cancelling says that nothing was removed", async () => {
    const { ask, agent } = start();
    await ask("turn on the porch light in ten minutes");
    const { outcome, code } = await ask("cancel all schedules", {}, { dryRun: true });
    expect([outcome, code, agent.parts.schedules.value.length]).toEqual(["dry_run", "dry_run_memory", 1]);
  });
});

describe("a plan that goes stale while its warrant is fetched", () => {
  const meanwhile = (change) => {
    const authority = localAuthority();
    return { ...authority, open: async (speaker) => change() ?? authority.open(speaker) };
  };

  it("is decided again on the new state", async () => {
    const attributes = { supported_color_modes: ["brightness"], brightness: 51 };
    const { ask, home } = start({
      authority: meanwhile(() => home.setState("light.desk", { state: "on", attributes })),
    });
    expect((await ask("brighten the desk lamp by 10 percent")).calls[0].data).toEqual({ brightness_pct: 30 });
  });

  it("is decided again under the new policy", async () => {
    let policy = defaultPolicy;
    const tighten = () => {
      policy = policyOf("rules: [{decision: deny}]");
    };
    const { ask } = start({ policy: () => policy, authority: meanwhile(tighten) });
    expect(await ask("turn off the desk lamp")).toMatchObject({ code: "denied", calls: [] });
  });
});

describe("requests that arrive together", () => {
  it("keep their order within a conversation, up to a limit", async () => {
    const { ask } = start();
    const levels = Array.from({ length: MAX_QUEUED + 1 }, (_, index) => 10 + index);
    const responses = await Promise.all(levels.map((level) => ask(`set the desk lamp to ${level} percent`)));
    expect(responses.map(({ calls, code }) => calls[0]?.data.brightness_pct ?? code)).toEqual([
      ...levels.slice(0, -1),
      "busy",
    ]);
  });

  it("do not wait for another conversation's slow device", async () => {
    const { ask, answerFor } = start();
    let release = (_) => undefined;
    answerFor("switch.kettle", new Promise((resolve) => (release = resolve)));
    const slow = ask("turn on the kettle socket");
    const queued = ask("turn off the desk lamp");
    expect((await Promise.race([queued, ask("turn on the porch light", { conversationId: "two" })])).speech).toMatch(
      /porch/i,
    );
    release({ status: "done" });
    await Promise.all([slow, queued]);
  });

  it("share no memory", async () => {
    const { ask } = start();
    await ask("turn on the porch light");
    expect((await ask("turn it off", { conversationId: "two" })).calls).toEqual([]);
    expect((await ask("turn it off")).calls).toHaveLength(1);
  });
});

describe("an owner's rule on a group", () => {
  it("holds though the group is moved member by member", async () => {
    const policy = policyOf("rules: [{entity: light.both, decision: deny}]");
    const { ask } = start({ policy: () => policy });
    expect(await ask("turn off the welcome lights")).toMatchObject({ code: "denied", calls: [] });
  });
});

describe("rate limits", () => {
  it("let 30 commands a minute through, stop a runaway client, and spare everybody else", async () => {
    const { ask } = start();
    const flip = (count, now, userId) =>
      ask(
        `turn ${count % 2 ? "on" : "off"} the ${count % 4 < 2 ? "desk lamp" : "porch light"}`,
        { conversationId: `c${count}`, userId },
        { now },
      );
    for (let count = 0; count < 90; count++) expect((await flip(0, count * 2000, "mina")).outcome).toBe("done");
    const codes = [];
    for (let count = 0; count < 100; count++) codes.push((await flip(count, 300_000, "script")).code);
    expect(codes.indexOf("rate_limited")).toBe(60);
    expect((await flip(0, 300_000, "mina")).outcome).toBe("done");
    expect((await flip(0, 360_000, "script")).outcome).toBe("done");
  });

  it("hold for one device across speakers, and are not used up by dry runs", async () => {
    const { ask } = start();
    const codes = [];
    for (let count = 0; count < 50; count++) await ask("turn on the desk lamp", {}, { dryRun: true });
    for (let count = 0; count < 50; count++)
      codes.push((await ask("turn on the desk lamp", { userId: `u${count}` })).code);
    expect(codes.indexOf("rate_limited")).toBe(40);
  });
});

describe("a warrant that its authority refuses", () => {
  it.each(["not_permitted", "expired"])("as %s leaves no schedule and no lesson", async (reason) => {
    const authority = { ...localAuthority(), check: async () => ({ status: "refused", reason }) };
    const { ask, agent } = start({ authority });
    const warrant = await authority.open({});
    expect((await ask("turn on the porch light in ten minutes")).code).toBe(reason);
    await ask("call the desk lamp Luna", {}, { warrant });
    expect((await ask("yes", {}, { warrant })).code).toBe(reason);
    expect([agent.parts.schedules.value, agent.parts.lessons.value]).toEqual([[], []]);
  });
});

it.each([
  ["failed offline", () => Promise.reject(new Error("lost"))],
  ["refused not_permitted", async () => ({ status: "refused", reason: "not_permitted" })],
])("a command that gets no warrant ends as %s", async (expected, open) => {
  const { ask, executing } = start({ authority: { ...localAuthority(), open } });
  const { outcome, code } = await ask("turn on the porch light");
  expect([`${outcome} ${code}`, executing.mock.calls]).toEqual([expected, []]);
});

describe("with a full disk", () => {
  it("commands still run, and nothing that could not be stored is acknowledged", async () => {
    const { ask } = start({ lessons: fullDisk(), schedules: fullDisk() });
    await ask("call the desk lamp Luna");
    expect((await ask("yes")).code).toBe("storage_failed");
    expect((await ask("turn on the porch light in ten minutes")).code).toBe("storage_failed");
    expect(await ask("turn on the porch light for ten minutes")).toMatchObject({ code: "storage_failed", calls: [] });
    expect((await ask("turn on the porch light")).outcome).toBe("done");
  });
});
