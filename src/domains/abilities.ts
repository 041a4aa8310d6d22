import type { Options, Scale } from "../core/domain.ts";
import type { Device } from "../core/home.ts";
import { numberIn, optionsIn } from "./attributes.ts";
import type { Ability, ChoiceAbility, QuantityAbility } from "./declare.ts";

// Abilities that several domains have.

export const PERCENT = { min: 0, max: 100, step: 1, units: ["percent"], usualStep: 20 } as const;

export const ON_OR_OFF = { on: "turn_on", off: "turn_off" } as const;

export function power(needs: { on?: number; off?: number } = {}): Record<"turn_on" | "turn_off", Ability> {
  return {
    turn_on: { needs: needs.on, service: "turn_on", effect: { state: "on" } },
    turn_off: { needs: needs.off, service: "turn_off", effect: { state: "off" } },
  };
}

/** A choice whose service takes it under the name of the attribute that shows it. */
export function attributeChoice(needs: number, service: string, attribute: string, list: string): ChoiceAbility {
  return {
    needs,
    service,
    options: (device) => optionsIn(device, list, device.attributes[attribute]),
    data: (option) => ({ [attribute]: option }),
    effect: (option) => ({ attributes: { [attribute]: option } }),
  };
}

/** A quantity whose service takes it under the name of the attribute that shows it. */
function setpoint(attribute: string, limits: (device: Device) => Scale): QuantityAbility {
  return {
    service: `set_${attribute}`,
    scale: (device) => ({ ...limits(device), current: numberIn(device, attribute) }),
    data: (value) => ({ [attribute]: value }),
    effect: (value) => ({ attributes: { [attribute]: value } }),
  };
}

export const HUMIDITY_ATTRIBUTES = [
  "humidity",
  "current_humidity",
  "min_humidity",
  "max_humidity",
  "target_humidity_step",
];

export function targetHumidity(min: number, max: number): QuantityAbility {
  return setpoint("humidity", (device) => ({
    min: numberIn(device, "min_humidity") ?? min,
    max: numberIn(device, "max_humidity") ?? max,
    step: numberIn(device, "target_humidity_step") || 1,
    units: ["percent"],
    usualStep: 5,
  }));
}

export const TEMPERATURE_ATTRIBUTES = [
  "temperature",
  "current_temperature",
  "min_temp",
  "max_temp",
  "target_temp_step",
];

/** Home Assistant's limits for an entity that states none. */
export type UsualLimits = Readonly<Record<Device["temperatureUnit"], readonly [min: number, max: number]>>;

export function temperatureLimits(device: Device, usual: UsualLimits): Scale {
  const [min, max] = usual[device.temperatureUnit];
  return {
    min: numberIn(device, "min_temp") ?? min,
    max: numberIn(device, "max_temp") ?? max,
    step: numberIn(device, "target_temp_step") || (device.temperatureUnit === "°C" ? 0.5 : 1),
    units: ["degrees", "°C", "°F"],
    usualStep: device.temperatureUnit === "°C" ? 1 : 2,
  };
}

export function targetTemperature(usual: UsualLimits): QuantityAbility {
  return setpoint("temperature", (device) => temperatureLimits(device, usual));
}

/** A choice of `on` and `off`, whose service takes a boolean under the name of the attribute that shows it. */
export function toggleChoice(needs: number, service: string, attribute: string): ChoiceAbility {
  return {
    needs,
    service,
    options: ({ attributes }) => ({
      options: ["on", "off"],
      current: typeof attributes[attribute] === "boolean" ? (attributes[attribute] ? "on" : "off") : undefined,
      onlyByName: true,
    }),
    data: (option) => ({ [attribute]: option === "on" }),
    effect: (option) => ({ attributes: { [attribute]: option === "on" } }),
  };
}

/** A choice whose options are the same on every device. */
export function fixedChoice(
  needs: number,
  service: string,
  attribute: string,
  options: readonly string[],
  standIns: (current: string | undefined) => Options["standIns"],
): ChoiceAbility {
  return {
    ...attributeChoice(needs, service, attribute, attribute),
    options({ attributes }) {
      const current = options.find((option) => option === attributes[attribute]);
      return { options, current, onlyByName: true, standIns: standIns(current) };
    },
  };
}
