import { afterEach, expect, test, vi } from "vitest";
import { LiveHome } from "../../adapters/live-home.ts";
import { machineTimeZone } from "./standalone.ts";

afterEach(() => vi.restoreAllMocks());

test.each([
  [{}, "Asia/Seoul"],
  [{ TZ: "Europe/Paris" }, "Europe/Paris"],
])("with the environment %j, a home on a machine in Seoul keeps the time of %s", (env, zone) => {
  vi.spyOn(Intl.DateTimeFormat.prototype, "resolvedOptions").mockReturnValue({ timeZone: "Asia/Seoul" });
  expect(new LiveHome(machineTimeZone(env)).catalog.contents.timeZone).toBe(zone);
});
