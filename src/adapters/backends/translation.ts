import type { ServiceCall } from "../../core/domain.ts";
import type { EntityState, TemperatureUnit } from "../../core/home.ts";
import type { JsonObject } from "../../core/json.ts";
import { celsiusOf, fahrenheitOf } from "../../core/units.ts";
import type { DeviceSpec } from "./device-schema.ts";
import { DEVICE_TYPES, type Property, type Value, type Values, wordsOf, writtenProperties } from "./device-types.ts";

// The core knows devices only in Home Assistant's terms. This file turns its calls into a device's properties, and back.

/** The word that each service writes to `state`. */
const STATE_WORDS: Readonly<Record<string, string>> = {
  turn_on: "on",
  turn_off: "off",
  open_cover: "open",
  close_cover: "close",
  stop_cover: "stop",
  lock: "lock",
  unlock: "unlock",
  start: "start",
  stop: "stop",
  return_to_base: "dock",
};

/** The property that each field of a call writes. */
const FIELDS: Readonly<Record<string, Property>> = {
  brightness_pct: "brightness",
  color_temp_kelvin: "color_temperature",
  position: "position",
  percentage: "speed",
  temperature: "temperature",
  target_temp_low: "temperature_low",
  target_temp_high: "temperature_high",
  humidity: "humidity",
  hvac_mode: "mode",
  preset_mode: "mode",
  mode: "mode",
};

const USUAL_CELSIUS = { min: 7, max: 35, step: 0.5 };

const toStep = (value: number, step: number): number => Number((Math.round(value / step) * step).toFixed(2));

export function writesFor(spec: DeviceSpec, { service, data }: ServiceCall, unit: TemperatureUnit): Values | undefined {
  const writes: Values = service in STATE_WORDS ? { state: STATE_WORDS[service] } : {};
  const step = spec.ranges.temperature?.step ?? USUAL_CELSIUS.step;
  for (const [field, value] of Object.entries(data)) {
    const property = FIELDS[field];
    if (!property || (typeof value !== "string" && typeof value !== "number")) return undefined;
    const inFahrenheit = unit === "°F" && property.startsWith("temperature") && typeof value === "number";
    writes[property] = inFahrenheit ? toStep(celsiusOf(value), step) : value;
  }
  const whole = withPower(spec, writes);
  const written = writtenProperties(spec);
  // Only numbers and the file's own words ever reach a payload.
  const fits = ([property, value]: [Property, Value]): boolean => {
    const words = wordsOf(spec, property);
    return written.includes(property) && (typeof value === "string" ? words.includes(value) : words.length === 0);
  };
  const entries = Object.entries(whole) as [Property, Value][];
  return entries.length > 0 && entries.every(fits) ? whole : undefined;
}

/** In Home Assistant a speed or a mode also switches the device. On the wire, power is a property of its own. */
function withPower({ type, capabilities }: DeviceSpec, writes: Values): Values {
  const hasPower = type === "climate" && capabilities.includes("power");
  if (writes.speed === 0 || (hasPower && writes.mode === "off")) return { state: "off" };
  return writes.speed !== undefined || (hasPower && writes.mode !== undefined) ? { state: "on", ...writes } : writes;
}

/** With no readings the device is unavailable, and keeps the attributes that say what it can do. */
export function stateOf(spec: DeviceSpec, readings: Values | undefined, unit: TemperatureUnit): EntityState {
  const { features, capabilities, modes = 0 } = DEVICE_TYPES[spec.type];
  const base = features | (spec.modes.length > 0 ? modes : 0);
  const supported = spec.capabilities.reduce((bits, capability) => bits | (capabilities[capability] ?? 0), base);
  return {
    state: readings ? (plainState(spec, readings) ?? "unknown") : "unavailable",
    attributes: { supported_features: supported, ...attributesOf(spec, readings ?? {}, unit) },
  };
}

function plainState({ type }: DeviceSpec, { state, mode, position }: Values): string | undefined {
  if (typeof position === "number") return position > 0 ? "open" : "closed";
  if (type === "climate" && state !== "off") return mode?.toString();
  return state === undefined ? undefined : DEVICE_TYPES[type].words[state];
}

function attributesOf(spec: DeviceSpec, readings: Values, unit: TemperatureUnit): JsonObject {
  const { capabilities, ranges, modes } = spec;
  const read = (property: Property, convert: (value: number) => number = Math.round): number | undefined => {
    const value = readings[property];
    return typeof value === "number" ? convert(value) : undefined;
  };
  const degrees = (celsius: number): number =>
    unit === "°F" ? Math.round(fahrenheitOf(celsius)) : toStep(celsius, 0.1);
  switch (spec.type) {
    case "light": {
      const dimming = capabilities.includes("brightness") ? "brightness" : "onoff";
      return {
        supported_color_modes: [capabilities.includes("color_temperature") ? "color_temp" : dimming],
        brightness:
          readings.state === "on" ? read("brightness", (percent) => Math.round((percent * 255) / 100)) : undefined,
        color_temp_kelvin: read("color_temperature"),
        min_color_temp_kelvin: ranges.color_temperature?.min,
        max_color_temp_kelvin: ranges.color_temperature?.max,
      };
    }
    case "fan":
      return {
        percentage: read("speed"),
        percentage_step: 100 / (spec.speeds ?? 100),
        preset_modes: modes,
        preset_mode: readings.mode,
      };
    case "cover":
      return { current_position: read("position") };
    case "climate": {
      const { min, max, step = USUAL_CELSIUS.step } = ranges.temperature ?? USUAL_CELSIUS;
      const limits =
        unit === "°F"
          ? { min_temp: Math.ceil(fahrenheitOf(min)), max_temp: Math.floor(fahrenheitOf(max)), target_temp_step: 1 }
          : { min_temp: min, max_temp: max, target_temp_step: step };
      return {
        ...limits,
        hvac_modes: capabilities.includes("power") ? [...new Set(["off", ...modes])] : modes,
        temperature: read("temperature", degrees),
        target_temp_low: read("temperature_low", degrees),
        target_temp_high: read("temperature_high", degrees),
        current_temperature: read("current_temperature", degrees),
        current_humidity: read("current_humidity"),
      };
    }
    case "humidifier":
      return {
        humidity: read("humidity"),
        current_humidity: read("current_humidity"),
        min_humidity: ranges.humidity?.min,
        max_humidity: ranges.humidity?.max,
        target_humidity_step: ranges.humidity?.step,
        available_modes: modes,
        mode: readings.mode,
      };
    default:
      return {};
  }
}
