import { describe, expect, it } from "vitest";
import { command, guardedTurn } from "../../../test/support/guarded-home.ts";
import { hears } from "../../../test/support/hearing.ts";
import { listSchedules } from "../../core/scheduling/schedules.ts";
import { cancel } from "./cancel.ts";

const cancelSchedules = (turn, { all, name }) => cancel({ targets: name ? [{ name }] : [], slots: { all } }, turn);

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
    expect(cancelSchedules(turn, { name: "kettle" }).cancel).toEqual(["kettle"]);
    expect(cancelSchedules(turn, { all: true }).cancel).toEqual(["lamp", "kettle"]);
    expect(cancelSchedules(turn, { name: "porch light" }).reply.code).toBe("not_scheduled");
  });

  it("are not guessed among, unless one was just made here", () => {
    expect(cancelSchedules(turn, {}).outcome).toBe("clarify");
    const fresh = schedule("fresh", "cover.blind open", turn.speaker);
    expect(cancelSchedules({ ...turn, schedules: [lamp, fresh] }, {}).cancel).toEqual(["fresh"]);
  });
});

describe('the answer to "which schedule?"', () => {
  const en = "turn off the tv in 30 minutes >> turn off the desk lamp in 10 minutes >> cancel the schedule";
  const zh = "半小时后关电视 >> 十分钟后关台灯 >> 取消定时任务";
  const ko = "30분 뒤에 티비 꺼줘 >> 10분 뒤에 책상 조명 꺼줘 >> 예약 취소해줘";
  const [tv, lamp] = ["+30min turn_off media_player.tv", "+10min turn_off light.desk_lamp"];
  hears(
    `
    ${en} >> the tv one => ${lamp}
    ${en} >> cancel them all => done schedules_cancelled
    ${en} >> never mind >> the tv => ${tv}; ${lamp}
    ${en} >> turn on the porch light => turn_on light.porch; ${tv}; ${lamp}
    ${zh} >> 取消电视的 => ${lamp}
    ${zh} >> 全部取消 => done schedules_cancelled
    ${ko} >> 티비 거 => ${lamp}
    ${ko} >> 모두 취소해 주세요 => done schedules_cancelled
  `,
    { gapMs: 0 },
  );
});
