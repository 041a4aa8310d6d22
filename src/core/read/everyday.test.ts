import { describe, expect, test } from "vitest";
import { heard, hears } from "../../../test/support/hearing.ts";

const dimmable = { supported_color_modes: ["brightness"] };
const light = (id, name, area_id) => ({ entity_id: `light.${id}`, name, area_id, state: "off", attributes: dimmable });
const sensor = (id, name, state, attributes = {}) => ({ entity_id: `sensor.${id}`, name, state, attributes });
const entities = [
  light("anas", "Ana's Lamp", "bedroom"),
  light("bens", "Ben's Lamp", "bedroom"),
  light("plain", "Lamp", "garage"),
  light("laundry", "Laundry Light", "garage"),
  light("oven", "Oven Light", "garage"),
  light("spot_1", "Spot 1", "garden"),
  light("spot_2", "Spot 2", "garden"),
  { entity_id: "person.ben", name: "Ben", state: "not_home" },
  { entity_id: "input_datetime.wake", name: "Wake Up Time", state: "06:30:00", attributes: { has_time: true } },
  sensor("washing_machine", "Washing Machine", "running"),
  { entity_id: "switch.child_lock", name: "Washing Machine Child Lock", state: "off" },
  sensor("tank", "Water Tank Level", "58", { unit_of_measurement: "%" }),
];

describe("a request that calls somebody of the household", () =>
  hears(
    `
    Ben, turn off the lamp => nothing
    Ben turn off the lamp => nothing
    turn off the TV, Ben => nothing
    Mum, turn off the TV => nothing
    turn off the TV, Jeeves => turn_off media_player.tv
  `,
    { entities },
  ));

describe("a reason or an aside beside a command", () =>
  hears(
    `
    turn off the TV it costs too much => turn_off media_player.tv
    lock the front door we're heading out => lock lock.front_door
    close the curtains the sun's in my eyes => close_cover cover.living_room_curtains
    turn on the hallway light so Ben can see => turn_on light.hallway
    turn on the hallway light for Ben => turn_on light.hallway
    switch the hallway light on there's someone at the door => turn_on light.hallway
    turn on the fan for the greenhouse => nothing
    the lights on the kitchen were flickering => nothing
    somebody's left the hallway light on can you turn it off => turn_off light.hallway
    I'm done in the hallway, turn the lights off => turn_off light.hallway
    I'm done in the hallway, turn on the kitchen light => turn_on light.kitchen
    righto turn off the TV sweetheart => turn_off media_player.tv
    turn on the whatsit the desk lamp => turn_on light.desk_lamp
    거실 불 꺼 아 잠깐만 => nothing
    走廊灯打开我要出门 => turn_on light.hallway
    走廊的灯关了没 >> 给他关了 => turn_off light.hallway
  `,
    { entities },
  ));

describe("which device", () =>
  hears(
    `
    turn on the lamp => turn_on light.floor_lamp
    put my lamp on, Ana's lamp => turn_on light.anas
    turn Ana's lamp off and Ben's on => turn_off light.anas; turn_on light.bens
    turn off Ana's lamp but leave Ben's on => turn_off light.anas
    turn on the second spot => turn_on light.spot_2
    set the wake up time to 7:15 => set_datetime input_datetime.wake time=07:15:00
  `,
    { entities },
  ));

describe("values and lengths of time", () =>
  hears(`
    dim the desk lamp to level two => turn_on light.desk_lamp brightness_pct=20
    hit the kitchen light => turn_on light.kitchen
    turn on the desk lamp for a sec => turn_on light.desk_lamp
    turn the floor lamp red >> nah go back to white => turn_on light.floor_lamp color_name=white
    leave the desk lamp on for five more minutes then turn it off => turn_on light.desk_lamp; +5min turn_off light.desk_lamp
    leave the desk lamp on for an hour and turn off the TV => nothing
  `));

test("a light that shares a word with an appliance does not stand for it", async () => {
  expect(await heard("turn on the desk lamp when the oven is done", { entities })).toMatch(/^refused /);
  expect(await heard("turn on the desk lamp when the oven is on", { entities })).toMatch(/^refused /);
  expect(await heard("turn on the desk lamp when the washing's done", { entities })).toMatch(/turn_on light.desk_lamp/);
});

test("a machine's child lock does not answer for it", async () => {
  const result = await heard("turn on the desk lamp if the washing machine is on", { entities });
  expect(result).toBe("turn_on light.desk_lamp");
});

test.each(["how full's the water tank", "what's the water tank sitting at", "is the tank full enough for a bath"])(
  "%s",
  async (text) => expect(await heard(text, { entities })).toMatch(/^answered /),
);

describe("for whom, or why, after a whole command", () =>
  hears(
    `
    turn on the desk lamp for Emma => turn_on light.desk_lamp
    turn on the hallway light for the dog => turn_on light.hallway
    turn on the hallway light, I heard something => turn_on light.hallway
    turn off the TV, the dog's going nuts => turn_off media_player.tv
    turn on the hallway light, Susan's here => turn_on light.hallway
    turn on the lights for Emma => nothing
    turn on the hallway light for Christmas => nothing
    turn on the hallway light, I heard her say => nothing
  `,
    { entities },
  ));

test.each(["unlock the front door, Susan's here", "unlock the front door for Ben"])("%s asks first", async (text) => {
  const plain = await heard("unlock the front door", { entities });
  expect(plain).toMatch(/^confirm/);
  expect(await heard(text, { entities })).toBe(plain);
});

describe("one command or two", () =>
  hears(`
    turn the desk lamp on now and off at 1 pm => turn_on light.desk_lamp; +60min turn_off light.desk_lamp
    turn the desk lamp on now and the floor lamp at 1 pm => nothing
    turn the desk lamp on now and off the TV at 1 pm => nothing
    turn off the desk lamp on this speaker => nothing
  `));

test("a bare list is the one for groceries", async () => {
  const lists = [{ entity_id: "todo.hardware", name: "Hardware Store", state: "0" }];
  expect(await heard("put butter on the list", { entities: lists })).toMatch(/^add_item todo.shopping/);
});

test("a routine for tomorrow is no question about its last run", async () => {
  const scripts = [{ entity_id: "script.school", name: "School Morning", state: "off" }];
  const result = await heard("do the school morning routine at seven tomorrow", { entities: scripts });
  expect(result).toBe("+1140min run script.school");
});
