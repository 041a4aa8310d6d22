import { decode, encode } from "./coding.ts";
import type { Coding, Raw, SpecOf } from "./device-schema.ts";
import { knownProperties, type Property, type Value, type Values, wordsOf } from "./device-types.ts";

type Spec = SpecOf<"mqtt">;

export type Message = { readonly topic: string; readonly payload: string };

/** Zigbee2MQTT's names and units, where they are not Bridle's. */
const ZIGBEE2MQTT: Partial<Record<Property, Coding & { key?: string }>> = {
  brightness: { scale: [0, 254] },
  color_temperature: { key: "color_temp", unit: "mired" },
  speed: { scale: [0, 254] },
  temperature: { key: "occupied_heating_setpoint" },
  temperature_low: { key: "occupied_heating_setpoint" },
  temperature_high: { key: "occupied_cooling_setpoint" },
  current_temperature: { key: "local_temperature" },
};

/** The keys that a device's reports have held, of those in `FAN_KEYS`. */
export type KeysHeard = ReadonlySet<string>;

/** Zigbee2MQTT has two names for these. A fan that reports the first may use the second for its light. */
const FAN_KEYS: Partial<Record<Property, readonly [string, string]>> = {
  state: ["fan_state", "state"],
  mode: ["fan_mode", "mode"],
};

interface Binding extends Coding {
  readonly command_topic?: string;
  readonly state_topic?: string;
  readonly payload?: string;
  readonly key?: string;
  readonly defaultKey: string;
}

function deviceTopic({ mqtt: { base_topic, device } }: Spec, suffix = ""): string | undefined {
  return device && `${base_topic}/${device}${suffix}`;
}

/** The two keys that a property may have, where neither the file nor the type of device settles it. */
function fanKeysOf({ type, mqtt }: Spec, property: Property): readonly [string, string] | undefined {
  const { key, command_topic = mqtt.command_topic } = mqtt.properties[property] ?? {};
  return type === "fan" && mqtt.device && !key && !command_topic ? FAN_KEYS[property] : undefined;
}

function defaultKeyOf(spec: Spec, property: Property, heard: KeysHeard): string {
  if (property === "mode" && spec.type === "climate") return "system_mode";
  const keys = fanKeysOf(spec, property);
  if (!keys) return ZIGBEE2MQTT[property]?.key ?? property;
  // Until it reports: fans that are run by modes have the first name, and plugs and fans with a speed the second.
  const runsByModes = spec.modes.length > 0 && !spec.capabilities.includes("speed");
  return keys.find((key) => heard.has(key)) ?? keys[runsByModes || property === "mode" ? 0 : 1];
}

export function fanKeysIn(spec: Spec, { topic, payload }: Message): string[] {
  const content = spec.type === "fan" && stateTopics(spec).includes(topic) && parsed(payload);
  return Object.values(FAN_KEYS).flatMap((keys) => keys.filter((key) => isObject(content) && key in content));
}

function bindingOf(spec: Spec, property: Property, heard: KeysHeard = new Set()): Binding {
  const own = spec.mqtt.properties[property] ?? {};
  const { key: _, ...usual } = ZIGBEE2MQTT[property] ?? {};
  const capitals = property === "state" ? wordsOf(spec, property).map((word) => [word, word.toUpperCase()]) : [];
  return {
    ...usual,
    command_topic: spec.mqtt.command_topic ?? deviceTopic(spec, "/set"),
    state_topic: spec.mqtt.state_topic ?? deviceTopic(spec),
    // A topic that belongs to one property carries its bare value.
    payload: own.command_topic && !own.key ? "{value}" : undefined,
    ...own,
    values: { ...Object.fromEntries(capitals), ...own.values },
    defaultKey: defaultKeyOf(spec, property, heard),
  };
}

/** Properties that share a topic go out as one JSON object, so that the device takes them together. */
export function messagesFor(spec: Spec, writes: Values, heard: KeysHeard): Message[] {
  const messages: Message[] = [];
  const objects = new Map<string, Record<string, Raw>>();
  for (const [property, value] of Object.entries(writes) as [Property, Value][]) {
    const binding = bindingOf(spec, property, heard);
    const { command_topic: topic = "", payload, key = binding.defaultKey } = binding;
    const raw = encode(property, value, binding);
    if (payload) messages.push({ topic, payload: payload.replaceAll("{value}", () => String(raw)) });
    else objects.set(topic, { ...objects.get(topic), [key]: raw });
  }
  return [...[...objects].map(([topic, object]) => ({ topic, payload: JSON.stringify(object) })), ...messages];
}

/** Zigbee2MQTT does not retain states, but sends one when asked. */
export function stateRequest(spec: Spec, heard: KeysHeard): Message | undefined {
  const topic = deviceTopic(spec, "/get");
  const keys = keysToAsk(spec, heard).map((key) => [key, ""]);
  return topic ? { topic, payload: JSON.stringify(Object.fromEntries(keys)) } : undefined;
}

/** Zigbee2MQTT skips a key that a device cannot be asked for, and answers the others with the whole state. */
function keysToAsk(spec: Spec, heard: KeysHeard): readonly string[] {
  const keyOf = (property: Property): string => {
    const { key, defaultKey } = bindingOf(spec, property, heard);
    return key ?? defaultKey;
  };
  const first = keyOf(knownProperties(spec)[0] ?? "state");
  // Most covers take `state` only as a command.
  if (spec.type === "cover") return [...new Set([keyOf("position"), ...(first === "state" ? [] : [first])])];
  return heard.has(first) ? [first] : (fanKeysOf(spec, "state") ?? [first]);
}

export function stateTopics(spec: Spec): string[] {
  return [...new Set(knownProperties(spec).flatMap((property) => bindingOf(spec, property).state_topic ?? []))];
}

/** A Zigbee2MQTT device is out of reach when either it or the bridge is offline. */
export function availabilityTopics(spec: Spec): string[] {
  const { availability_topic = deviceTopic(spec, "/availability"), device, base_topic } = spec.mqtt;
  return [availability_topic, device && `${base_topic}/bridge/state`].filter((topic) => topic !== undefined);
}

function parsed(payload: string): unknown {
  try {
    return JSON.parse(payload);
  } catch {
    return payload;
  }
}

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

export function saysOffline(spec: Spec, payload: string): boolean {
  const content = parsed(payload);
  const said = String(isObject(content) ? content.state : content).toLowerCase();
  return said === "offline" || said === spec.mqtt.offline.toLowerCase();
}

/** The properties that a message speaks of. One whose value means nothing is there as undefined. */
export function readingsIn(spec: Spec, { topic, payload }: Message, heard: KeysHeard): Values {
  const content = parsed(payload);
  const readings: Values = {};
  for (const property of knownProperties(spec)) {
    const binding = bindingOf(spec, property, heard);
    if (binding.state_topic !== topic) continue;
    const mayBeBare = property === "state" || spec.mqtt.properties[property]?.state_topic !== undefined;
    const path = (binding.key ?? binding.defaultKey).split(".");
    const inside = path.reduce((held, key) => (isObject(held) ? held[key] : undefined), content);
    const raw = !isObject(content) && mayBeBare ? content : inside;
    if (raw !== undefined) readings[property] = decode(raw, wordsOf(spec, property), binding);
  }
  return readings;
}
