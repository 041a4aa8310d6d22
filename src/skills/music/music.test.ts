import { describe } from "vitest";
import { hears } from "../../../test/support/hearing.ts";

/** It can search, seek, shuffle and be grouped. */
const speaker = (area_id, name, state, attributes = {}) => ({
  entity_id: `media_player.${area_id}`,
  name,
  area_id,
  state,
  attributes: { device_class: "speaker", supported_features: 5038015, ...attributes },
});
const entities = [
  speaker("study", "Study Speaker", "playing", { media_position: 60, source_list: ["BBC Radio 3", "Jazz Favourites"] }),
  speaker("bedroom", "Bedroom Speaker", "idle"),
];
const plays = (words, room = "study") =>
  `play_media media_player.${room} media_content_id=${words} media_content_type=music`;
const options = { entities, areaId: "study" };

describe("a title is text, and goes to a player alone", () => {
  hears(
    `
    play Turn Off the Lights => ${plays("Turn Off the Lights")}
    play Purple Rain => ${plays("Purple Rain")}
    play Movie Night => ${plays("Movie Night")}
    play Blink 182 => ${plays("Blink 182")}
    play Manic Monday => ${plays("Manic Monday")}
    play Wish You Were Here => ${plays("Wish You Were Here")}
    play Earth Wind and Fire => ${plays("Earth Wind and Fire")}
    play jazz => ${plays("jazz")}
    I'd like to hear some pop music => ${plays("pop music")}
    put on Adele => ${plays("Adele")}
    play songs by Queen in the bedroom => ${plays("Queen", "bedroom")}
    play jazz and turn off the floor lamp => ${plays("jazz")}; turn_off light.floor_lamp
    play rain sounds for half an hour => ${plays("rain sounds")}; +30min pause media_player.study
    来点轻音乐 => ${plays("轻音乐")}
    我想听周杰伦的歌 => ${plays("周杰伦")}
    침실에서 아이유 노래 틀어 줘 => ${plays("아이유", "bedroom")}
    `,
    options,
  );
});

describe("what is no title", () => {
  hears(
    `
    play the next song => media_next_track media_player.study
    다음 노래 틀어 줘 => media_next_track media_player.study
    play something else => media_next_track media_player.study
    물 틀어 줘 => nothing
    play Radio 3 => select_source media_player.study source=BBC Radio 3
    put YouTube on => select_source media_player.tv source=YouTube
    play jazz when I get home => nothing
    play jazz in the nursery => nothing
    play jazz on the porch speaker => nothing
    play jazz on the TV => refused cannot_search
    play Bluey on Hulu => refused no_such_source
    don't play jazz => nothing
    let's play a game => nothing
    put on your coat => nothing
    `,
    options,
  );
});

describe("groups and positions", () => {
  hears(
    `
    play this in the bedroom too => join media_player.study group_members=media_player.bedroom
    move the music to the bedroom => join media_player.study group_members=media_player.bedroom; unjoin media_player.study
    group the study and the TV => refused cannot_group
    take the bedroom out of the group => unjoin media_player.bedroom
    skip ahead 30 seconds => media_seek media_player.study seek_position=90
    rewind two minutes => media_seek media_player.study seek_position=0
    sleep timer 20 minutes => +20min pause media_player.study
    `,
    options,
  );
});

describe("a device or a source, and no title", () => {
  const machine = { entity_id: "switch.noise", name: "White Noise Machine", area_id: "study", state: "off" };
  hears(
    `
    put on the white noise => turn_on switch.noise
    turn the white noise on => turn_on switch.noise
    play white noise => ${plays("white noise")}
    put on white noise in the bedroom => ${plays("white noise", "bedroom")}
    turn on the TV and put it on YouTube => select_source media_player.tv source=YouTube
    `,
    { ...options, entities: [...entities, machine] },
  );
});
