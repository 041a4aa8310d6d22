import type { Kind } from "../domain.ts";
import { type Device, fileUnder } from "../home.ts";
import type { Test } from "../read/questions/question.ts";
import { say } from "../reply.ts";
import { nameOf, spokenName, withItsRoom } from "../replying/deeds.ts";
import { MAX_LISTED } from "../replying/wording.ts";
import { keyOf } from "../text/normalise.ts";
import type { Turn } from "../turn.ts";
import { isPerson, isReadable, type Status, statusOf } from "./facts.ts";
import { optionSaid, phrase } from "./finding.ts";
import { type Measurement, ownReading } from "./measures.ts";
import { valueSaid } from "./units.ts";

/** What several things are counted as. */
export type Sort = Kind | "person" | "battery" | "sensor" | "device";

/** What to call a device, with its room first if that is what was asked. */
export function called({ entity }: Pick<Device, "entity">, turn: Turn, withRoom = false): string {
  const own = nameOf(entity.id, turn.home.catalog, turn.language);
  const isBare = entity.deviceName && turn.language.questionWords.get(keyOf(own))?.measure;
  const name = isBare ? `${entity.deviceName} ${own}` : own;
  const area = withRoom ? turn.home.catalog.area(entity.areaId) : undefined;
  const room = area && spokenName(area, turn.language);
  return room && !name.includes(room) ? withItsRoom(name, room, turn.language) : name;
}

/** Names for a list, which only counts those past its limit. Finding each one's name is slow in a large home. */
export function namesOf(devices: readonly Device[], turn: Turn, withRooms = false): string[] {
  return devices.map((device, index) => (index < MAX_LISTED ? called(device, turn, withRooms) : device.entity.name));
}

export function sortOf(devices: readonly Device[]): Sort {
  const all = (test: (device: Device) => boolean): boolean => devices.length > 0 && devices.every(test);
  if (all(({ entity }) => isPerson(entity))) return "person";
  if (all(({ entity }) => entity.deviceClass === "battery")) return "battery";
  return all(({ entity }) => entity.domain.endsWith("sensor")) ? "sensor" : "device";
}

/** The state of each device, with those that are alike in one sentence. */
export function described(devices: readonly Device[], test: Test | undefined, turn: Turn): string[] {
  const alike = new Map<Status | "unreachable", Device[]>();
  const others: string[] = [];
  for (const device of devices) {
    const isGone = !isReadable(device) && test?.aspects[0] !== "reachable";
    const own = isGone ? undefined : ownSentence(device, test, turn);
    const status = isGone ? undefined : statusOf(device, test);
    if (own) others.push(own);
    else if (status || device.state === "unavailable") fileUnder(alike, status ?? "unreachable", device);
    else others.push(readingSaid(ownReading(device, turn), undefined, turn));
  }
  const grouped = [...alike].map(([status, group]) => {
    const names = namesOf(group, turn);
    return status === "unreachable"
      ? say(turn, "unreachable", { names }).speech
      : phrase(turn, "state_is", { names, status, sort: sortOf(group) });
  });
  return cutShort([...others, ...grouped], turn);
}

export function cutShort(sentences: readonly string[], turn: Turn): string[] {
  const more = sentences.length - MAX_LISTED;
  return more > 0 ? [...sentences.slice(0, MAX_LISTED), phrase(turn, "state_more", { count: more })] : [...sentences];
}

/** For a state that one word does not tell. */
function ownSentence(device: Device, test: Test | undefined, turn: Turn): string | undefined {
  const { entity, state, attributes } = device;
  const { media_title: title, media_artist: artist } = attributes;
  const aspect = test?.aspects[0];
  if (aspect === "reachable") return undefined;
  const name = (): string => called(device, turn);
  if (state === "playing" && typeof title === "string" && (!aspect || aspect === "playing"))
    return phrase(turn, "state_playing", {
      name: name(),
      title,
      artist: typeof artist === "string" ? artist : undefined,
    });
  if (isPerson(entity) && state !== "home" && state !== "not_home")
    return phrase(turn, "state_in_zone", { name: name(), place: state });
  if (entity.domain === "climate" && state !== "off" && !test)
    return phrase(turn, "state_in_mode", { name: name(), mode: optionSaid(state, turn) });
  return entity.domain === "sensor" ? readingSaid(ownReading(device, turn), undefined, turn) : undefined;
}

export function valueIn({ value, upTo, text }: Measurement, unit: string | undefined, turn: Turn): string | undefined {
  if (!value) return text;
  const said = valueSaid(value, unit, turn);
  return upTo ? phrase(turn, "reading_range", { low: said, high: valueSaid(upTo, unit, turn) }) : said;
}

export function readingSaid(reading: Measurement, unit: string | undefined, turn: Turn, withRoom = false): string {
  const { device, measure, setting } = reading;
  const name = called(device, turn, withRoom);
  if (device.state === "unavailable") return say(turn, "unreachable", { names: [name] }).speech;
  const value = valueIn(reading, unit, turn);
  if (value && measure && device.entity.domain === "weather")
    return phrase(turn, "reading_outside", { measure, value });
  const status = isReadable(device) ? statusOf(device) : undefined;
  // A light that is off has no brightness, whatever it last reported.
  const isDark = status === "off" && ["brightness", "color", "color_temperature", "speed"].includes(measure ?? "");
  const wording = setting
    ? "reading_setting"
    : measure
      ? "reading_measure"
      : reading.value
        ? "reading_number"
        : "reading_text";
  if (value !== undefined && !isDark) return phrase(turn, wording, { name, value, measure });
  return status && (status !== "on" || !measure)
    ? phrase(turn, "state_is", { names: [name], status, sort: "device" })
    : phrase(turn, "reading_missing", { name });
}
