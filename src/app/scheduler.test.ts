import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { guardedHome, policyOf } from "../../test/support/guarded-home.ts";
import { localAuthority } from "../adapters/local-authority.ts";
import { defaultPolicy } from "../adapters/policy/default-policy.ts";
import { createStore } from "../adapters/storage/store.ts";
import { loadLanguage } from "../languages/index.ts";
import { OVERDUE_ENDING_MS, OVERDUE_MS } from "./firing.ts";
import { Scheduler } from "./scheduler.ts";
import { createSimulation } from "./simulation.ts";

const TEN_MINUTES = 600_000;
const speaker = { conversationId: "one", userId: "mina" };

/** A home in which the porch light is to come on in ten minutes. `world` holds what a test may change meanwhile. */
async function scheduled(text = "turn on the porch light in ten minutes", stored = []) {
  const world = { online: true, execution: true, policy: defaultPolicy, diskFull: false };
  const local = localAuthority(() => world.execution);
  const authority = { ...local, open: vi.fn(local.open), isOnline: () => world.online };
  const disk = { schedules: stored };
  const schedules = createStore(stored, async (value) => {
    if (world.diskFull) throw new Error("ENOSPC");
    disk.schedules = value;
  });
  const { agent, devices, home } = createSimulation(guardedHome, { authority, schedules, policy: () => world.policy });
  const execute = vi.spyOn(devices, "execute");
  const told = [];
  const scheduler = new Scheduler(agent, (message) => told.push(message));
  onTestFinished(() => scheduler.close());
  const ask = (sentence) => agent.handle({ text: sentence, language: "en", speaker });
  if (text) await ask(text);
  const sent = () => execute.mock.calls.map(([{ command, call }]) => `${command.entityId} ${call.service}`);
  return { home, disk, world, authority, schedules, execute, told, ask, sent };
}

beforeEach(async () => {
  await loadLanguage("en");
  vi.useFakeTimers();
});
afterEach(() => vi.useRealTimers());

describe("a schedule", () => {
  it("runs once, on time, as the user who asked, and then leaves no timer", async () => {
    const { sent, authority, told } = await scheduled();
    await vi.advanceTimersByTimeAsync(TEN_MINUTES - 1);
    expect(sent()).toEqual([]);
    await vi.advanceTimersByTimeAsync(1);
    expect(sent()).toEqual(["light.porch turn_on"]);
    expect(authority.open.mock.calls).toEqual([[speaker], [speaker]]);
    expect([told, vi.getTimerCount()]).toEqual([[], 0]);
  });

  it("is off the disk before its call goes out", async () => {
    const { execute, schedules } = await scheduled();
    const keptAtCall = [];
    execute.mockImplementation(async () => keptAtCall.push(schedules.value.length) && { status: "done" });
    await vi.advanceTimersByTimeAsync(TEN_MINUTES);
    expect(keptAtCall).toEqual([0]);
  });

  it("puts a device back after a duration", async () => {
    const { sent } = await scheduled("turn on the porch light for ten minutes");
    await vi.advanceTimersByTimeAsync(TEN_MINUTES);
    expect(sent()).toEqual(["light.porch turn_on", "light.porch turn_off"]);
  });

  it("is renewed by a second duration, not cut short by the first", async () => {
    const { ask, sent } = await scheduled("turn on the porch light for ten minutes");
    await ask("turn on the porch light for twenty minutes");
    await vi.advanceTimersByTimeAsync(2 * TEN_MINUTES - 1);
    expect(sent()).not.toContain("light.porch turn_off");
    await vi.advanceTimersByTimeAsync(1);
    expect(sent().at(-1)).toBe("light.porch turn_off");
  });

  it("does not disturb a question that is waiting", async () => {
    const { ask, sent } = await scheduled();
    await vi.advanceTimersByTimeAsync(TEN_MINUTES - 5000);
    await ask("unlock the front door");
    await vi.advanceTimersByTimeAsync(6000);
    await ask("yes");
    expect(sent()).toEqual(["light.porch turn_on", "lock.front unlock"]);
  });

  it("waits for its only device to come back", async () => {
    const { home, sent } = await scheduled();
    home.setState("light.porch", { state: "unavailable", attributes: {} });
    await vi.advanceTimersByTimeAsync(TEN_MINUTES + 60_000);
    expect(sent()).toEqual([]);
    home.setState("light.porch", { state: "off", attributes: {} });
    await vi.advanceTimersByTimeAsync(5000);
    expect(sent()).toEqual(["light.porch turn_on"]);
  });

  it("runs on time without a device that is unreachable, and names it", async () => {
    const { home, sent, told } = await scheduled("turn on the porch light and the kettle socket in ten minutes");
    home.setState("switch.kettle", { state: "unavailable", attributes: {} });
    await vi.advanceTimersByTimeAsync(TEN_MINUTES);
    expect([sent(), told]).toEqual([["light.porch turn_on"], [expect.stringContaining("Kettle Socket")]]);
  });

  it("for a time of day follows the clock when that is put right", async () => {
    const { sent, schedules } = await scheduled("turn on the porch light tomorrow at 7 am");
    vi.setSystemTime(schedules.value[0].dueAt - TEN_MINUTES);
    await vi.advanceTimersByTimeAsync(TEN_MINUTES - 1);
    expect(sent()).toEqual([]);
    await vi.advanceTimersByTimeAsync(1);
    expect(sent()).toEqual(["light.porch turn_on"]);
  });

  it("can be cancelled by voice", async () => {
    const { ask, sent } = await scheduled();
    await ask("cancel the scheduled action");
    await vi.advanceTimersByTimeAsync(2 * TEN_MINUTES);
    expect(sent()).toEqual([]);
  });

  it.each([
    ["the execution switch", { execution: false }],
    ["a new deny", { policy: policyOf("rules: [{user: mina, decision: deny}]") }],
    ["a new confirm", { policy: policyOf("rules: [{domain: light, decision: confirm}]") }],
  ])("is stopped for good by %s, and that is reported", async (_, change) => {
    const { world, sent, told, schedules } = await scheduled();
    Object.assign(world, change);
    await vi.advanceTimersByTimeAsync(TEN_MINUTES);
    expect([sent(), schedules.value, told]).toEqual([[], [], [expect.stringContaining("porch light in ten minutes")]]);
  });

  it("of a user who has been deleted is refused once, and not tried again", async () => {
    const { authority, sent, told, schedules } = await scheduled();
    authority.open.mockClear().mockResolvedValue({ status: "refused", reason: "not_permitted" });
    await vi.advanceTimersByTimeAsync(TEN_MINUTES + 10_000);
    expect([sent(), schedules.value, told]).toEqual([[], [], [expect.stringContaining("permission")]]);
    expect(authority.open).toHaveBeenCalledOnce();
  });

  describe.each([
    ["Home Assistant is away", { online: false }, { online: true }, []],
    ["it cannot be struck off", { diskFull: true }, { diskFull: false }, [expect.stringMatching(/held back.*ENOSPC/)]],
  ])("while %s", (_, fault, repair, notices) => {
    it.each([
      [60_000, ["light.porch turn_on"], notices],
      [OVERDUE_MS + 1, [], [...notices, expect.stringMatching(/missed.*porch light/i)]],
    ])("for %i ms, waits, and then runs or is dropped", async (outageMs, calls, reports) => {
      const { world, sent, told, schedules } = await scheduled();
      Object.assign(world, fault);
      await vi.advanceTimersByTimeAsync(TEN_MINUTES + outageMs);
      expect(sent()).toEqual([]);
      Object.assign(world, repair);
      await vi.advanceTimersByTimeAsync(5000);
      expect([sent(), told, schedules.value]).toEqual([calls, reports, []]);
    });
  });
});

describe("the end of a duration", () => {
  const HOUR = 6 * TEN_MINUTES;
  const LATER = "turn on the kettle socket in ten minutes for ten minutes";

  it.each([
    ["turn on the kettle socket for ten minutes", 0, HOUR, ["turn_on", "turn_off"]],
    ["turn on the kettle socket for ten minutes", 0, OVERDUE_ENDING_MS + HOUR, ["turn_on"]],
    ["turn off the desk lamp for ten minutes", 0, HOUR, ["turn_off"]],
    ["turn off the desk lamp in ten minutes", 0, HOUR, []],
    [LATER, TEN_MINUTES + 1, HOUR, ["turn_on", "turn_off"]],
    [LATER, 0, HOUR, []],
  ])(
    "runs late only to end what has begun: %s, away after %i ms for %i",
    async (text, beforeMs, outageMs, services) => {
      const { world, sent, schedules } = await scheduled(text);
      await vi.advanceTimersByTimeAsync(beforeMs);
      world.online = false;
      vi.advanceTimersByTime(outageMs);
      world.online = true;
      await vi.advanceTimersByTimeAsync(5000);
      expect([sent().map((call) => call.split(" ")[1]), schedules.value]).toEqual([services, []]);
    },
  );

  it.each([
    ["turn on the kettle socket for ten minutes", ["switch.kettle turn_on", "switch.kettle turn_off"]],
    ["turn off the desk lamp for ten minutes", ["light.desk turn_off", "light.desk turn_on"]],
  ])("runs once on a disk that cannot be written, with a notice: %s", async (text, calls) => {
    const { world, disk, sent, told, schedules } = await scheduled(text);
    world.diskFull = true;
    await vi.advanceTimersByTimeAsync(TEN_MINUTES);
    expect([sent(), schedules.value, disk.schedules.length]).toEqual([calls, [], 1]);
    await vi.advanceTimersByTimeAsync(TEN_MINUTES);
    world.diskFull = false;
    await vi.advanceTimersByTimeAsync(5000);
    expect([sent(), told, disk.schedules]).toEqual([calls, [expect.stringMatching(/being ended.*ENOSPC/)], []]);
    expect(vi.getTimerCount()).toBe(0);
  });

  it.each([-HOUR, HOUR, 30 * 24 * HOUR])("comes on time when the clock steps by %i ms", async (stepMs) => {
    const { disk, sent, told } = await scheduled("turn on the kettle socket for ten minutes");
    vi.setSystemTime(Date.now() + stepMs);
    await vi.advanceTimersByTimeAsync(TEN_MINUTES - 1);
    expect([sent(), disk.schedules[0].dueAt]).toEqual([["switch.kettle turn_on"], Date.now() + 1]);
    await vi.advanceTimersByTimeAsync(1);
    expect([sent(), told]).toEqual([["switch.kettle turn_on", "switch.kettle turn_off"], []]);
  });

  it.each([
    ["stays behind", 0, TEN_MINUTES],
    ["is then put right", 2 * HOUR, 60_000],
  ])("is not put off by a restart with a clock that %s", async (_, stepMs, withinMs) => {
    const { disk } = await scheduled("turn on the kettle socket for ten minutes");
    vi.setSystemTime(Date.now() - HOUR);
    const { sent } = await scheduled("", disk.schedules);
    vi.setSystemTime(Date.now() + stepMs);
    await vi.advanceTimersByTimeAsync(withinMs - 1);
    expect(sent()).toEqual([]);
    await vi.advanceTimersByTimeAsync(1);
    expect(sent()).toEqual(["switch.kettle turn_off"]);
  });

  it("that has yet to begin is not replaced by a duration that starts now", async () => {
    const { ask, sent } = await scheduled(LATER);
    await ask("turn on the kettle socket for five minutes");
    await vi.advanceTimersByTimeAsync(HOUR);
    expect(sent().map((call) => call.split(" ")[1])).toEqual(["turn_on", "turn_off", "turn_on", "turn_off"]);
  });
});
