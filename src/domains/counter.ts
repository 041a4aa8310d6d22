import type { Action } from "../core/action.ts";
import type { Device } from "../core/home.ts";
import { numberIn } from "./attributes.ts";
import { declareDomain, task } from "./declare.ts";

/** For a counter that states no limit. */
const LIMIT = 1_000_000_000;

const countOf = ({ state }: Device): number | undefined => (/^-?\d+$/.test(state) ? Number(state) : undefined);

function returnTo(before: Device): Action | undefined {
  const value = countOf(before);
  return value === undefined ? undefined : { type: "set", quantity: "value", value };
}

export const counter = declareDomain({
  id: "counter",
  standsBack: true,
  attributes: ["minimum", "maximum", "step", "initial"],
  returnTo,
  quantities: {
    value: {
      service: "set_value",
      scale: (device) => ({
        min: numberIn(device, "minimum") ?? -LIMIT,
        max: numberIn(device, "maximum") ?? LIMIT,
        step: 1,
        units: ["level"],
        usualStep: numberIn(device, "step") || 1,
        current: countOf(device),
      }),
      data: (value) => ({ value }),
      effect: (value) => ({ state: String(value) }),
    },
  },
  tasks: {
    reset: task({
      service: "reset",
      effect: (_, device) => ({ state: String(numberIn(device, "initial") ?? 0) }),
      alsoCalled: ["set", "value"],
    }),
  },
});
