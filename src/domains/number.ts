import type { Device } from "../core/home.ts";
import { numberIn } from "./attributes.ts";
import { declareDomain } from "./declare.ts";

function currentOf({ state }: Device): number | undefined {
  const value = Number.parseFloat(state);
  return Number.isFinite(value) ? value : undefined;
}

export const numbers = ["number", "input_number"].map((id) =>
  declareDomain({
    id,
    attributes: ["min", "max", "step", "unit_of_measurement"],
    returnTo(before) {
      const value = currentOf(before);
      return value === undefined ? undefined : { type: "set", quantity: "value", value };
    },
    quantities: {
      value: {
        service: "set_value",
        scale: (device) => ({
          min: numberIn(device, "min") ?? 0,
          max: numberIn(device, "max") ?? 100,
          step: numberIn(device, "step") || 1,
          units: ["percent", "degrees", "°C", "°F", "level"],
          usualStep: 0,
          current: currentOf(device),
        }),
        data: (value) => ({ value }),
        // Some integrations write a whole number as 5 and others as 5.0.
        effect: (value) => ({ state: String(value), passing: Number.isInteger(value) ? [value.toFixed(1)] : [] }),
      },
    },
  }),
);
