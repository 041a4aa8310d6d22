import type { Device, Entity } from "../home.ts";
import { daySaid, momentSaid, zoneOf } from "../read/questions/periods.ts";
import type { Measure } from "../read/questions/question.ts";
import { instantIn } from "../time/calendar.ts";
import type { Turn } from "../turn.ts";
import { isReadable } from "./facts.ts";
import { optionSaid } from "./finding.ts";
import type { Value } from "./units.ts";

/** What a device reports of one measure: a number, a range or a word. With none of them, it reports nothing just now. */
export interface Measurement {
  readonly device: Device;
  /** Absent where the entity's state is the reading, and its name says of what. */
  readonly measure?: Measure;
  readonly setting?: boolean;
  readonly value?: Value;
  readonly upTo?: Value;
  readonly text?: string;
}

/** The device classes of the sensors that report each measure, then the units that tell one with no class. */
const SENSED: Partial<Record<Measure, readonly string[]>> = {
  temperature: ["temperature", "°C", "°F"],
  humidity: ["humidity"],
  battery: ["battery"],
  power: ["power", "W", "kW"],
  energy: ["energy", "kWh", "Wh"],
  voltage: ["voltage", "V"],
  carbon_dioxide: ["carbon_dioxide", "ppm"],
  particles: ["pm25", "pm10", "pm1"],
  air_quality: ["aqi", "pm25", "pm10", "carbon_dioxide", "volatile_organic_compounds"],
  illuminance: ["illuminance", "lx"],
  pressure: ["pressure", "atmospheric_pressure", "hPa", "bar"],
  wind: ["wind_speed"],
  uv: ["UV index"],
  noise: ["sound_pressure", "dB"],
  moisture: ["moisture"],
  duration: ["duration", "timestamp", "min", "h"],
  speed: ["speed", "data_rate"],
};
const DETECTED: Partial<Record<Measure, readonly string[]>> = {
  battery: ["battery"],
  motion: ["motion", "occupancy", "presence"],
  leak: ["moisture"],
  smoke: ["smoke"],
  gas: ["gas", "carbon_monoxide"],
};

/** The attributes that hold a measure: a weather entity's, with its unit or the attribute that names it, and a device's. */
const OF_WEATHER: Partial<Record<Measure, readonly [string, string]>> = {
  temperature: ["temperature", "temperature_unit"],
  humidity: ["humidity", "%"],
  pressure: ["pressure", "pressure_unit"],
  wind: ["wind_speed", "wind_speed_unit"],
  uv: ["uv_index", "uv_unit"],
};
const OF_DEVICES: Partial<Record<Measure, string>> = {
  temperature: "current_temperature",
  humidity: "current_humidity",
  battery: "battery_level",
};

/** What people also mean by a measure's word, where nothing reports the measure itself. */
export const AKIN: Partial<Record<Measure, Measure>> = {
  brightness: "illuminance",
  power: "energy",
  energy: "power",
  humidity: "moisture",
  moisture: "leak",
  leak: "moisture",
  volume: "noise",
  wind: "speed",
};

/** Whether a sensor's own state is this measure. */
export function senses({ entity: { domain, deviceClass }, attributes }: Device, measure: Measure): boolean {
  const marks = domain === "sensor" ? SENSED[measure] : domain === "binary_sensor" ? DETECTED[measure] : undefined;
  return marks?.includes(deviceClass ?? String(attributes.unit_of_measurement)) ?? false;
}

export function measureOf(device: Device): Measure | undefined {
  return (Object.keys({ ...SENSED, ...DETECTED }) as Measure[]).find((measure) => senses(device, measure));
}

export function isDetection(measure: Measure): boolean {
  return measure in DETECTED && measure !== "battery";
}

/** Undefined for a device that has no such measure. A setting stands in where it measures nothing. */
export function readingOf(device: Device, measure: Measure, setting: boolean, turn: Turn): Measurement | undefined {
  if (senses(device, measure)) return setting ? undefined : ownReading(device, turn);
  const measured = setting ? undefined : attributeOf(device, measure);
  return measured ? { device, measure, value: measured } : settingOf(device, measure, turn);
}

function attributeOf({ entity, attributes, temperatureUnit }: Device, measure: Measure): Value | undefined {
  const usual = measure === "temperature" ? temperatureUnit : undefined;
  const [name = "", unitName = "%"] = entity.domain === "weather" ? (OF_WEATHER[measure] ?? []) : [OF_DEVICES[measure]];
  const [value, unit] = [attributes[name], attributes[unitName]];
  if (typeof value !== "number") return undefined;
  return { value, unit: typeof unit === "string" ? unit : (usual ?? (unitName === "%" ? "%" : undefined)) };
}

function settingOf(device: Device, measure: Measure, turn: Turn): Measurement | undefined {
  const { quantities = {}, choices = {}, range } = turn.domains.get(device.entity.domain)?.capabilities(device) ?? {};
  const unit = measure === "temperature" ? device.temperatureUnit : measure === "color_temperature" ? "K" : "%";
  const setting = measure === "temperature" || measure === "humidity";
  const scale = Object.entries(quantities).find(([quantity]) => quantity === measure)?.[1];
  if (scale?.current !== undefined) {
    const value = measure === "speed" ? Math.round(scale.current) : scale.current;
    return { device, measure, setting, value: { value, unit } };
  }
  if (measure === "temperature" && range?.low !== undefined && range.high !== undefined) {
    return { device, measure, setting, value: { value: range.low, unit }, upTo: { value: range.high, unit } };
  }
  const { color, mode, preset, option, fan_mode, source } = choices;
  const offered: Partial<Record<Measure, typeof mode>> = {
    color,
    source,
    speed: fan_mode,
    mode: mode ?? preset ?? option,
  };
  const current = offered[measure]?.current;
  if (current) return { device, measure, text: optionSaid(current, turn) };
  return (scale ?? offered[measure]) ? { device, measure } : undefined;
}

/** The state of a sensor, a number or a select. */
export function ownReading(device: Device, turn: Turn): Measurement {
  const { state, attributes } = device;
  if (!isReadable(device) || device.entity.domain === "binary_sensor") return { device };
  const unit = typeof attributes.unit_of_measurement === "string" ? attributes.unit_of_measurement : undefined;
  if (state.trim() !== "" && Number.isFinite(Number(state))) return { device, value: { value: Number(state), unit } };
  const at = /^\d{4}-\d\d-\d\d/.test(state) ? instantIn(state, zoneOf(turn)) : Number.NaN;
  if (Number.isNaN(at)) return { device, text: optionSaid(state, turn) };
  return { device, text: state.includes(":") ? momentSaid(at, turn) : daySaid(at, turn) };
}

const MAIN: Readonly<Record<string, Measure>> = {
  light: "brightness",
  cover: "position",
  valve: "position",
  fan: "speed",
  climate: "temperature",
  water_heater: "temperature",
  humidifier: "humidity",
  media_player: "volume",
};

/** The measure that is meant when none is said. */
export function mainMeasure({ domain }: Entity): Measure | undefined {
  return MAIN[domain];
}
