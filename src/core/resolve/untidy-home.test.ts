import { describe, expect, test } from "vitest";
import { heard, hears } from "../../../test/support/hearing.ts";
import { demoHome } from "../../adapters/simulated/demo-home.ts";
import { createSimulation } from "../../app/simulation.ts";

function device(entity_id, name, area_id, attributes = {}, state = "off") {
  return { entity_id, name, area_id, state, attributes };
}

const DIMMABLE = { supported_color_modes: ["brightness"] };
const RADIATOR = {
  supported_features: 401,
  hvac_modes: ["off", "heat"],
  temperature: 19,
  preset_modes: ["none", "boost"],
};
const entities = [
  device("media_player.hall", "Hallway", "hallway", { supported_features: 20_925, volume_level: 0.3 }, "playing"),
  device("climate.hall", "Hallway TRV", "hallway", RADIATOR, "heat"),
  device("switch.ev", "Car Charger", "hallway"),
  device("switch.valve", "Water Valve", "hallway"),
  device("switch.pool_pump", "Pool Pump", "hallway"),
  device("switch.pool_heater", "Pool Heater", "bathroom"),
  device("switch.washer", "Washing Machine Plug", "hallway"),
  device("light.sofa", "Sofa Lamp", "bathroom", DIMMABLE),
  device("switch.tree", "Christmas Tree", "hallway"),
  device("button.preheat", "Preheat Car", "hallway"),
  device("light.led", "Purifier LED", "hallway", DIMMABLE),
  device("light.spot_1", "Spot Lamp 1", "bedroom", DIMMABLE),
  device("light.spot_2", "Spot Lamp 2", "bedroom", DIMMABLE),
  device("light.reading_a", "Sconce", "bedroom", DIMMABLE),
  device("light.reading_b", "Sconce", "kitchen", DIMMABLE),
];

describe("a stray word moves nothing", () =>
  hears(
    `
    track 31 => nothing
    start the car => nothing
    open the car => nothing
    light the fire => nothing
    turn off her light => nothing
    turn off every light but this one => nothing
  `,
    { entities },
  ));

describe("names as people use them", () =>
  hears(
    `
    turn off all the lights and the hallway => turn_off light.hallway
    turn off all the lamps and here => turn_off light.floor_lamp
    turn off the hallway => turn_off light.hallway
    set the hallway to 18 => set_temperature climate.hall temperature=18
    boost the hallway radiator => set_preset_mode climate.hall preset_mode=boost
    take the hallway radiator off boost => set_preset_mode climate.hall preset_mode=none
    close the water valve in the hallway => turn_off switch.valve
    lights off and blinds down in the bedroom => clarify which_room
    turn off the spot lamps and turn on spot lamp 2 => turn_off light.spot_1; turn_on light.spot_2
    warm up the car => press button.preheat
    heat the pool => turn_on switch.pool_heater
    turn off the washing machine => turn_off switch.washer
    charge the car => turn_on switch.ev
    stop charging the car => turn_off switch.ev
    turn on the tree lights => confirm did_you_mean
    turn off the purifier LED => turn_off light.led
    turn on the second spot lamp => turn_on light.spot_2
    turn on spot lamp 1 >> no, I meant spot lamp 2 => turn_off light.spot_1; turn_on light.spot_2
    turn on spot lamp 1 >> no, I meant spot lamp 2 >> turn it off => turn_off light.spot_2
    close the curtains >> stop => stop_cover cover.living_room_curtains
  `,
    { entities },
  ));

describe("a question finds the devices that a command does", () => {
  const singular = [
    "the second spot lamp",
    "spot lamp two",
    "the sconce in the kitchen",
    "the kitchen sconce",
    "the tree",
    "the car charger",
    "the washing machine",
    "the hallway radiator",
    "the couch lamp",
  ];
  const plural = [
    "the spot lamps",
    "the hallway lights",
    "the lights in the bedroom",
    "the spot lamps except spot lamp 1",
    "both sconces",
  ];
  const ways = [...singular.map((name) => [name, "is", "it"]), ...plural.map((name) => [name, "are", "them"])];
  test.each(ways)("%s", async (name, is, pronoun) => {
    const commanded = await heard(`turn off ${name}`, { entities });
    expect(commanded).toMatch(/^turn_off /);
    expect(await heard(`${is} ${name} off >> turn ${pronoun} off`, { entities })).toBe(commanded);
  });
});

describe("an answer that was given twice", () => {
  async function answering(...rooms) {
    const home = demoHome(0);
    const { say } = createSimulation({ ...home, entities: [...home.entities, ...entities] });
    for (const [index, room] of rooms.entries()) {
      await say("turn on the sconce", { conversationId: `earlier ${index}` });
      await say(room, { conversationId: `earlier ${index}` });
    }
    return say;
  }

  test("is offered, and after a yes is the default until it is forgotten", async () => {
    const say = await answering("the bedroom", "the bedroom");
    expect(await say("turn off the sconce")).toMatchObject({ code: "usual_answer", calls: [] });
    expect((await say("yes")).calls).toMatchObject([{ service: "turn_off", entity_ids: ["light.reading_a"] }]);
    expect((await say("turn on the sconce")).calls).toMatchObject([{ entity_ids: ["light.reading_a"] }]);
    const there = await say("turn on the sconce", { areaId: "kitchen" });
    expect(there.calls).toMatchObject([{ entity_ids: ["light.reading_b"] }]);
    expect((await say("forget sconce")).code).toBe("forgotten");
    expect((await say("turn on the sconce")).code).toBe("which");
  });

  test("is not offered again after a no, nor where the answers differed", async () => {
    const say = await answering("the bedroom", "the bedroom");
    await say("turn on the sconce");
    await say("no");
    expect((await say("turn on the sconce")).code).toBe("which");
    const mixed = await answering("the bedroom", "the kitchen");
    expect((await mixed("turn on the sconce")).code).toBe("which");
  });
});
