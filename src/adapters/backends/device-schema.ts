import * as z from "zod/mini";
import { CAPABILITIES, DEVICE_TYPES, PROPERTIES, type TypeName } from "./device-types.ts";

export const BACKENDS = ["mqtt", "matter", "miot"] as const;
export type BackendName = (typeof BACKENDS)[number];

export const MAX_DEVICES = 500;

const text = z.string().check(z.trim(), z.minLength(1), z.maxLength(200));
const word = z.string().check(z.toLowerCase());
const oneOf = <const Words extends readonly string[]>(words: Words) => z.pipe(word, z.enum(words));
const listOf = <Item extends z.core.SomeType>(item: Item) => z._default(z.array(item), []);
const whole = (min: number, max: number) => z.int().check(z.gte(min), z.lte(max));

const raw = z.union([z.string(), z.number(), z.boolean()], "Expected a text, a number, true or false");
export type Raw = z.infer<typeof raw>;

/** How a property's values are written on the wire. */
const coding = {
  values: z.optional(z.record(z.string(), raw)),
  reports: z.optional(z.record(z.string(), z.union([raw, z.array(raw)]))),
  scale: z.optional(z.tuple([z.number(), z.number()]).check(z.refine(([a, b]) => a !== b, "The two ends must differ"))),
  unit: z.optional(oneOf(["kelvin", "mired"])),
};
export type Coding = z.infer<z.ZodMiniObject<typeof coding>>;

const topic = text.check(z.regex(/^[^+#\p{Cc}]+$/u, "A topic cannot hold + or #"));
const topics = { command_topic: z.optional(topic), state_topic: z.optional(topic) };

const mqttProperty = z.strictObject({
  ...coding,
  ...topics,
  key: z.optional(text),
  payload: z.optional(z.string().check(z.includes("{value}", "The payload must hold {value}"))),
});

const mqtt = z.strictObject({
  device: z.optional(topic),
  base_topic: z._default(topic, "zigbee2mqtt"),
  ...topics,
  availability_topic: z.optional(topic),
  offline: z._default(text, "offline"),
  properties: z._default(z.partialRecord(z.enum(PROPERTIES), mqttProperty), {}),
});

const matter = z.strictObject({ node: whole(1, Number.MAX_SAFE_INTEGER), endpoint: z._default(whole(1, 65_534), 1) });

const iid = whole(1, 65_535);
const miot = z.strictObject({
  host: text.check(z.regex(/^[a-z\d][a-z\d.-]*$/i, "Expected an IPv4 address or a host name")),
  port: z._default(iid, 54_321),
  token: z.string().check(z.regex(/^[\da-f]{32}$/i, "Expected 32 hexadecimal digits")),
  properties: z._default(z.partialRecord(z.enum(PROPERTIES), z.strictObject({ siid: iid, piid: iid, ...coding })), {}),
  actions: z._default(z.record(z.string(), z.strictObject({ siid: iid, aiid: iid, in: listOf(raw) })), {}),
});

const range = z
  .strictObject({ min: z.number(), max: z.number(), step: z.optional(z.number().check(z.positive())) })
  .check(z.refine(({ min, max }) => min < max, "min must be below max"));

const device = z.strictObject({
  name: text,
  id: z.optional(word.check(z.regex(/^[a-z\d_]+$/, "Expected letters, digits and underscores"))),
  aliases: listOf(text),
  room: z.optional(text),
  type: oneOf(Object.keys(DEVICE_TYPES) as TypeName[]),
  class: z.optional(word),
  capabilities: listOf(oneOf(CAPABILITIES)),
  ranges: z._default(z.partialRecord(z.enum(["color_temperature", "temperature", "humidity"]), range), {}),
  modes: listOf(text.check(z.toLowerCase())),
  speeds: z.optional(whole(1, 100)),
  mqtt: z.optional(mqtt),
  matter: z.optional(matter),
  miot: z.optional(miot),
});
export type DeviceSpec = z.infer<typeof device>;

export const deviceFileSchema = z.strictObject({
  version: z._default(z.literal(1, "This Bridle reads version 1"), 1),
  temperature_unit: z.optional(z.enum(["°C", "°F"])),
  devices: listOf(device).check(z.maxLength(MAX_DEVICES)),
});
export type DeviceFile = z.infer<typeof deviceFileSchema>;

/** A device whose address is that backend's. */
export type SpecOf<Name extends BackendName> = DeviceSpec & Required<Pick<DeviceSpec, Name>>;

const slugOf = (words: string): string =>
  (
    words
      .normalize("NFKC")
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  ).join("_");

/** The prefix keeps it apart from Home Assistant's own entities. */
export function entityIdOf({ type, id, room = "", name }: DeviceSpec): string {
  return `${type}.direct_${id ?? slugOf(`${room} ${name}`)}`;
}
