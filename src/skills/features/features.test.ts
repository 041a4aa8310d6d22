import { describe } from "vitest";
import { hears } from "../../../test/support/hearing.ts";

const entity = (entity_id, name, state, attributes = {}) => ({ entity_id, name, state, attributes });
const entities = [
  entity("cover.venetian", "Venetian", "open", { supported_features: 240, current_tilt_position: 50 }),
  entity("climate.split", "Loft Split", "cool", { supported_features: 33, swing_modes: ["off", "Vertical", "both"] }),
  entity("light.strip", "Shelf Strip", "on", { supported_features: 4, effect_list: ["None", "Fireplace"] }),
  entity("automation.porch", "Porch Motion", "on"),
  entity("automation.smoke", "Smoke Alarm Alert", "on"),
  entity("automation.lock", "Night Lock", "on"),
  entity("counter.laps", "Lap Count", "4"),
  entity("timer.screen", "Screen Time", "idle"),
  entity("input_datetime.story", "Story Time", "19:00:00", { has_date: false }),
];

describe("features", () => {
  hears(
    `
    tilt the bedroom blinds closed => set_cover_tilt_position cover.bedroom_blinds tilt_position=0
    open the venetian => open_cover_tilt cover.venetian
    stop the bedroom fan swinging => oscillate fan.bedroom oscillating=false
    reverse the bedroom fan => set_direction fan.bedroom direction=reverse
    turn on swing on the loft split => set_swing_mode climate.split swing_mode=Vertical
    set the shelf strip to the fireplace effect => turn_on light.strip effect=Fireplace
    turn off the effect on the shelf strip => turn_on light.strip effect=None
    turn off shuffle on the kitchen speaker => shuffle_set media_player.kitchen_speaker shuffle=false
    vacuum the kitchen and the hall => clean_area vacuum.robot cleaning_area_id=kitchen,hallway
    disable the porch motion automation => turn_off automation.porch
    disable the night lock automation => confirm confirm
    add two to the lap count => set_value counter.laps value=6
    reset the lap count => reset counter.laps
    start the screen time timer => start timer.screen
    set story time to 7:30 => set_datetime input_datetime.story time=19:30:00
    关掉卧室风扇的摇头 => oscillate fan.bedroom oscillating=false
    침실 선풍기 회전 멈춰 줘 => oscillate fan.bedroom oscillating=false
    `,
    { entities },
  );
});

describe("a feature that a device lacks never shrinks to on or off", () => {
  hears(
    `
    turn on swing on the AC => refused unsupported
    turn off oscillation on the AC => refused unsupported
    tilt the curtains to 30 percent => refused unsupported
    set the floor lamp to the candle effect => refused unsupported
    put the TV on shuffle => refused unsupported
    客厅空调打开扫风 => refused unsupported
    거실 에어컨 회전 꺼 줘 => refused unsupported
    I need to clean the kitchen => nothing
    set the loft split swing to horizontal => refused no_such_option
    turn on horizontal swing on the loft split => refused no_such_option
    vacuum the attic => nothing
    run the porch motion automation => nothing
    disable the smoke alarm alert automation => nothing
    `,
    { entities },
  );
});
