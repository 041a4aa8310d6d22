import { attributeChoice, HUMIDITY_ATTRIBUTES, ON_OR_OFF, power, targetHumidity } from "./abilities.ts";
import { declareDomain } from "./declare.ts";

const FEATURE = { MODES: 1 };

export const humidifier = declareDomain({
  id: "humidifier",
  kinds: ({ deviceClass }) => [deviceClass === "dehumidifier" ? "dehumidifier" : "humidifier"],
  attributes: [...HUMIDITY_ATTRIBUTES, "mode", "available_modes"],
  impliedBy: ["humidity"],
  returnTo: ON_OR_OFF,
  verbs: power(),
  quantities: { humidity: targetHumidity(0, 100) },
  choices: { mode: attributeChoice(FEATURE.MODES, "set_mode", "mode", "available_modes") },
});
