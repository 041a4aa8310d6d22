import { TEMPERATURE_ATTRIBUTES, targetTemperature } from "./abilities.ts";
import { declareDomain } from "./declare.ts";
import { operatingModes } from "./operating-modes.ts";

const FEATURE = { TARGET_TEMPERATURE: 1, OPERATION_MODE: 2, ON_OFF: 8 };

const { returnTo, verbs, mode } = operatingModes({
  list: "operation_list",
  service: "set_operation_mode",
  field: "operation_mode",
  features: { on: FEATURE.ON_OFF, off: FEATURE.ON_OFF, mode: FEATURE.OPERATION_MODE },
});

export const waterHeater = declareDomain({
  id: "water_heater",
  kinds: ["water_heater"],
  attributes: [...TEMPERATURE_ATTRIBUTES, "operation_list"],
  returnTo,
  verbs,
  quantities: {
    temperature: { ...targetTemperature({ "°C": [43, 60], "°F": [110, 140] }), needs: FEATURE.TARGET_TEMPERATURE },
  },
  choices: { mode },
});
