import type { Action } from "../core/action.ts";
import type { Device } from "../core/home.ts";
import { attributeChoice, fixedChoice, PERCENT, toggleChoice } from "./abilities.ts";
import { percentIn } from "./attributes.ts";
import { type Ability, declareDomain } from "./declare.ts";
import { MEDIA_TASK_ATTRIBUTES, mediaTasks } from "./media-tasks.ts";

const FEATURE = {
  PAUSE: 1,
  VOLUME_SET: 4,
  VOLUME_MUTE: 8,
  PREVIOUS_TRACK: 16,
  NEXT_TRACK: 32,
  TURN_ON: 128,
  TURN_OFF: 256,
  SELECT_SOURCE: 2048,
  STOP: 4096,
  PLAY: 16384,
  SHUFFLE_SET: 32768,
  REPEAT_SET: 262144,
};

const AWAKE = ["on", "idle", "playing", "paused", "buffering"];

const earlierPower = (_: unknown, before: Device): Action[] => [
  { type: AWAKE.includes(before.state) ? "turn_on" : "turn_off" },
];

function muting(muted: boolean): Ability {
  return {
    needs: FEATURE.VOLUME_MUTE,
    service: "volume_mute",
    data: { is_volume_muted: muted },
    effect: { attributes: { is_volume_muted: muted } },
    undo: (_, before) => [{ type: (before.attributes.is_volume_muted ?? !muted) ? "mute" : "unmute" }],
  };
}

export const mediaPlayer = declareDomain({
  id: "media_player",
  kinds: ["media"],
  classes: { tv: ["tv"], speaker: ["speaker"], receiver: ["speaker"] },
  attributes: [
    "volume_level",
    "is_volume_muted",
    "source",
    "source_list",
    "media_title",
    "media_artist",
    "shuffle",
    "repeat",
    ...MEDIA_TASK_ATTRIBUTES,
  ],
  impliedBy: ["play", "pause", "next", "previous", "mute", "unmute", "volume", "source", "shuffle", "repeat", "seek"],
  returnTo: { playing: "play", paused: "pause", idle: "stop", on: "stop", off: "turn_off" },
  verbs: {
    turn_on: {
      needs: FEATURE.TURN_ON,
      service: "turn_on",
      effect: (_, { state }) => (AWAKE.includes(state) ? {} : { state: "on", passing: AWAKE.slice(1) }),
      undo: earlierPower,
    },
    turn_off: {
      needs: FEATURE.TURN_OFF,
      service: "turn_off",
      effect: { state: "off", passing: ["standby"] },
      undo: earlierPower,
    },
    play: { needs: FEATURE.PLAY, service: "media_play", effect: { state: "playing", passing: ["buffering"] } },
    pause: { needs: FEATURE.PAUSE, service: "media_pause", effect: { state: "paused" } },
    stop: { needs: FEATURE.STOP, service: "media_stop", effect: { state: "idle", passing: ["paused", "on", "off"] } },
    next: { needs: FEATURE.NEXT_TRACK, service: "media_next_track", cumulative: true, undo: [{ type: "previous" }] },
    previous: {
      needs: FEATURE.PREVIOUS_TRACK,
      service: "media_previous_track",
      cumulative: true,
      undo: [{ type: "next" }],
    },
    mute: muting(true),
    unmute: muting(false),
  },
  quantities: {
    volume: {
      needs: FEATURE.VOLUME_SET,
      service: "volume_set",
      scale: (device) => ({
        ...PERCENT,
        units: ["percent", "level"],
        usualStep: 10,
        current: percentIn(device, "volume_level", 1),
      }),
      data: (percent) => ({ volume_level: percent / 100 }),
      effect: (percent) => ({ attributes: { volume_level: percent / 100 } }),
    },
  },
  choices: {
    source: attributeChoice(FEATURE.SELECT_SOURCE, "select_source", "source", "source_list"),
    shuffle: toggleChoice(FEATURE.SHUFFLE_SET, "shuffle_set", "shuffle"),
    repeat: fixedChoice(FEATURE.REPEAT_SET, "repeat_set", "repeat", ["off", "all", "one"], () => ({ on: "all" })),
  },
  tasks: mediaTasks,
});
