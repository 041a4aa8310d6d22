import { describe } from "vitest";
import { hears } from "../../../test/support/hearing.ts";

const dimmable = { supported_color_modes: ["brightness"] };
const light = (id, name, area_id) => ({ entity_id: `light.${id}`, name, area_id, state: "off", attributes: dimmable });
const entities = [
  light("study_spot", "Spotlight", "study"),
  light("kitchen_spot", "Spotlight", "kitchen"),
  light("plinth_1", "Plinth 1", "garage"),
  light("plinth_2", "Plinth 2", "garage"),
  { entity_id: "switch.study_fan", name: "Study Fan", area_id: "study", state: "off" },
  light("tripod", "Tripod Pendants", "garden"),
  light("dining", "식탁 펜던트", "garden"),
  {
    entity_id: "fan.extractor",
    name: "욕실 환풍기",
    area_id: "hallway",
    state: "off",
    attributes: { supported_features: 48 },
  },
  {
    entity_id: "cover.awning",
    name: "Awning",
    state: "open",
    attributes: { device_class: "awning", supported_features: 3 },
  },
  { entity_id: "cover.pool", name: "Pool Roller", state: "closed", attributes: { supported_features: 3 } },
  light("entrance", "玄关灯", "garden"),
  { entity_id: "script.feed", name: "Feed the Cat", state: "off" },
  {
    entity_id: "valve.main",
    name: "Main Water",
    state: "open",
    attributes: { device_class: "water", supported_features: 3 },
  },
  { entity_id: "switch.tv_plug", name: "Telly Plug", area_id: "living_room", state: "on" },
  light("dad", "Dad's Sconce", "garden"),
  {
    ...light("plinths", "Plinths", "garage"),
    attributes: { ...dimmable, entity_id: ["light.plinth_1", "light.plinth_2"] },
  },
  { entity_id: "media_player.beamer", name: "빔프로젝터", state: "off", attributes: { supported_features: 16768 } },
  { entity_id: "cover.skylight", name: "Loft Skylight", state: "open", attributes: { supported_features: 3 } },
  { entity_id: "light.secret", name: "Cellar Light", state: "off", exposed: false },
  { entity_id: "light.shed", name: "Shed Light", state: "unavailable" },
];

describe("from the living room", () =>
  hears(
    `
    turn on the desk lamp => turn_on light.desk_lamp
    turn on the lights => turn_on light.floor_lamp; turn_on light.living_room
    turn on the spotlight => clarify which
    turn on the spotlight in the study => turn_on light.study_spot
    turn on the fans upstairs => turn_on fan.bedroom; turn_on switch.study_fan
    open the blinds => open_cover cover.bedroom_blinds
    turn off everything => turn_off light.floor_lamp; turn_off light.living_room; turn_off media_player.tv
    turn on plinth two => turn_on light.plinth_2
    第三个灯关了 => refused not_found
    send the mower out to mow => start_mowing lawn_mower.garden
    turn on the try pod => turn_on light.tripod
    turn on the tripod pendents => turn_on light.tripod
    식탁 팬던트 켜 줘 => turn_on light.dining
    환풍기 켜 줘 => turn_on fan.extractor
    retract the awning => close_cover cover.awning
    把遮阳棚收起来 => close_cover cover.awning
    어닝 걷어 줘 => close_cover cover.awning
    블라인드 걷어 줘 => open_cover cover.bedroom_blinds
    turn on plinth 3 => refused not_found
    plinth 15 => nothing
    turn on the cellar light => refused not_found
    빔프로젝터 틀어 줘 => turn_on media_player.beamer
    close the sky light => close_cover cover.skylight
    turn off the telly => turn_off media_player.tv
    dad turn on the light => nothing
    turn on plinths one => turn_on light.plinth_1
    clean the coffee maker => nothing
    roll up the awning => close_cover cover.awning
    shut the coffee maker off => turn_off switch.coffee_maker
    开大灯 => refused not_found
    lock the back door => refused not_found
    turn off the back bedroom light => refused not_found
    shut off the water => clarify which
    close the coffee maker => refused unsupported
    关电视，关灯 => turn_off light.floor_lamp; turn_off light.living_room; turn_off media_player.tv
    turn off both lights => turn_off light.floor_lamp; turn_off light.living_room
    关掉小红的台灯 => refused not_found
    침실 욕실 불 꺼 줘 => refused not_found
    옆집 불 꺼 => refused not_found
    vacuum everywhere except the bedroom => refused unplaced_words
    关掉其他房间的灯 => refused no_target
    open the gate => refused none_there
    turn on the shed light => failed unreachable
    lock everything => lock lock.front_door
    暖气关了 => turn_off climate.bedroom
    turn off the heat => turn_off climate.bedroom
    turn the heating on at 21 => set_hvac_mode climate.living_room hvac_mode=heat; set_temperature climate.living_room temperature=21
    turn on the light by the bed => turn_on light.bedside_lamp
  `,
    { entities },
  ));

describe("from the kitchen", () =>
  hears(
    `
    turn on the spotlight => turn_on light.kitchen_spot
    pause => media_pause media_player.kitchen_speaker
  `,
    { entities, areaId: "kitchen" },
  ));

describe("from nowhere known", () =>
  hears(
    `
    turn on the lights => clarify which_room
    turn off everything => clarify which_room
    lock everything => lock lock.front_door
  `,
    { areaId: null },
  ));

describe("on and off never unlock or disarm", () =>
  hears(`
    turn off the front door => refused unsupported
    turn on the front door => refused unsupported
    open the front door => confirm confirm
    打开前门 => confirm confirm
    현관문 열어 줘 => confirm confirm
    turn off the house alarm => refused denied
    turn on the sprinkler => open_valve valve.sprinkler
    turn on the gas valve => refused denied
  `));

describe("values are checked, never clamped or swapped", () =>
  hears(`
    set the AC to 35 => refused out_of_range
    set the AC to 77 fahrenheit => set_temperature climate.living_room temperature=25
    set the kitchen light to 150 percent => refused out_of_range
    set the bedroom thermostat to cool => refused no_such_option
    make the kitchen light blue => refused unsupported
    set the fan to level 3 => set_percentage fan.bedroom percentage=75
    set the fan to level 9 => refused level_out_of_range
    set the washer program to wool => select_option select.washer_program option=Wool
    set the desk lamp to level 50 => turn_on light.desk_lamp brightness_pct=50
    set the chime length to 5 seconds => set_value number.chime_length value=5
    set the chime length to a minute => refused out_of_range
    set the desk lamp to 5 minutes => nothing
    门铃时长改成五秒 => set_value number.chime_length value=5
    change the AC from 24 to 22 => set_temperature climate.living_room temperature=22
    空调从制冷换成除湿 => set_hvac_mode climate.living_room hvac_mode=dry
    에어컨 24도에서 22도로 내려 줘 => set_temperature climate.living_room temperature=22
    turn the AC down 21 degrees => set_temperature climate.living_room temperature=21
    에어컨 22도에 바람 강하게 => set_fan_mode climate.living_room fan_mode=high; set_temperature climate.living_room temperature=22
    set the AC to 22 and the fan to high => set_fan_mode climate.living_room fan_mode=high; set_temperature climate.living_room temperature=22
    open the curtains just a crack => set_cover_position cover.living_room_curtains position=10
    空调调到二十二点五度 => set_temperature climate.living_room temperature=22.5
    客厅窗帘关一半 => set_cover_position cover.living_room_curtains position=50
    에어컨 이십삼 도로 맞춰 줘 => set_temperature climate.living_room temperature=23
    에어컨 제습으로 바꿔 줘 => set_hvac_mode climate.living_room hvac_mode=dry
  `));

describe("a step is in points, and stops at the limit", () =>
  hears(`
    dim the living room light by 20 percent => turn_on light.living_room brightness_pct=40
    dim the hallway light by 90 percent => turn_on light.hallway brightness_pct=1
    dim the lights => turn_on light.living_room brightness_pct=40
    close the curtains three quarters => set_cover_position cover.living_room_curtains position=25
    draw the curtains back => open_cover cover.living_room_curtains
    turn the cooling up => set_temperature climate.living_room temperature=23
    dim the living room light by half => turn_on light.living_room brightness_pct=30
    switch the TV to 4 => refused unsupported
    客厅灯色温再暖一点 => turn_on light.living_room color_temp_kelvin=2700
    make the colour temperature cooler => turn_on light.living_room color_temp_kelvin=3600
    窗帘拉起来 => close_cover cover.living_room_curtains
    turn the AC up by ten degrees => set_temperature climate.living_room temperature=30
    电视声音大一点 => volume_set media_player.tv volume_level=0.35
  `));
