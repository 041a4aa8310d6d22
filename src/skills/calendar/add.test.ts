import { expect, test } from "vitest";
import { conversation } from "../../../test/support/question-home.ts";

const timed = (summary, start, end) => ({
  summary,
  start_date_time: `2027-${start}:00`,
  end_date_time: `2027-${end}:00`,
});

test.each([
  ["add parents evening to the calendar on Thursday at 6 pm", timed("Parents evening", "05-13 18:00", "05-13 19:00")],
  [
    "put dinner with Sam on the family calendar for Friday at 8",
    timed("Dinner with Sam", "05-14 20:00", "05-14 21:00"),
  ],
  ["add an event called Book Club on Monday from 7 to 9 pm", timed("Book Club", "05-17 19:00", "05-17 21:00")],
  [
    "schedule a meeting with Priya tomorrow at 9 for 30 minutes",
    timed("Meeting with Priya", "05-13 09:00", "05-13 09:30"),
  ],
  [
    "add turn off the kettle to my calendar tomorrow at noon",
    timed("Turn off the kettle", "05-13 12:00", "05-13 13:00"),
  ],
  ["put the fair in the diary on June 3rd", { summary: "The fair", start_date: "2027-06-03", end_date: "2027-06-04" }],
])("%s", async (text, data) => {
  const { calls } = await conversation("en")(text);
  expect(calls).toEqual([{ domain: "calendar", service: "create_event", entity_ids: ["calendar.family"], data }]);
});

test.each([
  ["add swimming to the calendar every Tuesday at 4", "event_repeats"],
  ["add swimming to the calendar on February 31", "event_bad_time"],
  ["add swimming to the calendar yesterday at 4", "event_bad_time"],
  ["add swimming to the work calendar tomorrow at 4", "unsupported"],
  ["add swimming to the calendar next week", "event_ask_time"],
])("adds nothing: %s", async (text, code) => {
  expect(await conversation("en")(text)).toMatchObject({ code, calls: [] });
});

test.each([
  "schedule the heating for tomorrow",
  "don't add swimming to the calendar tomorrow",
  "did I add swimming to the calendar",
])("is no event: %s", async (text) => expect((await conversation("en")(text)).calls).toEqual([]));

test("what is missing is asked for, and the event is then found", async () => {
  const say = conversation("en");
  expect((await say("create a calendar event")).code).toBe("event_ask_title");
  expect((await say("haircut")).code).toBe("event_ask_time");
  expect((await say("Friday at 10:30")).speech).toBe("Added Haircut to the Family calendar on Friday at 10:30 am.");
  expect((await say("how many days until my haircut")).speech).toBe("Haircut is on Friday at 10:30 am. 2 days to go.");
});
