import type { Effect, Options } from "../core/domain.ts";
import type { Device } from "../core/home.ts";
import {
  attributeChoice,
  HUMIDITY_ATTRIBUTES,
  TEMPERATURE_ATTRIBUTES,
  targetHumidity,
  targetTemperature,
  temperatureLimits,
  type UsualLimits,
} from "./abilities.ts";
import { hasFeature, numberIn, optionsIn } from "./attributes.ts";
import { declareDomain } from "./declare.ts";
import { operatingModes } from "./operating-modes.ts";

const FEATURE = {
  TARGET_TEMPERATURE: 1,
  TARGET_TEMPERATURE_RANGE: 2,
  TARGET_HUMIDITY: 4,
  FAN_MODE: 8,
  PRESET_MODE: 16,
  SWING_MODE: 32,
  TURN_OFF: 128,
  TURN_ON: 256,
};

const USUAL: UsualLimits = { "°C": [7, 35], "°F": [45, 95] };

/** A thermostat that has both a setpoint and a range uses one at a time, by its mode. */
function usesRange(device: Device): boolean {
  if (!hasFeature(device, FEATURE.TARGET_TEMPERATURE_RANGE)) return false;
  if (!hasFeature(device, FEATURE.TARGET_TEMPERATURE) || device.state === "heat_cool") return true;
  return numberIn(device, "temperature") === undefined && numberIn(device, "target_temp_low") !== undefined;
}

/** Integrations name their modes as they like. Plain "on" keeps the one that is swinging, or else is up and down. */
function swingModes(device: Device): Options {
  const { options, current } = optionsIn(device, "swing_modes", device.attributes.swing_mode);
  const first = (...names: RegExp[]): string | undefined =>
    names.flatMap((name) => options.find((option) => name.test(option)) ?? [])[0];
  const swinging = [/^(swing_?)?on$/i, /vertical$|^up.?down$/i, /^(both|3d|all|auto)$|full$/i, /horizontal$/i];
  const on = current && swinging.some((name) => name.test(current)) ? current : first(...swinging);
  const standIns = { on, off: first(/off$/i, /^(stop|stopped|fixed|none)$/i), both: first(/^(both|3d|all)$/i) };
  return {
    options,
    current,
    onlyByName: true,
    standIns: { ...standIns, vertical: first(/^(swing_)?vertical$/i, /^up.?down$/i, /^on$/i) },
  };
}

const { returnTo, verbs, mode } = operatingModes({
  list: "hvac_modes",
  service: "set_hvac_mode",
  field: "hvac_mode",
  features: { on: FEATURE.TURN_ON, off: FEATURE.TURN_OFF },
});

export const climate = declareDomain({
  id: "climate",
  kinds: ["climate"],
  attributes: [
    ...TEMPERATURE_ATTRIBUTES,
    ...HUMIDITY_ATTRIBUTES,
    "target_temp_low",
    "target_temp_high",
    "hvac_modes",
    "hvac_action",
    "fan_mode",
    "fan_modes",
    "preset_mode",
    "preset_modes",
    "swing_mode",
    "swing_modes",
  ],
  impliedBy: ["temperature", "set_range", "mode", "fan_mode", "preset"],
  alsoImpliedBy: ["speed", "swing"],
  returnTo,
  verbs,
  quantities: {
    temperature: {
      ...targetTemperature(USUAL),
      needs: (device) => hasFeature(device, FEATURE.TARGET_TEMPERATURE) && !usesRange(device),
    },
    humidity: { ...targetHumidity(30, 99), needs: FEATURE.TARGET_HUMIDITY },
  },
  range: {
    needs: usesRange,
    service: "set_temperature",
    scale: (device) => ({
      ...temperatureLimits(device, USUAL),
      low: numberIn(device, "target_temp_low"),
      high: numberIn(device, "target_temp_high"),
    }),
    data: ({ low, high }) => ({ target_temp_low: low, target_temp_high: high }),
    effect: ({ low, high }): Effect => ({ attributes: { target_temp_low: low, target_temp_high: high } }),
  },
  choices: {
    mode,
    preset: attributeChoice(FEATURE.PRESET_MODE, "set_preset_mode", "preset_mode", "preset_modes"),
    fan_mode: attributeChoice(FEATURE.FAN_MODE, "set_fan_mode", "fan_mode", "fan_modes"),
    swing: {
      ...attributeChoice(FEATURE.SWING_MODE, "set_swing_mode", "swing_mode", "swing_modes"),
      options: swingModes,
    },
  },
});
