import { describe, expect, it } from "vitest";
import { command, guardedTurn } from "../../../test/support/guarded-home.ts";
import { cancelSchedules, listSchedules } from "./schedules.ts";

const { now } = guardedTurn();
const schedule = (id, words, speaker, createdAt = now) => {
  return { id, createdAt, dueAt: now + 600_000, text: id, speaker, commands: [command(words)] };
};
const lamp = schedule("lamp", "light.desk turn_off", { conversationId: "earlier", userId: "mina" });
const kettle = schedule("kettle", "switch.kettle turn_on", { conversationId: "satellite" });
const leos = schedule("leo", "light.porch turn_on", { conversationId: "other", userId: "leo" });
const turn = guardedTurn({ schedules: [lamp, kettle, leos] });

describe("schedules", () => {
  it("are listed without another user's", () => {
    const { speech } = listSchedules(turn).reply;
    expect(speech).toMatch(/Desk Lamp.*Kettle/i);
    expect(speech).not.toMatch(/Porch/i);
  });

  it("are cancelled by device, or all at once", () => {
    expect(cancelSchedules(turn, { entityIds: ["switch.kettle"] }).cancel).toEqual(["kettle"]);
    expect(cancelSchedules(turn, { all: true }).cancel).toEqual(["lamp", "kettle"]);
    expect(cancelSchedules(turn, { entityIds: ["light.porch"] }).reply.code).toBe("no_schedules");
  });

  it("are not guessed among, unless one was just made here", () => {
    expect(cancelSchedules(turn, {}).outcome).toBe("clarify");
    const fresh = schedule("fresh", "cover.blind open", turn.speaker);
    expect(cancelSchedules({ ...turn, schedules: [lamp, fresh] }, {}).cancel).toEqual(["fresh"]);
  });
});
