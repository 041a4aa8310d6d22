import { type Action, COLORS } from "../core/action.ts";
import type { Device } from "../core/home.ts";
import { ON_OR_OFF, PERCENT, power } from "./abilities.ts";
import { numberIn, optionsIn, percentIn, textsIn } from "./attributes.ts";
import { colorNameOf, hueOf } from "./colors.ts";
import { declareDomain, task } from "./declare.ts";

const FEATURE = { EFFECT: 4 };
const NO_EFFECT = /^(off|none|no.effect|stop(.effect)?|solid)$/i;
const FLASH = 8;
const COLOR_MODES = ["hs", "xy", "rgb", "rgbw", "rgbww"];

function hasMode(...modes: string[]): (device: Device) => boolean {
  return (device) => textsIn(device, "supported_color_modes").some((mode) => modes.includes(mode));
}

function brightnessOf(device: Device): number | undefined {
  // A light that has come on and not yet said how bright it is counts as fully on.
  return device.state === "on" ? Math.max(1, percentIn(device, "brightness", 255) ?? 100) : undefined;
}

const kelvinOf = (device: Device): number | undefined => numberIn(device, "color_temp_kelvin");

// A light that shows white also reports the hue of that white.
const colorOf = (device: Device): string | undefined =>
  kelvinOf(device) === undefined ? colorNameOf(device.attributes.hs_color) : undefined;

/** A light shows a colour or a white, never both, so undoing either brings back whichever it showed. */
function earlierLook(_: unknown, before: Device): Action[] {
  if (before.state === "off") return [{ type: "turn_off" }];
  const [value, option] = [kelvinOf(before), colorOf(before)];
  if (value !== undefined) return [{ type: "set", quantity: "color_temperature", value }];
  return option ? [{ type: "choose", choice: "color", option }] : [];
}

export const light = declareDomain({
  id: "light",
  kinds: ["light"],
  attributes: [
    "supported_color_modes",
    "brightness",
    "hs_color",
    "color_temp_kelvin",
    "min_color_temp_kelvin",
    "max_color_temp_kelvin",
    "effect",
    "effect_list",
  ],
  impliedBy: ["brightness", "color_temperature", "color", "effect"],
  returnTo: ON_OR_OFF,
  verbs: power(),
  quantities: {
    brightness: {
      needs: hasMode("brightness", "color_temp", "white", ...COLOR_MODES),
      service: "turn_on",
      scale: (device) => ({ ...PERCENT, min: 1, current: brightnessOf(device) }),
      data: (percent) => ({ brightness_pct: percent }),
      effect: (percent) => ({ state: "on", attributes: { brightness: Math.round((percent * 255) / 100) } }),
    },
    color_temperature: {
      // Home Assistant mixes the white for a light that has only colours.
      needs: hasMode("color_temp", ...COLOR_MODES),
      service: "turn_on",
      scale: (device) => ({
        min: numberIn(device, "min_color_temp_kelvin") ?? 2000,
        max: numberIn(device, "max_color_temp_kelvin") ?? 6535,
        step: 1,
        units: ["kelvin", "degrees"],
        usualStep: 600,
        onlyByName: true,
        current: kelvinOf(device),
      }),
      data: (kelvin) => ({ color_temp_kelvin: kelvin }),
      effect: (kelvin, device) => ({
        state: "on",
        attributes: hasMode("color_temp")(device) ? { color_temp_kelvin: kelvin } : undefined,
      }),
      undo: earlierLook,
    },
  },
  tasks: {
    flash: task({ needs: FLASH, service: "turn_on", data: () => ({ flash: "long" }), alsoCalled: ["turn_on"] }),
  },
  choices: {
    color: {
      needs: hasMode(...COLOR_MODES),
      service: "turn_on",
      options: (device) => ({ options: COLORS, current: colorOf(device), onlyIfFound: true }),
      data: (color) => ({ color_name: color }),
      effect: (color) => ({ state: "on", attributes: { hs_color: hueOf(color), color_temp_kelvin: null } }),
      undo: earlierLook,
    },
    effect: {
      needs: FEATURE.EFFECT,
      service: "turn_on",
      options(device) {
        const effects = optionsIn(device, "effect_list", device.attributes.effect);
        const off = effects.options.find((effect) => NO_EFFECT.test(effect));
        return { ...effects, current: effects.current ?? off, onlyIfFound: true, standIns: { off } };
      },
      data: (effect) => ({ effect }),
      // A light that has been told to end its effect reports none, under whatever name.
      effect: (effect) => ({ state: "on", attributes: NO_EFFECT.test(effect) ? undefined : { effect } }),
    },
  },
});
