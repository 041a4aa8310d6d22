import { describe, expect, it, onTestFinished } from "vitest";
import { zoneOffset } from "../../adapters/zone-offset.ts";
import { hourOf, instantIn, instantOf, localTime, momentOf, useOffsets } from "./calendar.ts";
import { nextInstant } from "./next-instant.ts";

const at = (hour, minute = 0, more = {}) => ({ hour, minute, ...more });
const dueTime = (when, now, timeZone) => nextInstant(when, { now, home: { catalog: { contents: { timeZone } } } });
const LONDON = "Europe/London";

describe("a due time", () => {
  it.each([
    ["later today", "Asia/Shanghai", "2027-02-16T20:10+08:00", at(22), "2027-02-16T22:00+08:00"],
    ["the next showing", "Asia/Seoul", "2027-02-16T20:10+09:00", at(6, 30), "2027-02-17T06:30+09:00"],
    [
      "the nearer half",
      "Asia/Kathmandu",
      "2027-02-16T15:00+05:45",
      at(7, 0, { eitherHalf: true }),
      "2027-02-16T19:00+05:45",
    ],
    [
      "tomorrow by the home's date",
      "America/Denver",
      "2027-02-16T23:30-07:00",
      at(6, 30, { day: 1 }),
      "2027-02-17T06:30-07:00",
    ],
    ["twelve tomorrow", "UTC", "2027-02-16T20:00Z", at(12, 0, { day: 1, eitherHalf: true }), "2027-02-17T12:00Z"],
    ["a weekday", "UTC", "2027-02-16T20:00Z", at(8, 0, { weekday: 5 }), "2027-02-19T08:00Z"],
    ["today's weekday, once past", "UTC", "2027-02-16T20:00Z", at(8, 0, { weekday: 2 }), "2027-02-23T08:00Z"],
    ["across the spring change", LONDON, "2027-03-27T22:00Z", at(7), "2027-03-28T07:00+01:00"],
    ["in the skipped hour", LONDON, "2027-03-27T22:00Z", at(1, 30), "2027-03-28T02:30+01:00"],
    ["across the autumn change", LONDON, "2027-10-30T22:00+01:00", at(7), "2027-10-31T07:00Z"],
    ["in the repeated hour", LONDON, "2027-10-30T22:00+01:00", at(1, 30), "2027-10-31T01:30+01:00"],
    ["between its two showings", LONDON, "2027-10-31T01:45+01:00", at(1, 30), "2027-10-31T01:30Z"],
    [
      "a repeat, once in the repeated hour",
      LONDON,
      "2027-10-31T01:30+01:00",
      at(1, 30, { days: [0, 1] }),
      "2027-11-01T01:30Z",
    ],
    [
      "a repeat across the spring change",
      LONDON,
      "2027-03-26T07:00Z",
      at(7, 0, { days: [1, 5] }),
      "2027-03-29T07:00+01:00",
    ],
    ["a date next year", "UTC", "2027-02-16T20:00Z", at(9, 0, { month: 1, date: 3 }), "2028-01-03T09:00Z"],
    [
      "next Tuesday, on a Tuesday",
      "UTC",
      "2027-02-16T07:00Z",
      at(9, 0, { weekday: 2, coming: true }),
      "2027-02-23T09:00Z",
    ],
    ["a delay, whatever the clocks do", LONDON, "2027-03-28T00:30Z", { delayMs: 3_600_000 }, "2027-03-28T02:30+01:00"],
  ])("is right for %s", (_, zone, now, timing, expected) => {
    expect(dueTime(timing, Date.parse(now), zone)).toBe(Date.parse(expected));
  });

  it.each([
    at(8, 0, { day: 0 }),
    at(25),
    at(9, 0, { month: 2, date: 30 }),
    at(8, 0, { day: 1e12 }),
    { delayMs: 0 },
    { delayMs: 1e12 },
    { delayMs: Number.NaN },
  ])("is refused for %j", (timing) => expect(dueTime(timing, Date.parse("2027-02-16T20:00Z"), LONDON)).toBeUndefined());

  it("has a zone's offset even beyond every calendar", () => {
    expect(instantOf(0, LONDON, 1e20)).toBeGreaterThan(Date.parse("9999-01-01"));
  });

  it("is described in the home's zone", () => {
    const [now, due] = [Date.parse("2027-02-16T23:50+09:00"), Date.parse("2027-02-17T00:10+09:00")];
    expect(momentOf(due, now, "Asia/Seoul")).toEqual({
      inMs: 1_200_000,
      day: 1,
      weekday: 3,
      month: 2,
      date: 17,
      hour: 0,
      minute: 10,
    });
  });
});

it.each([LONDON, "America/St_Johns", "Australia/Lord_Howe"])("Date and Intl agree on a year in %s", (zone) => {
  const hours = Array.from({ length: 365 * 24 }, (_, hour) => Date.UTC(2027, 0, 1, hour));
  const shown = () => hours.map((instant) => Object.values(localTime(instant, zone)).join());
  const byIntl = shown();
  onTestFinished(() => {
    useOffsets(undefined);
  });
  useOffsets(zoneOffset);
  expect(shown()).toEqual(byIntl);
});

it.each([
  [12, "am", 0],
  [12, "pm", 12],
  [11, "noon", 11],
  [1, "noon", 13],
  [11, "night", 23],
  [12, "night", 24],
  [2, "night", 26],
  [19, "pm", 19],
])("%i, %s, is hour %i of the day", (hour, daypart, expected) => {
  expect(hourOf(hour, daypart)).toBe(expected);
});

it.each([
  ["2027-07-01", "2027-06-30T23:00Z"],
  ["2027-07-01 08:30:00", "2027-07-01T07:30Z"],
  ["2027-07-01T08:30:00+02:00", "2027-07-01T06:30Z"],
])("%s is read in the zone unless it has an offset", (time, expected) => {
  expect(instantIn(time, LONDON)).toBe(Date.parse(expected));
});
