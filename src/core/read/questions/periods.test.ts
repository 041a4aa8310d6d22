import { expect, test } from "vitest";
import { conversation } from "../../../../test/support/question-home.ts";

/** What the calendar is asked for, on Wednesday 12 May 2027 at 09:30 in Berlin. */
async function startOf(text) {
  const starts = [];
  const calendar = async ({ start }) => {
    starts.push(start);
    return [];
  };
  await conversation("en", undefined, { lookups: { calendar } })(text);
  return starts[0] && new Date(starts[0]).toLocaleString("sv", { timeZone: "Europe/Berlin" }).slice(0, 16);
}

test.each([
  ["what was on the calendar on december 28", "2026-12-28 00:00"],
  ["what was on the calendar on the 28th", "2027-04-28 00:00"],
  ["what was on the calendar in december", "2026-12-01 00:00"],
  ["what was on the calendar on may 3", "2027-05-03 00:00"],
  ["what was on the calendar on may 12", "2027-05-12 00:00"],
  ["what's on the calendar on may 3", "2028-05-03 00:00"],
  ["what's on the calendar on december 28", "2027-12-28 00:00"],
  ["what's on the calendar tomorrow at 12 am", "2027-05-13 00:00"],
  ["what's on the calendar tomorrow at 12 pm", "2027-05-13 12:00"],
  ["what's on the calendar tomorrow at 3 oclock", "2027-05-13 15:00"],
  ["what's on the calendar tomorrow at 2 at night", "2027-05-14 02:00"],
  ["what was on the calendar last night at 2 oclock", "2027-05-12 02:00"],
  ["what was on the calendar last night at 2 am", "2027-05-12 02:00"],
  ["what was on the calendar at 2 at night", "2027-05-12 02:00"],
])("%s", async (text, start) => {
  expect(await startOf(text)).toBe(start);
});
