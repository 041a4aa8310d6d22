import { expect, test } from "vitest";
import { afterItsTime } from "./advance.ts";

const HOUR_MS = 3_600_000;
const home = { catalog: { contents: { timeZone: "Europe/London" } } };
const next = (due, everyMs, now) =>
  new Date(afterItsTime({ dueAt: Date.parse(due), everyMs }, { now: Date.parse(now), home }).dueAt).toISOString();

test("an hourly reminder keeps its minute, and skips the rounds that were missed", () => {
  expect(next("2030-03-04T09:10Z", HOUR_MS, "2030-03-04T09:10Z")).toBe("2030-03-04T10:10:00.000Z");
  expect(next("2030-03-04T09:10Z", HOUR_MS, "2030-03-04T12:30Z")).toBe("2030-03-04T13:10:00.000Z");
});

test("one for every other day keeps its time of day when the clocks change", () => {
  expect(next("2030-03-30T08:00Z", 48 * HOUR_MS, "2030-03-30T08:00Z")).toBe("2030-04-01T07:00:00.000Z");
});
