import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { demoHome } from "../adapters/simulated/demo-home.ts";
import { openHousehold } from "./household.ts";
import { Scheduler } from "./scheduler.ts";
import { createSimulation } from "./simulation.ts";

/** Written by the first release, by voice, in the demo home at this time. */
const RELEASED = join(import.meta.dirname, "../../test/released");
const NOW = Date.parse("2030-03-04T12:00:00Z");
const read = (folder, name) => JSON.parse(readFileSync(join(folder, name), "utf8"));

async function upgraded() {
  const folder = mkdtempSync(join(tmpdir(), "bridle-released-"));
  for (const name of ["lessons.json", "schedules.json"]) cpSync(join(RELEASED, name), join(folder, name));
  const notify = vi.fn();
  const { lessons, schedules, close } = await openHousehold({ dataDir: folder, configDir: folder, notify });
  onTestFinished(() => close().then(() => rmSync(folder, { recursive: true })));
  expect(notify).not.toHaveBeenCalled();
  return { folder, schedules, ...createSimulation(demoHome(NOW), { lessons, schedules }) };
}

test("released lessons still work, and released schedules are rewritten whole in the new format", async () => {
  const { folder, say } = await upgraded();
  const { calls } = await say("set Luna to reading light", { now: NOW });
  expect(calls).toMatchObject([{ entity_ids: ["light.floor_lamp"], data: { brightness_pct: 70 } }]);
  await say("turn off the TV in an hour", { now: NOW });
  const [before, after] = [read(RELEASED, "schedules.json"), read(folder, "schedules.json")];
  expect([before.version, before.data.length, after.version]).toEqual([1, 5, 2]);
  expect(after.data.slice(0, -1)).toEqual(before.data.map((each) => ({ ...each, kind: "schedule" })));
});

test("released schedules fire, each once and in order", async () => {
  const { agent, devices, schedules } = await upgraded();
  const execute = vi.spyOn(devices, "execute");
  vi.useFakeTimers({ now: NOW });
  const scheduler = new Scheduler(agent);
  onTestFinished(() => scheduler.close().then(() => void vi.useRealTimers()));
  for (const { id, dueAt } of schedules.value.toSorted((one, other) => one.dueAt - other.dueAt)) {
    const sent = execute.mock.calls.length;
    await vi.advanceTimersByTimeAsync(dueAt - Date.now());
    await vi.waitUntil(
      () => execute.mock.calls.length > sent && !schedules.value.some((each) => each.id === id),
      10_000,
    );
  }
  expect(execute.mock.calls.map(([{ command, call }]) => `${command.entityId} ${call.service}`)).toEqual([
    "switch.coffee_maker turn_off",
    "light.porch turn_on",
    "light.desk_lamp turn_on",
    "light.bathroom turn_on",
    "light.bathroom turn_off",
  ]);
});
