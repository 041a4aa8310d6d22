import { attributeChoice, fixedChoice, ON_OR_OFF, PERCENT, power, toggleChoice } from "./abilities.ts";
import { numberIn } from "./attributes.ts";
import { declareDomain } from "./declare.ts";

const FEATURE = { SET_SPEED: 1, OSCILLATE: 2, DIRECTION: 4, PRESET_MODE: 8, TURN_OFF: 16, TURN_ON: 32 };

// Home Assistant rounds a percentage up to the next level, so 66.7 must go out as 66 to mean level 2 of 3.
// The nudge keeps 3 × 33.33… at 100.
const whole = (percent: number): number => Math.floor(percent + 0.05);

export const fan = declareDomain({
  id: "fan",
  kinds: ["fan"],
  attributes: ["percentage", "percentage_step", "preset_mode", "preset_modes", "oscillating", "direction"],
  impliedBy: ["speed", "swing", "direction"],
  alsoImpliedBy: ["preset"],
  returnTo: ON_OR_OFF,
  verbs: power({ on: FEATURE.TURN_ON, off: FEATURE.TURN_OFF }),
  quantities: {
    speed: {
      needs: FEATURE.SET_SPEED,
      service: "set_percentage",
      scale: (device) => ({
        ...PERCENT,
        units: ["percent", "level"],
        step: numberIn(device, "percentage_step") || 1,
        current: device.state === "off" ? 0 : numberIn(device, "percentage"),
      }),
      data: (percent) => ({ percentage: whole(percent) }),
      effect: (percent) => ({ state: percent > 0 ? "on" : "off", attributes: { percentage: whole(percent) } }),
    },
  },
  choices: {
    preset: attributeChoice(FEATURE.PRESET_MODE, "set_preset_mode", "preset_mode", "preset_modes"),
    swing: toggleChoice(FEATURE.OSCILLATE, "oscillate", "oscillating"),
    direction: fixedChoice(FEATURE.DIRECTION, "set_direction", "direction", ["forward", "reverse"], (current) => ({
      opposite: current === "reverse" ? "forward" : "reverse",
    })),
  },
});
