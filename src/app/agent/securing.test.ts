import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { localAuthority } from "../../adapters/local-authority.ts";
import { loadLanguage } from "../../languages/index.ts";
import { createSimulation } from "../simulation.ts";

const HOME = {
  entities: [
    { entity_id: "lock.shed", name: "Shed Lock", aliases: ["门锁", "도어락"], state: "unlocked" },
    {
      entity_id: "cover.garage",
      name: "Garage Door",
      state: "open",
      attributes: { device_class: "garage", supported_features: 11 },
    },
    {
      entity_id: "cover.blind",
      name: "Blind",
      state: "open",
      attributes: { device_class: "blind", supported_features: 3 },
    },
    {
      entity_id: "alarm_control_panel.house",
      name: "House Alarm",
      state: "disarmed",
      attributes: { supported_features: 2 },
    },
  ],
};
const MINUTE = 60_000;

beforeEach(async () => {
  await Promise.all(["en", "zh", "ko"].map(loadLanguage));
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
});
afterEach(() => vi.useRealTimers());

/** Devices that accept every call and report only what the test makes them. */
function slowHome() {
  const warn = vi.fn();
  const { home, devices, say } = createSimulation(HOME, { authority: { ...localAuthority(), warn } });
  const report = (id, state) => home.setState(id, { ...home.stateOf(id), state });
  const ask = async (text, { at, language = "en" } = {}) => {
    devices.execute = async ({ command }) => {
      if (at) report(command.entityId, at);
      return { status: "done" };
    };
    const reply = say(text, { language });
    await vi.advanceTimersByTimeAsync(2000);
    return reply;
  };
  return { ask, report, warn };
}

test.each([
  ["en", "lock the shed lock", "Locking the Shed Lock."],
  ["zh", "锁上门锁", "正在锁上门锁。"],
  ["ko", "도어락 잠가 줘", "도어락을 잠그고 있어요."],
])(
  "a lock that has not reported is not called locked in %s, and its silence is told",
  async (language, text, speech) => {
    const { ask, warn } = slowHome();
    expect(await ask(text, { language })).toMatchObject({ outcome: "done", speech });
    expect(warn).not.toHaveBeenCalled();
    await vi.advanceTimersByTimeAsync(MINUTE / 2);
    expect(warn).toHaveBeenCalledOnce();
  },
);

test("a jam is a failure, though the call was made", async () => {
  const reply = await slowHome().ask("lock the shed lock", { at: "jammed" });
  expect(reply).toMatchObject({ outcome: "failed", code: "jammed", calls: [{ service: "lock" }] });
});

test.each([
  ["close the garage door", "cover.garage", "closing", "open", 1],
  ["close the garage door", "cover.garage", "closing", "closing", 1],
  ["close the garage door", "cover.garage", "closing", "closed", 0],
  ["arm the house alarm in away mode", "alarm_control_panel.house", "arming", "disarmed", 1],
  ["arm the house alarm in away mode", "alarm_control_panel.house", "arming", "armed_away", 0],
  ["close the blind", "cover.blind", "closing", "open", 0],
])("%s: %s is %s and a minute later %s, which raises %i warnings", async (text, id, at, end, warnings) => {
  const { ask, report, warn } = slowHome();
  expect((await ask(text, { at })).speech).toMatch(/^(Closing|Arming) /);
  await vi.advanceTimersByTimeAsync(MINUTE);
  expect(warn).not.toHaveBeenCalled();
  report(id, end);
  await vi.advanceTimersByTimeAsync(10 * MINUTE);
  expect(warn).toHaveBeenCalledTimes(warnings);
});

test("a door that is stopped on request raises no warning", async () => {
  const { ask, warn } = slowHome();
  await ask("close the garage door", { at: "closing" });
  const stop = await ask("stop the garage door", { at: "open" });
  const { calls } = stop.outcome === "confirm" ? await ask("yes", { at: "open" }) : stop;
  expect(calls).toMatchObject([{ service: "stop_cover" }]);
  await vi.advanceTimersByTimeAsync(10 * MINUTE);
  expect(warn).not.toHaveBeenCalled();
});
