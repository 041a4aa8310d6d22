/** What a device can have besides its state. Percent, except temperatures in °C and colour temperature in kelvin. */
export const CAPABILITIES = [
  "power",
  "brightness",
  "color_temperature",
  "position",
  "speed",
  "temperature",
  "temperature_range",
  "humidity",
] as const;
export type Capability = (typeof CAPABILITIES)[number];

/** What is written to a device and read from it. `state` and `mode` hold words; the rest hold numbers. */
export const PROPERTIES = [
  "state",
  "mode",
  "brightness",
  "color_temperature",
  "position",
  "speed",
  "temperature",
  "temperature_low",
  "temperature_high",
  "humidity",
  "current_temperature",
  "current_humidity",
] as const;
export type Property = (typeof PROPERTIES)[number];

export type Value = string | number;
export type Values = Partial<Record<Property, Value>>;

export const CLIMATE_MODES = ["off", "heat", "cool", "heat_cool", "auto", "dry", "fan_only"] as const;

interface DeviceType {
  /** The words of its `state` property, each with the state that it stands for. */
  readonly words: Readonly<Record<string, string>>;
  /** Home Assistant's feature bits that it always has. */
  readonly features: number;
  /** The capabilities that it may declare, each with the bits that it adds. */
  readonly capabilities: Partial<Record<Capability, number>>;
  /** The bits that `modes` adds. Absent: it has no modes. */
  readonly modes?: number;
  readonly classes?: readonly string[];
  /** Properties that are only read. */
  readonly sensors?: readonly Property[];
}

const POWER = { on: "on", off: "off" };

const TYPES = {
  light: { words: POWER, features: 0, capabilities: { brightness: 0, color_temperature: 0 } },
  switch: { words: POWER, features: 0, capabilities: {} },
  fan: { words: POWER, features: 16 | 32, capabilities: { speed: 1 }, modes: 8 },
  cover: {
    words: { open: "open", close: "closed", stop: "open" },
    features: 1 | 2 | 8,
    capabilities: { position: 4 },
    classes: ["awning", "blind", "curtain", "door", "garage", "gate", "shade", "shutter", "window"],
  },
  lock: { words: { lock: "locked", unlock: "unlocked" }, features: 0, capabilities: {} },
  climate: {
    words: POWER,
    features: 0,
    capabilities: { power: 128 | 256, temperature: 1, temperature_range: 2 },
    modes: 0,
    sensors: ["current_temperature", "current_humidity"],
  },
  humidifier: {
    words: POWER,
    features: 0,
    capabilities: { humidity: 0 },
    modes: 1,
    classes: ["humidifier", "dehumidifier"],
    sensors: ["current_humidity"],
  },
  vacuum: { words: { start: "cleaning", stop: "idle", dock: "docked" }, features: 8192 | 8 | 16, capabilities: {} },
} satisfies Record<string, DeviceType>;

export type TypeName = keyof typeof TYPES;

/** Each is named for its Home Assistant domain, which is how a direct device gets that domain's words and policy. */
export const DEVICE_TYPES: Readonly<Record<TypeName, DeviceType>> = TYPES;

interface Shape {
  readonly type: TypeName;
  readonly capabilities: readonly Capability[];
  readonly modes: readonly string[];
}

/** The properties that commands write. A thermostat with no power switch of its own is off by its mode. */
export function writtenProperties({ type, capabilities, modes }: Shape): Property[] {
  const numbers = capabilities.flatMap((capability): Property[] => {
    if (capability === "temperature_range") return ["temperature_low", "temperature_high"];
    return capability === "power" ? [] : [capability];
  });
  const hasState = type !== "climate" || capabilities.includes("power");
  return [...(hasState ? ["state" as const] : []), ...(modes.length > 0 ? ["mode" as const] : []), ...numbers];
}

export function knownProperties(shape: Shape): Property[] {
  return [...writtenProperties(shape), ...(DEVICE_TYPES[shape.type].sensors ?? [])];
}

/** The words that a property takes; none for one that holds a number. */
export function wordsOf(shape: Shape, property: Property): readonly string[] {
  if (property === "state") return Object.keys(DEVICE_TYPES[shape.type].words);
  return property === "mode" ? shape.modes : [];
}
