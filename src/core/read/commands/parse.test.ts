import { describe } from "vitest";
import { hears } from "../../../../test/support/hearing.ts";

describe("words in any order, among filler", () =>
  hears(`
    kitchen light on => turn_on light.kitchen
    um, would you mind switching the light in the kitchen on for me? => turn_on light.kitchen
    in the kitchen, lights on please => turn_on light.kitchen
    I want the hallway light turned off => turn_off light.hallway
    make sure the front door is locked => lock lock.front_door
    I'm going to bed, so close the curtains => close_cover cover.living_room_curtains
    I'm off to bed turn off the TV => turn_off media_player.tv
    get the fan going => turn_on fan.bedroom
    the fan is going => nothing
    run me through the shopping list => answered list
    只把窗帘合起来 => close_cover cover.living_room_curtains
    麻烦你帮我把厨房的灯开一下好吗 => turn_on light.kitchen
    幫我關掉走廊的燈 => turn_off light.hallway
    주방불좀켜주시겠어요? => turn_on light.kitchen
    복도 조명을 끄십시오 => turn_off light.hallway
    the garage door is open, close it => close_cover cover.garage_door
    turn on the desk lamp >> I'm done with the TV, turn it off => turn_off media_player.tv
    turn on the desk lamp >> I'm done with the attic fan, turn it off => nothing
    turn on the desk lamp >> does the TV remember the channel after I turn it off => nothing
    the hallway light is still on turn it off => turn_off light.hallway
    走廊灯还开着呢，关了吧 => turn_off light.hallway
    if the curtains are open close them => close_cover cover.living_room_curtains
    turn on the desk lamp >> if the TV's on, switch it off => turn_off media_player.tv
    走廊灯要是还开着就关了 => turn_off light.hallway
    电视不看了关了吧 => turn_off media_player.tv
    티비 안 보니까 꺼 줘 => turn_off media_player.tv
    복도 불 켜져 있네 꺼 줘 => turn_off light.hallway
    turn on the desk lamp >> ok so if the TV is on turn it off => turn_off media_player.tv
  `));

describe("what is not a request moves nothing", () =>
  hears(`
    is the floor lamp on => nothing
    floor lamp on? => nothing
    off => nothing
    cancel everything => nothing
    play lights out => play_media media_player.kitchen_speaker media_content_id=lights out media_content_type=music
    she told me to unlock the front door => refused not_a_request
    I turned the kitchen light on earlier => refused not_a_request
    the sprinkler's on => nothing
    thanks for turning off the TV => refused not_a_request
    stop turning the lights off => refused negated
    the curtains open at seven => refused not_a_request
    do you know if the coffee maker is on => nothing
    现在是26度 => nothing
    空调26度太冷了 => nothing
    灯灭了 => nothing
    加湿器开着呢还是关了 => nothing
    热了就开空调 => refused needs_automation
    开空调还是开风扇 => nothing
    空调开了两个小时 => nothing
    购物清单里写了些啥 => nothing
    我回来了就开灯 => refused needs_automation
    지금 28도야 => nothing
    十点了关电视 => nothing
    볼륨 50이야 => nothing
    에어컨 18도 너무 추워 => nothing
    I've just put the kitchen light on => refused not_a_request
    I've set the AC to 20 => refused not_a_request
    I'm going to go turn off the TV => nothing
    I can't even turn on the kitchen light => nothing
    how do I open the garage door => nothing
    turn on the porch light when it gets dark => refused no_sun
    open the blinds every morning => clarify needs_when
    turn on the kitchen light >> get out => nothing
    落地灯开着吗 => nothing
    妈妈说把厨房灯打开 => refused not_a_request
    每天早上打开窗帘 => clarify needs_when
    스탠드 켜져 있어 => nothing
    엄마가 주방 불 켜라고 했어 => refused not_a_request
    매일 아침 커튼 열어 줘 => clarify needs_when
  `));

describe("a word that cannot be placed stops the action", () =>
  hears(`
    turn on the attic light => refused not_found
    lights on in five => nothing
    turn on the lights for Max => nothing
    skip ahead 30 seconds => refused unsupported
    좀 있다 불 꺼 => refused unplaced_words
    turn on the back light => refused not_found
    turn on the kitchen light and the zeppelin => refused not_found
    turn on the kitchen light later => refused unplaced_words
    turn off all the lights except the attic => refused not_found
    打开阁楼的灯 => refused not_found
    打开电热毯 => refused not_found
    待会儿把厨房灯打开 => refused unplaced_words
    关闭厨房倒计时 => nothing
    다락방 불 켜 줘 => refused not_found
    이따가 주방 불 켜 줘 => refused unplaced_words
  `));

describe("negation", () =>
  hears(`
    don't turn off the hallway light => refused negated
    don't open the blinds and turn on the fan => refused negated
    leave the TV on and turn off the living room light => turn_off light.living_room
    turn on the fan and leave it on => turn_on fan.bedroom
    don't leave the hallway light on, turn everything off => refused negated
    走廊的灯一个不留全关了 => turn_off light.hallway
    티비 이제 그만 꺼 줘 => turn_off media_player.tv
    别关走廊灯 => refused negated
    关台灯而不是落地灯 => turn_off light.desk_lamp
    空调调到26不是28 => refused negated
    电视别关，把客厅灯关了 => turn_off light.living_room
    복도 불 끄지 마 => refused negated
    티비는 끄지 말고 거실 조명만 꺼 줘 => turn_off light.living_room
  `));

describe("a correction wins", () =>
  hears(`
    turn on the porch light, no, the kitchen light => turn_on light.kitchen
    set the AC to 20, sorry, 22 => set_temperature climate.living_room temperature=22
    turn off the TV and the fan no just the fan => turn_off fan.bedroom
    空调调到二十二，算了还是二十五度吧 => set_temperature climate.living_room temperature=25
    turn on the porch light, uh, I mean, um, the kitchen light => turn_on light.kitchen
    打开台灯，啊我是说床头灯 => turn_on light.bedside_lamp
    turn on the coffee maker, oh don't => refused negated
    咖啡机打开，哎不用了 => refused negated
    turn on the porch light, actually never mind => answered cancelled
    打开台灯，不对，是床头灯 => turn_on light.bedside_lamp
    무드등 켜 줘, 아니 현관등 => turn_on light.porch
  `));

describe("several targets and commands", () =>
  hears(`
    turn on the kitchen and bathroom lights => turn_on light.bathroom; turn_on light.kitchen
    close the curtains and turn on the floor lamp => close_cover cover.living_room_curtains; turn_on light.floor_lamp
    turn off the upstairs lights except the bedroom => turn_off light.bathroom; turn_off light.desk_lamp
    turn the kitchen light on and turn the kitchen light off => refused conflict
    in the bedroom turn on the fan and turn off the lights => clarify which
    turn on the TV and the floor lamp to 50 percent => turn_on light.floor_lamp brightness_pct=50; turn_on media_player.tv
    turn on the kitchen light and the hallway light at 50 percent => turn_on light.hallway brightness_pct=50; turn_on light.kitchen brightness_pct=50
    拉上窗帘，落地灯调到百分之二十 => close_cover cover.living_room_curtains; turn_on light.floor_lamp brightness_pct=20
    커튼 닫고 스탠드 20퍼센트로 => close_cover cover.living_room_curtains; turn_on light.floor_lamp brightness_pct=20
    关掉电视打开落地灯 => turn_off media_player.tv; turn_on light.floor_lamp
    除了卧室，楼上的灯都关了 => turn_off light.bathroom; turn_off light.desk_lamp
    티비 끄고 스탠드 켜 줘 => turn_off media_player.tv; turn_on light.floor_lamp
    커튼 닫은 다음에 스탠드도 켜 줘 => close_cover cover.living_room_curtains; turn_on light.floor_lamp
    커튼 닫은 다음 스탠드 20퍼센트로 해 줘 => close_cover cover.living_room_curtains; turn_on light.floor_lamp brightness_pct=20
    침실 빼고 위층 불 다 꺼 줘 => turn_off light.bathroom; turn_off light.desk_lamp
  `));

describe("a time is never dropped", () =>
  hears(`
    turn off the TV in an hour and a half => +90min turn_off media_player.tv
    open the blinds at 6:30 tomorrow morning => +1110min open cover.bedroom_blinds
    turn off the TV at quarter to three => +165min turn_off media_player.tv
    turn on the fan for 15 minutes => turn_on fan.bedroom; +15min turn_off fan.bedroom
    turn off the TV and then in ten minutes the floor lamp => refused unplaced_words
    에어컨 끄고 삼십 분 뒤에 다시 켜 => turn_off climate.living_room; +30min turn_on climate.living_room
    에어컨 끄기 예약 => nothing
    keep the fan on for an hour and a half => turn_on fan.bedroom; +90min turn_off fan.bedroom
    turn on the porch light, wait 5 minutes, then turn it off => turn_on light.porch; +5min turn_off light.porch
    에어컨 두 시간 후 꺼짐 예약해 줘 => +120min turn_off climate.living_room
    turn on the fan and turn off the TV in ten minutes => refused unplaced_words
    unlock the front door in five minutes => refused cannot_schedule
    晚上十点以后关掉电视 => +600min turn_off media_player.tv
    风扇开半小时 => turn_on fan.bedroom; +30min turn_off fan.bedroom
    한 시간 반 뒤에 티비 꺼 줘 => +90min turn_off media_player.tv
    이따 밤 아홉 시에 티비 꺼 줘 => +540min turn_off media_player.tv
    저녁 일곱 시 반에 커튼 닫아 줘 => +450min close cover.living_room_curtains
  `));

describe("slips of speech-to-text are forgiven for low-risk devices alone", () =>
  hears(`
    turn on the kitchin light => turn_on light.kitchen
    turn on the bed side lamp => turn_on light.bedside_lamp
    open the garadge door => nothing
    打开落地等 => turn_on light.floor_lamp
    打开车裤门 => nothing
    스텐드 켜 줘 => turn_on light.floor_lamp
  `));

describe("Korean that is spelt as it is said", () =>
  hears(
    `
    벽거리 조명 켜 줘 => turn_on light.wall
    리넨 조명 켜 줘 => turn_on light.linen
    벽난로 조명 켜 줘 => nothing
  `,
    {
      entities: [
        { entity_id: "light.wall", name: "벽걸이 조명", state: "off" },
        { entity_id: "light.linen", name: "린넨 조명", state: "off" },
      ],
    },
  ));

describe("a complaint adjusts the speaker's room", () =>
  hears(`
    it's too dark in here => turn_on light.living_room brightness_pct=80
    the living room is too dark => turn_on light.living_room brightness_pct=80
    the hallway is too dark => refused not_a_request
    it's too bright, turn off the living room light => turn_off light.living_room
    太吵了 => volume_set media_player.tv volume_level=0.2
    너무 더워 => set_temperature climate.living_room temperature=23
  `));

describe("lists", () =>
  hears(`
    add Brie and dog food to the shopping list => add_item todo.shopping_list item=Brie; add_item todo.shopping_list item=dog food
    add a floor lamp to the shopping list => add_item todo.shopping_list item=floor lamp
    take the lemons off the shopping list => remove_item todo.shopping_list item=lemons
    tick off milk => update_item todo.shopping_list item=oat milk status=completed
    take caviar off the shopping list => refused item_not_found
    把鸡蛋加到购物清单 => add_item todo.shopping_list item=鸡蛋
    往购物清单里添上豆腐 => add_item todo.shopping_list item=豆腐
    장보기 목록에 두부 추가해 줘 => add_item todo.shopping_list item=두부
  `));
