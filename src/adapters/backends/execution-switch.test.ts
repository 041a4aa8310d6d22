import { mkdtempSync, rmSync } from "node:fs";
import { open } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { isExecutionOn, setExecution } from "./execution-switch.ts";

it("syncs the emergency stop, and its folder, to the disk", async () => {
  const folder = mkdtempSync(join(tmpdir(), "bridle-switch-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  await setExecution(folder, true);
  expect(isExecutionOn(folder)).toBe(true);

  const handle = await open(folder);
  await handle.close();
  const sync = vi.spyOn(Object.getPrototypeOf(handle), "sync");
  onTestFinished(() => sync.mockRestore());
  await setExecution(folder, false);
  expect([isExecutionOn(folder), sync.mock.calls.length]).toEqual([false, 2]);
});
