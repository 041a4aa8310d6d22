import { afterEach, beforeEach, expect, test } from "vitest";
import { type Api, startApi } from "../../../test/support/api.ts";

let api: Api;

beforeEach(async () => {
  api = await startApi();
});
afterEach(() => api.close());

const stored = () => api.household.schedules.value;
const edit = (index, body) => api.send(`/api/schedules/${stored()[index].id}`, { method: "PUT", body });

test.each([
  ["wake me at 7", { at: "2001-01-01T07:00" }, 422, "has passed"],
  ["wake me at 7", { at: "tomorrow" }, 400, "a time like"],
  ["wake me at 7", { days: [7] }, 400, "days"],
  ["wake me at 7", { secondsLeft: 5 }, 422, "has no secondsLeft"],
  ["remind me at 7 to stretch", { label: "  " }, 422, "needs words"],
  ["turn on the desk lamp in an hour", { commands: [] }, 400, "Unknown field"],
])("%s: %j is refused and changes nothing", async (text, body, status, message) => {
  await api.say(text);
  const before = stored();
  expect(await edit(0, body)).toMatchObject({ status, body: { message: expect.stringContaining(message) } });
  expect(stored()).toEqual(before);
});

test("an end moves with its start, and never before it", async () => {
  await api.say("turn on the desk lamp in 10 minutes for an hour");
  const dayAfter = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 16);
  expect((await edit(0, { at: dayAfter(5) })).status).toBe(204);
  expect(stored()[1].dueAt - stored()[0].dueAt).toBe(3_600_000);
  expect((await edit(1, { at: dayAfter(2) })).body.message).toContain("before it starts");
});
