import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { BridgeRinger } from "../../adapters/home-assistant/ringer.ts";
import { DEMO_AREA, demoHome } from "../../adapters/simulated/demo-home.ts";
import { loadLanguage } from "../../languages/index.ts";
import { Scheduler } from "../scheduler.ts";
import { createSimulation } from "../simulation.ts";
import { AGAIN_MS, ALARM_MS, ringingFirers } from "./firers.ts";

/** Noon on a Monday. */
const NOW = Date.parse("2030-03-04T12:00:00Z");
const [MINUTE, DAY] = [60_000, 86_400_000];

beforeEach(async () => {
  await loadLanguage("en");
  vi.useFakeTimers({ now: NOW, toFake: ["Date", "setTimeout", "clearTimeout", "performance"] });
});
afterEach(() => vi.useRealTimers());

/** A home whose devices answer each ring as `via` says. */
function homeWhere(via) {
  const { say, agent, home } = createSimulation(demoHome(NOW));
  const [rings, notices] = [[], []];
  const notify = (message) => void notices.push(message);
  const ring = async (asked) => {
    rings.push(asked);
    return via(asked);
  };
  new Scheduler(agent, notify, ringingFirers(agent, { ring }, notify));
  const tell = async (text, areaId = DEMO_AREA) => (await say(text, { language: "en", areaId })).speech;
  return { tell, rings, notices, home, stored: () => agent.parts.schedules.value };
}

test("an alarm that nobody stops is rung again until its limit, and then told of", async () => {
  const { tell, rings, notices, stored } = homeWhere(() => "voice");
  await tell("wake me in a minute");
  await vi.advanceTimersByTimeAsync(MINUTE + 2 * ALARM_MS);
  expect(rings).toHaveLength(ALARM_MS / AGAIN_MS - 1);
  expect(notices).toEqual([expect.stringContaining("nobody stopped it")]);
  expect(stored()).toEqual([]);
});

test("a device that rings until it is stopped is rung once, and only there can it be stopped", async () => {
  const { tell, rings } = homeWhere(() => "ring");
  await tell("wake me in a minute");
  await vi.advanceTimersByTimeAsync(5 * MINUTE);
  expect(await tell("stop", "kitchen")).not.toContain("stopped");
  expect(await tell("stop the alarm", "kitchen")).toContain("on the device itself");
  expect(rings).toHaveLength(1);
});

test('"the timer" is the one that rings, until another is set', async () => {
  const { tell } = homeWhere(() => "ring");
  for (const text of ["rice timer 20 minutes", "tea timer 1 minute", "egg timer 2 minutes"]) await tell(text);
  await vi.advanceTimersByTimeAsync(MINUTE + 1000);
  expect(await tell("stop the timer")).toBe("Timer stopped.");
  await tell("cancel the rice timer");
  await vi.advanceTimersByTimeAsync(MINUTE);
  await tell("toast timer 3 minutes");
  expect(await tell("stop the timer")).toBe("Cancelled the toast timer.");
});

test("stopping a daily alarm leaves it for the next day, and a skipped day is silent", async () => {
  const { tell, rings } = homeWhere(() => "chime");
  await tell("set an alarm for 12:01 pm every day");
  await tell("skip the alarm on Wednesday");
  const days = [];
  for (let day = 0; day < 4; day++) {
    await vi.advanceTimersByTimeAsync(day === 0 ? MINUTE + 1000 : DAY);
    days.push(rings.splice(0).length);
    await tell("I'm up");
  }
  expect(days).toEqual([1, 1, 0, 1]);
});

test("what nothing in its room can sound is sounded where it was set, and failing that is a notification", async () => {
  const { tell, rings, notices } = homeWhere(() => "none");
  await tell("set an alarm in the kitchen for 5 minutes");
  await vi.advanceTimersByTimeAsync(6 * MINUTE);
  expect(rings.map(({ area_id }) => area_id)).toEqual(["kitchen", DEMO_AREA]);
  expect(rings[1].player_id).toMatch(/^media_player\./);
  expect(notices).toEqual([expect.stringContaining("This is your alarm")]);
});

test("an alarm runs its command as it rings, and none that needs a yes", async () => {
  const { tell, rings, home } = homeWhere(() => "ring");
  await tell("turn off the desk lamp");
  expect(await tell("wake me in a minute and unlock the front door")).toContain("can't schedule");
  await tell("wake me in a minute and turn on the desk lamp");
  expect(home.stateOf("light.desk_lamp").state).toBe("off");
  await vi.advanceTimersByTimeAsync(2 * MINUTE);
  expect([rings.length, home.stateOf("light.desk_lamp").state]).toEqual([1, "on"]);
});

test("a bridge that lacks the commands is known to be old, and rings by a timer of one second", async () => {
  const sent = [];
  const send = async (type, fields) => {
    if (type === "bridle/ring" || type === "bridle/timers") throw { code: "unknown_command" };
    sent.push(fields);
    return { ok: true, speech: "" };
  };
  const ringer = new BridgeRinger({ send });
  ringer.show(() => ({ timers: [] }));
  const ring = { timer_id: "t", kind: "timer", name: "rice", message: "Done", language: "en" };
  const warrant = { id: "w", expiresAt: Infinity, execution: true };
  expect(await ringer.ring({ ...ring, device_id: "d" }, warrant)).toBe("ring");
  expect(await ringer.ring(ring, warrant)).toBe("none");
  expect(sent).toMatchObject([{ name: "HassStartTimer", slots: { seconds: { value: 1 } } }]);
  expect(ringer.isOutdated).toBe(true);
});
