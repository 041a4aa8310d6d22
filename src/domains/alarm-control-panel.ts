import type { Action } from "../core/action.ts";
import type { Device } from "../core/home.ts";
import { hasFeature } from "./attributes.ts";
import { declareDomain } from "./declare.ts";

/** Each way to arm, with its feature bit. */
const MODES = new Map([
  ["away", 2],
  ["home", 1],
  ["night", 4],
]);

const modeOf = ({ state }: Device): string | undefined => [...MODES.keys()].find((mode) => state === `armed_${mode}`);

function returnTo(before: Device): Action | undefined {
  const option = modeOf(before);
  if (option) return { type: "choose", choice: "arm", option };
  return before.state === "disarmed" ? { type: "disarm" } : undefined;
}

export const alarmControlPanel = declareDomain({
  id: "alarm_control_panel",
  kinds: ["alarm"],
  impliedBy: ["arm", "disarm"],
  returnTo,
  verbs: { disarm: { service: "alarm_disarm", effect: { state: "disarmed", passing: ["disarming"] } } },
  choices: {
    arm: {
      service: (mode) => (MODES.has(mode) ? `alarm_arm_${mode}` : undefined),
      options: (device) => ({
        options: [...MODES].filter(([, bit]) => hasFeature(device, bit)).map(([mode]) => mode),
        current: modeOf(device),
      }),
      effect: (mode) => ({ state: `armed_${mode}`, passing: ["arming"] }),
      safe: true,
    },
  },
});
