import type { Action } from "../core/action.ts";
import type { Target } from "../core/candidate.ts";
import { type Device, deviceOf } from "../core/home.ts";
import { lookUp } from "../core/needs.ts";
import { say } from "../core/reply.ts";
import { nameOf } from "../core/replying/deeds.ts";
import { matching } from "../core/text/matching.ts";
import { keyOf } from "../core/text/normalise.ts";
import type { Turn } from "../core/turn.ts";
import { hasFeature, numberIn } from "./attributes.ts";
import { task } from "./declare.ts";

/** Something that a player found, and can play. */
export interface Media {
  readonly title: string;
  readonly id: string;
  readonly type: string;
}

declare module "../core/needs.ts" {
  interface Lookups {
    /** `sort` is one of Home Assistant's media classes, such as `album`. */
    media: { query: { entityId: string; words: string; sort?: string }; answer: readonly Media[] };
  }
}

declare module "../core/reply.ts" {
  interface ReplyDetails {
    nothing_found: { query: string; name: string };
    search_failed: { query: string; name: string };
    position_unknown: { name: string };
    cannot_group: { names: readonly string[] };
  }
}

const FEATURE = { PAUSE: 1, SEEK: 2, PLAY_MEDIA: 512, STOP: 4096, GROUPING: 524288, SEARCH_MEDIA: 4194304 };

export const MEDIA_TASK_ATTRIBUTES = [
  "media_position",
  "media_position_updated_at",
  "media_duration",
  "mass_player_type",
];

const STARTS_PLAYING = ["play", "turn_on"];

const named = ({ entity }: Device, { home, language }: Turn): string => nameOf(entity.id, home.catalog, language);

function silence(_: unknown, before: Device): Action[] {
  return [
    { type: hasFeature(before, FEATURE.PAUSE) ? "pause" : hasFeature(before, FEATURE.STOP) ? "stop" : "turn_off" },
  ];
}

interface Search {
  readonly query: string;
  /** A second try, for a player that cannot read "X by Y". */
  readonly shorter?: string;
  readonly sort?: string;
  readonly found?: Media;
}

const playMedia = task<Search>({
  needs: (device) => hasFeature(device, FEATURE.SEARCH_MEDIA) && hasFeature(device, FEATURE.PLAY_MEDIA),
  *complete({ query, shorter, sort }, device, turn) {
    const details = { query, name: named(device, turn) };
    for (const words of shorter ? [query, shorter] : [query]) {
      const results = yield* lookUp("media", { entityId: device.entity.id, words, sort });
      if (!results.ok) return say(turn, "search_failed", details);
      const found = results.value.find(({ title }) => keyOf(title) === keyOf(words)) ?? results.value[0];
      if (found) return { values: { query, found } };
    }
    return say(turn, "nothing_found", details);
  },
  service: "play_media",
  data: ({ found }) => ({ media_content_id: found?.id, media_content_type: found?.type }),
  effect: { state: "playing", passing: ["buffering"] },
  cumulative: true,
  undo: silence,
  alsoCalled: STARTS_PLAYING,
});

/** In seconds. A player reports where it was at some moment, and not where it is. */
function positionOf(device: Device, now: number): number | undefined {
  const position = numberIn(device, "media_position");
  const since = device.state === "playing" ? now - Date.parse(String(device.attributes.media_position_updated_at)) : 0;
  return position === undefined ? undefined : position + (since > 0 ? since / 1000 : 0);
}

/** `length` is in milliseconds: from the start, or from where it is if there is a `direction`. */
const seek = task<{ length?: number; direction?: 1 | -1 }, { position: number }>({
  needs: FEATURE.SEEK,
  settle({ length = 0, direction }, device, turn) {
    const from = direction ? positionOf(device, turn.now) : 0;
    if (from === undefined) return say(turn, "position_unknown", { name: named(device, turn) });
    const end = numberIn(device, "media_duration") || Infinity;
    const position = Math.min(end, Math.max(0, from + ((direction ?? 1) * length) / 1000));
    return { values: { position: Math.round(position) * 1000 } };
  },
  service: "media_seek",
  data: ({ position }) => ({ seek_position: position / 1000 }),
});

const join = task<{ players: readonly Target[] }, { ids: readonly string[]; others: readonly string[] }>({
  needs: FEATURE.GROUPING,
  settle({ players }, { entity: leader }, turn) {
    const ids: string[] = [];
    for (const target of players) {
      const able = matching(target, turn).filter(
        (entity) => entity.domain === leader.domain && hasFeature(deviceOf(turn.home, entity), FEATURE.GROUPING),
      );
      if (able.length === 0) return say(turn, "cannot_group", { names: [target.name ?? ""] });
      ids.push(...able.map(({ id }) => id).filter((id) => id !== leader.id && !ids.includes(id)));
    }
    return { values: { ids, others: ids.map((id) => nameOf(id, turn.home.catalog, turn.language)) } };
  },
  reaches: ({ ids }) => ids,
  service: "join",
  data: ({ ids }) => ({ group_members: ids }),
  alsoCalled: STARTS_PLAYING,
});

export const mediaTasks = {
  play_media: playMedia,
  seek,
  join,
  unjoin: task({ needs: FEATURE.GROUPING, service: "unjoin", alsoCalled: ["stop"] }),
  channel: task<{ channel: string }>({
    needs: (device) => hasFeature(device, FEATURE.PLAY_MEDIA) && device.entity.deviceClass !== "speaker",
    service: "play_media",
    data: ({ channel }) => ({ media_content_id: channel, media_content_type: "channel" }),
    alsoCalled: ["play", "set", "source"],
  }),
};
