import { describe, expect, test } from "vitest";
import { hears } from "../../../test/support/hearing.ts";
import { conversation } from "../../../test/support/question-home.ts";

// `hears` speaks at noon on a Monday, so Saturday begins in 6480 minutes.
describe("a night runs on into the next date", () => {
  hears(`
    turn on the desk lamp at midnight on friday => +6480min turn_on light.desk_lamp
    turn on the desk lamp friday night at 1 => +6540min turn_on light.desk_lamp
    turn on the desk lamp friday night at 11 => +6420min turn_on light.desk_lamp
    turn on the desk lamp on friday at 1 am => +5100min turn_on light.desk_lamp
    turn on the desk lamp saturday night at 1 => +7980min turn_on light.desk_lamp
    turn on the desk lamp tomorrow at midnight => +2160min turn_on light.desk_lamp
    turn on the desk lamp at 1 am tonight => +780min turn_on light.desk_lamp
    turn on the desk lamp tonight at 5 am => +1020min turn_on light.desk_lamp
    turn on the desk lamp tonight at 0:30 => +750min turn_on light.desk_lamp
    周五晚上12点打开台灯 => +6480min turn_on light.desk_lamp
    明晚零点打开台灯 => +2160min turn_on light.desk_lamp
    금요일 밤 1시에 스탠드 켜 줘 => +6540min turn_on light.floor_lamp
    금요일 자정에 스탠드 켜 줘 => +6480min turn_on light.floor_lamp
  `);

  test("after midnight, tonight is the night that has begun", async () => {
    const say = conversation("en");
    const { speech } = await say("turn on the desk lamp tonight at 3", Date.parse("2027-05-12T00:30:00+02:00"));
    expect(speech).toBe("I'll turn on the Desk Lamp at 3 am.");
  });
});

describe("a leading zero is of the 24-hour clock", () =>
  hears(`
    turn on the desk lamp at 07:00 => +1140min turn_on light.desk_lamp
    turn on the desk lamp at 07.30 => +1170min turn_on light.desk_lamp
    turn on the desk lamp at 7:00 => +420min turn_on light.desk_lamp
    turn on the desk lamp at 07:00 pm => +420min turn_on light.desk_lamp
    07点打开台灯 => +1140min turn_on light.desk_lamp
  `));

describe("each form of a time", () =>
  hears(`
    turn on the desk lamp at 25 past 7 => +445min turn_on light.desk_lamp
    turn on the desk lamp at quarter to 1 => +45min turn_on light.desk_lamp
    turn on the desk lamp at half seven => +450min turn_on light.desk_lamp
    turn on the desk lamp at seven oclock => +420min turn_on light.desk_lamp
    turn on the desk lamp at 730 pm => +450min turn_on light.desk_lamp
    turn on the desk lamp at 25:00 => refused unplaced_words
  `));

describe("a bare number after at", () => {
  hears(`
    turn the heating on at 7 => +420min choose climate.living_room
    heating on at 9 => +540min choose climate.living_room
    turn the heating off at 7 => +420min turn_off climate.bedroom
    turn the volume up at 7 => +420min set media_player.tv
    set the volume at 7 => volume_set media_player.tv volume_level=0.07
    turn on the desk lamp with brightness at 10 => turn_on light.desk_lamp brightness_pct=10
  `);

  test("is a setpoint where no dial shows it", async () => {
    const { calls } = await conversation("en", "living")("heating on at 21");
    expect(calls.map(({ data }) => data)).toEqual([{ hvac_mode: "heat" }, { temperature: 21 }]);
  });
});

describe("点 after a step is its size", () =>
  hears(`
    音量调高两点 => volume_set media_player.tv volume_level=0.32
    音量调高个五点吧 => volume_set media_player.tv volume_level=0.35
    空调调低两点 => set_temperature climate.living_room temperature=22
    音量调高两点，打开台灯 => turn_on light.desk_lamp; volume_set media_player.tv volume_level=0.32
    晚上十点音量调高两点 => +600min set media_player.tv
    两点把音量调高 => +120min set media_player.tv
    音量调高八点关电视 => nothing
    볼륨 올려 줘 두 시에 => +120min set media_player.tv
  `));

describe("dates, ends and lengths", () =>
  hears(`
    turn on the desk lamp next monday at 9 am => +9900min turn_on light.desk_lamp
    turn on the desk lamp on march 6th at noon => +2880min turn_on light.desk_lamp
    turn on the desk lamp in two days at noon => +2880min turn_on light.desk_lamp
    turn on the desk lamp in an hour and a quarter => +75min turn_on light.desk_lamp
    turn on the desk lamp from 11 to 2 pm tomorrow => +1380min turn_on light.desk_lamp; +1560min turn_off light.desk_lamp
    turn on the desk lamp at 7 and turn it off at 11 => +420min turn_on light.desk_lamp; +660min turn_off light.desk_lamp
    turn on the desk lamp until 6 => turn_on light.desk_lamp; +360min turn_off light.desk_lamp
    turn on the desk lamp for a while => clarify needs_length
    turn on the desk lamp tomorrow morning >> 7 => +1140min turn_on light.desk_lamp
    turn on the desk lamp yesterday at 7 => nothing
    turn on the desk lamp at 7 at 9 => nothing
    台灯开到六点 => turn_on light.desk_lamp; +360min turn_off light.desk_lamp
    한 시간 반 뒤에 스탠드 켜 줘 => +90min turn_on light.floor_lamp
    스탠드 밝기 20퍼센트로 낮춰 줘 => turn_on light.floor_lamp brightness_pct=20
  `));
