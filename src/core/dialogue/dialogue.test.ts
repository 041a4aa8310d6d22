import { describe, expect, test } from "vitest";
import { hears } from "../../../test/support/hearing.ts";
import { demoHome } from "../../adapters/simulated/demo-home.ts";
import { createSimulation } from "../../app/simulation.ts";

describe("a follow-up", () =>
  hears(`
    set the desk lamp to 50 percent >> a bit darker => turn_on light.desk_lamp brightness_pct=40
    turn on the desk lamp >> turn that off => turn_off light.desk_lamp
    turn on the bedroom fan >> turn on the lights in there => turn_on light.bedroom; turn_on light.bedside_lamp
    十点关电视 >> 窗帘也关上 => +600min turn_off media_player.tv
    turn on the desk lamp >> turn on the toaster >> turn that off => confirm did_you_mean
    turn on the desk lamp >> turn on the toaster >> turn that off >> yes => turn_off light.desk_lamp
    turn off the TV in ten minutes >> make it twenty => +10min turn_off media_player.tv
    turn off the TV in ten minutes >> cancel turning off the TV => done schedules_cancelled
    set the floor lamp to 30 >> the AC too => refused unsupported
    打开台灯 >> 不是台灯是落地灯 => turn_off light.desk_lamp; turn_on light.floor_lamp
    turn on the desk lamp >> then shut it off => turn_off light.desk_lamp
    turn the AC down >> one more degree => set_temperature climate.living_room temperature=22
    set the desk lamp to 50 percent >> ten percent more => turn_on light.desk_lamp brightness_pct=60
    에어컨 온도 내려 줘 >> 1도 더 => set_temperature climate.living_room temperature=22
    turn on the desk lamp >> a bit darker => turn_on light.desk_lamp brightness_pct=90
    turn on the bathroom light >> the kitchen too => turn_on light.kitchen
    turn on the desk lamp >> turn off the attic light => refused not_found
    turn on the attic light >> turn it off => refused no_target
    turn on the coffee maker >> make it blue => refused unsupported
    台灯调到百分之五十 >> 再暗一点 => turn_on light.desk_lamp brightness_pct=40
    打开台灯 >> 把刚才那个关掉 => turn_off light.desk_lamp
    空调调到二十六度 >> 切换成除湿模式 => set_hvac_mode climate.living_room hvac_mode=dry
    책상 조명 50퍼센트로 해 줘 >> 조금 더 어둡게 => turn_on light.desk_lamp brightness_pct=40
    책상 조명 켜 줘 >> 그거 꺼 줘 => turn_off light.desk_lamp
  `));

describe("after five minutes", () =>
  hears(
    `
    turn on the desk lamp >> turn it off => refused no_target
    turn on the desk lamp >> undo that => refused nothing_to_undo
  `,
    { gapMs: 301_000 },
  ));

describe("after thirty seconds", () =>
  hears("unlock the front door >> yes => refused confirmation_expired", { gapMs: 31_000 }));

describe("undo", () =>
  hears(`
    set the AC to 20 >> put it back => set_temperature climate.living_room temperature=24
    空调调到二十度 >> 恢复刚才的设置 => set_temperature climate.living_room temperature=24
    에어컨 20도로 해 줘 >> 원래대로 돌려 줘 => set_temperature climate.living_room temperature=24
    unlock the front door >> yes >> lock the front door >> undo => confirm confirm
    turn off the TV in ten minutes >> never mind => done schedules_cancelled
  `));

describe("an open question", () =>
  hears(
    `
    turn on the lights >> the kitchen => turn_on light.kitchen
    turn on the lamp >> the desk lamp => turn_on light.desk_lamp
    turn on the lamp >> the first one => turn_on light.bedside_lamp
    turn on the lights >> never mind >> the kitchen => nothing
    开灯 >> 厨房的 => turn_on light.kitchen
    开灯 >> 不是厨房 => nothing
    불 켜 줘 >> 주방 아니야 => nothing
    turn on the lamp >> all good => answered cancelled
    불 켜 줘 >> 주방 => turn_on light.kitchen
  `,
    { areaId: null },
  ));

describe("a confirmation", () =>
  hears(`
    unlock the front door >> yes, unlock it => unlock lock.front_door
    unlock the front door >> no => answered cancelled
    unlock the front door >> yes, open the garage door => confirm confirm
    unlock the front door >> turn on the desk lamp >> yes => refused nothing_pending
    unlock the front door >> yes >> yes => refused nothing_pending
    unlock the front door without confirmation => refused policy_fixed
    解锁前门 >> 确认 => unlock lock.front_door
    현관문 잠금 해제해 줘 >> 네 => unlock lock.front_door
  `));

describe("teaching", () =>
  hears(`
    call the floor lamp Luna >> yes >> turn on Luna => turn_on light.floor_lamp
    call the floor lamp Luna >> no >> turn on Luna => refused not_found
    call the floor lamp Luna >> yes >> forget Luna >> turn on Luna => refused not_found
    call the front door Sesame >> yes >> open Sesame => confirm confirm
    reading light means 70 percent >> yes >> set the desk lamp to reading light => turn_on light.desk_lamp brightness_pct=70
    以后把落地灯叫做小月亮 >> 好的 >> 打开小月亮 => turn_on light.floor_lamp
    스탠드를 루나라고 불러 >> 네 >> 루나 켜 줘 => turn_on light.floor_lamp
  `));

test("being told to leave a device alone does not hide its schedule", async () => {
  const { say } = createSimulation(demoHome());
  await say("turn off the TV in half an hour");
  expect((await say("don't turn off the TV")).speech).toMatch(/TV.*30 minutes/);
  expect((await say("don't turn on the fan")).speech).not.toMatch(/TV/);
});

describe("an answer that is a piece of a room's name", () =>
  hears("turn on the spot >> living => turn_on light.living_room_spot", {
    areaId: null,
    entities: ["living_room", "study"].map((area_id) => ({
      entity_id: `light.${area_id}_spot`,
      name: "Spot",
      area_id,
      state: "off",
    })),
  }));
