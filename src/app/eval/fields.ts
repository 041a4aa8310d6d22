// The grader's own reading of service calls. It shares nothing with src/domains, so it can catch a fault there.
import type { EntityState } from "../../core/home.ts";
import type { Json, JsonObject } from "../../core/json.ts";
import type { Call } from "../exchange.ts";

export const FIELDS = [
  "state",
  "brightness_pct",
  "color",
  "kelvin",
  "position",
  "percentage",
  "temperature",
  "temperature_low",
  "temperature_high",
  "humidity",
  "fan_mode",
  "preset",
  "mode",
  "source",
  "volume_pct",
  "muted",
  "track",
  "tilt",
  "oscillating",
  "direction",
  "swing",
  "effect",
  "shuffle",
  "repeat",
  "played",
  "joined",
  "areas",
  "announced",
  "value",
  "added",
  "starts",
  "removed",
  "ran",
  "variables",
  "service",
  "other",
] as const;
export const NUMBER_FIELDS: ReadonlySet<string> = new Set<Field>([
  ...([
    "brightness_pct",
    "kelvin",
    "position",
    "percentage",
    "humidity",
    "volume_pct",
    "tilt",
    "value",
    "ran",
  ] as const),
  ...(["temperature", "temperature_low", "temperature_high"] as const),
]);
export const FLAG_FIELDS: ReadonlySet<string> = new Set<Field>(["muted", "oscillating", "shuffle"]);
export type Field = (typeof FIELDS)[number];
export type Fields = Partial<Record<Field, string | number | boolean>>;

/** The key of an attribute or of a call's data, the field that it gives, and the factor between them. */
const KEYS: readonly (readonly [string, Field, number?])[] = [
  ["brightness", "brightness_pct", 100 / 255],
  ["brightness_pct", "brightness_pct"],
  ["color_name", "color"],
  ["color_temp_kelvin", "kelvin"],
  ["current_position", "position"],
  ["position", "position"],
  ["percentage", "percentage"],
  ["temperature", "temperature"],
  ["target_temp_low", "temperature_low"],
  ["target_temp_high", "temperature_high"],
  ["humidity", "humidity"],
  ["fan_mode", "fan_mode"],
  ["fan_speed", "fan_mode"],
  ["preset_mode", "preset"],
  ["mode", "mode"],
  ["source", "source"],
  ["volume_level", "volume_pct", 100],
  ["is_volume_muted", "muted"],
  ["current_tilt_position", "tilt"],
  ["tilt_position", "tilt"],
  ["oscillating", "oscillating"],
  ["direction", "direction"],
  ["swing_mode", "swing"],
  ["effect", "effect"],
  ["shuffle", "shuffle"],
  ["repeat", "repeat"],
];

const sorted = (values: Json | undefined): string => [values].flat().toSorted().join();
const appended = (before: Fields[Field], items: Json | undefined): string => [before ?? [], items].flat().join("|");

/** The services whose data is not named as an attribute is. */
const SPECIAL = new Map<string, (data: JsonObject, before: Fields) => Fields>(
  Object.entries({
    add_item: ({ item }, { added }) => ({ added: appended(added, item) }),
    remove_item: ({ item }, { removed }) => ({ removed: appended(removed, item) }),
    update_item: ({ item }, { removed }) => ({ removed: appended(removed, item) }),
    create_event: ({ summary, start_date, start_date_time = start_date }) => ({
      added: String(summary),
      starts: String(start_date_time).replace(" ", "T"),
    }),
    open_cover_tilt: () => ({ tilt: 100 }),
    close_cover_tilt: () => ({ tilt: 0 }),
    play_media: ({ media_content_id }) => ({ state: "playing", played: String(media_content_id) }),
    join: ({ group_members }) => ({ joined: sorted(group_members) }),
    clean_area: ({ cleaning_area_id }) => ({ state: "cleaning", areas: sorted(cleaning_area_id) }),
    announce: ({ message }) => ({ announced: String(message) }),
    set_value: ({ value, time }) => (time ? { state: String(time) } : { state: String(value), value: Number(value) }),
  } satisfies Record<string, (data: JsonObject, before: Fields) => Fields>),
);

const STATE_AFTER = new Map(
  Object.entries({
    turn_on: "on",
    turn_off: "off",
    lock: "locked",
    unlock: "unlocked",
    media_play: "playing",
    media_pause: "paused",
    media_stop: "idle",
    start: "cleaning",
    pause: "paused",
    stop: "idle",
    return_to_base: "returning",
    start_mowing: "mowing",
    dock: "docked",
    alarm_disarm: "disarmed",
    alarm_arm_away: "armed_away",
    alarm_arm_home: "armed_home",
    alarm_arm_night: "armed_night",
  }),
);

function read(values: JsonObject): Fields {
  const fields: Fields = {};
  for (const [key, field, factor = 1] of KEYS) {
    const value = values[key];
    if (typeof value === "number") fields[field] = value * factor;
    else if (typeof value === "string" || typeof value === "boolean") fields[field] = value;
  }
  return fields;
}

export function fieldsOf({ state, attributes }: EntityState): Fields {
  return { state, ...read(state === "on" ? attributes : { ...attributes, brightness: undefined }) };
}

/** The fields that a call sets on a device that has `before`. One that sets none is known by its `service`. */
export function fieldsSetBy({ domain, service, data }: Call, before: Fields): Fields {
  const isRun = service === "press" || (service === "turn_on" && (domain === "scene" || domain === "script"));
  if (isRun)
    return {
      ran: Number(before.ran ?? 0) + 1,
      ...(data.variables ? { variables: JSON.stringify(data.variables) } : {}),
    };
  const special = SPECIAL.get(service);
  // Cases have always known a tick or a removal by its service too.
  if (special) return { ...special(data, before), ...(/^(remove|update)_item$/.test(service) && { service }) };
  if (domain === "timer") return { service };
  const track = /^media_(next|previous)_track$/.exec(service)?.[1];
  if (track) return { track };
  const travel = /^(open|close)_(?:cover|valve)$/.exec(service)?.[1];
  if (travel) {
    const position = travel === "open" ? 100 : 0;
    return { state: position ? "open" : "closed", ...("position" in before && { position }) };
  }
  const fields = read(data);
  const state = stateAfter(service, fields, data);
  if (state !== undefined) fields.state = String(state);
  return Object.keys(fields).length > 0 ? fields : { service };
}

function stateAfter(
  service: string,
  { position, percentage, brightness_pct }: Fields,
  data: JsonObject,
): Json | undefined {
  if (position !== undefined) return position ? "open" : "closed";
  const level = percentage ?? brightness_pct;
  if (level !== undefined) return level ? "on" : "off";
  return data.hvac_mode ?? data.operation_mode ?? data.option ?? STATE_AFTER.get(service);
}
