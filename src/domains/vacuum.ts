import { attributeChoice } from "./abilities.ts";
import { declareDomain } from "./declare.ts";

const FEATURE = { PAUSE: 4, STOP: 8, RETURN_HOME: 16, FAN_SPEED: 32, START: 8192 };

export const vacuum = declareDomain({
  id: "vacuum",
  kinds: ["vacuum"],
  attributes: ["fan_speed", "fan_speed_list"],
  impliedBy: ["dock"],
  returnTo: { cleaning: "start", paused: "pause", idle: "stop", docked: "dock", returning: "dock" },
  verbs: {
    start: { needs: FEATURE.START, service: "start", effect: { state: "cleaning" } },
    pause: { needs: FEATURE.PAUSE, service: "pause", effect: { state: "paused" } },
    stop: { needs: FEATURE.STOP, service: "stop", effect: { state: "idle", passing: ["returning", "docked"] } },
    dock: {
      needs: FEATURE.RETURN_HOME,
      service: "return_to_base",
      effect: { state: "docked", passing: ["returning"] },
    },
  },
  choices: { fan_mode: attributeChoice(FEATURE.FAN_SPEED, "set_fan_speed", "fan_speed", "fan_speed_list") },
});
