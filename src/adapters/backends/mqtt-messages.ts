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

function bindingOf(spec: Spec, property: Property): Binding {
  const own = spec.mqtt.properties[property] ?? {};
  const { key = property, ...usual } = ZIGBEE2MQTT[property] ?? {};
  const capitals = property === "state" ? wordsOf(spec, property).map((word) => [word, word.toUpperCase()]) : [];
  return {
    ...usual,
    command_topic: spec.mqtt.command_topic ?? deviceTopic(spec, "/set"),
    state_topic: spec.mqtt.state_topic ?? deviceTopic(spec),
    // A topic that belongs to one property carries its bare value.
    payload: own.command_topic && !own.key ? "{value}" : undefined,
    ...own,
    values: { ...Object.fromEntries(capitals), ...own.values },
    defaultKey: property === "mode" && spec.type === "climate" ? "system_mode" : key,
  };
}

/** Properties that share a topic go out as one JSON object, so that the device takes them together. */
export function messagesFor(spec: Spec, writes: Values): Message[] {
  const messages: Message[] = [];
  const objects = new Map<string, Record<string, Raw>>();
  for (const [property, value] of Object.entries(writes) as [Property, Value][]) {
    const binding = bindingOf(spec, property);
    const { command_topic: topic = "", payload, key = binding.defaultKey } = binding;
    const raw = encode(property, value, binding);
    if (payload) messages.push({ topic, payload: payload.replaceAll("{value}", () => String(raw)) });
    else objects.set(topic, { ...objects.get(topic), [key]: raw });
  }
  return [...[...objects].map(([topic, object]) => ({ topic, payload: JSON.stringify(object) })), ...messages];
}

/** Zigbee2MQTT does not retain states, but sends one when asked. */
export function stateRequest(spec: Spec): Message | undefined {
  const topic = deviceTopic(spec, "/get");
  const { key, defaultKey } = bindingOf(spec, knownProperties(spec)[0] ?? "state");
  return topic ? { topic, payload: JSON.stringify({ [key ?? defaultKey]: "" }) } : undefined;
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
export function readingsIn(spec: Spec, { topic, payload }: Message): Values {
  const content = parsed(payload);
  const readings: Values = {};
  for (const property of knownProperties(spec)) {
    const binding = bindingOf(spec, property);
    if (binding.state_topic !== topic) continue;
    const mayBeBare = property === "state" || spec.mqtt.properties[property]?.state_topic !== undefined;
    const path = (binding.key ?? binding.defaultKey).split(".");
    const inside = path.reduce((held, key) => (isObject(held) ? held[key] : undefined), content);
    const raw = !isObject(content) && mayBeBare ? content : inside;
    if (raw !== undefined) readings[property] = decode(raw, wordsOf(spec, property), binding);
  }
  return readings;
}
