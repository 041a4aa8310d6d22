import type { Device, Entity } from "../home.ts";
import type { Aspect, Test } from "../read/questions/question.ts";

/** What is said of each aspect when it is true, and when it is false. */
const SIDES = {
  on: ["on", "off"],
  running: ["running", "not_running"],
  open: ["open", "closed"],
  locked: ["locked", "unlocked"],
  secure: ["secure", "not_secure"],
  playing: ["playing", "not_playing"],
  paused: ["paused", "not_paused"],
  muted: ["muted", "not_muted"],
  docked: ["docked", "not_docked"],
  armed: ["armed", "disarmed"],
  home: ["home", "away"],
  reachable: ["online", "offline"],
  low: ["low", "not_low"],
  charging: ["charging", "not_charging"],
  detected: ["detected", "clear"],
} as const satisfies Record<Aspect, readonly [string, string]>;

/** Home Assistant's states that have words of their own. */
const STATES = [
  "opening",
  "closing",
  "locking",
  "unlocking",
  "jammed",
  "idle",
  "standby",
  "cleaning",
  "mowing",
  "returning",
  "error",
  "arming",
  "triggered",
  "armed_home",
  "armed_away",
  "armed_night",
] as const;

export type Status = (typeof SIDES)[Aspect][number] | (typeof STATES)[number] | "wet" | "dry" | "motion";

const SAYABLE: readonly Status[] = [...Object.values(SIDES).flat(), ...STATES];
export const STATELESS = ["scene", "button", "input_button"];
export const LOW_BATTERY_PERCENT = 20;

/** What a binary sensor's "on" means, by device class. */
const BINARY: Readonly<Record<string, Aspect>> = {
  door: "open",
  garage_door: "open",
  window: "open",
  opening: "open",
  lock: "locked",
  battery: "low",
  battery_charging: "charging",
  connectivity: "reachable",
  motion: "detected",
  occupancy: "detected",
  presence: "detected",
  moisture: "detected",
  smoke: "detected",
  gas: "detected",
  carbon_monoxide: "detected",
  vibration: "detected",
  sound: "detected",
  problem: "detected",
  safety: "detected",
  tamper: "detected",
};
const SWITCHED = "light switch input_boolean fan humidifier climate water_heater siren camera script automation remote";

const WAYS_IN = ["door", "garage_door", "garage", "gate", "window", "lock"];

type Facts = Partial<Record<Aspect, boolean>>;

export function isReadable({ state }: Pick<Device, "state">): boolean {
  return state !== "unavailable" && state !== "unknown";
}

export function isPerson({ domain }: Entity): boolean {
  return domain === "person" || domain === "device_tracker";
}

/** Every aspect that a device has. Which they are does not depend on its being readable. */
function factsOf(device: Device): Facts {
  const facts = plainFactsOf(device);
  const isWayIn = "locked" in facts || ("open" in facts && WAYS_IN.includes(device.entity.deviceClass ?? ""));
  return isWayIn ? { ...facts, secure: facts.locked ?? !facts.open } : facts;
}

function plainFactsOf({ entity: { domain, deviceClass = "" }, state, attributes }: Device): Facts {
  const among = (...states: string[]): boolean => states.includes(state);
  if (SWITCHED.split(" ").includes(domain)) {
    const on = state !== "off";
    return { on, running: on && attributes.hvac_action !== "idle" };
  }
  switch (domain) {
    case "binary_sensor": {
      const aspect = Object.hasOwn(BINARY, deviceClass) ? BINARY[deviceClass] : undefined;
      // A lock's sensor is on when it is unlocked.
      return aspect
        ? { [aspect]: among(aspect === "locked" ? "off" : "on") }
        : { on: among("on"), running: among("on") };
    }
    case "sensor":
      return deviceClass === "battery" ? { low: Number(state) <= LOW_BATTERY_PERCENT } : {};
    case "cover":
      return { open: state !== "closed" };
    case "valve":
      return { open: state !== "closed", on: state !== "closed", running: state !== "closed" };
    case "lock":
      return { locked: among("locked") };
    case "media_player": {
      const playing = among("playing", "buffering");
      const on = !among("off", "standby");
      return { on, running: on, playing, paused: among("paused"), muted: attributes.is_volume_muted === true };
    }
    case "vacuum":
    case "lawn_mower": {
      const running = among("cleaning", "mowing", "returning");
      return { running, on: running, docked: among("docked"), paused: among("paused") };
    }
    case "alarm_control_panel": {
      const armed = state.startsWith("armed") || among("triggered", "pending");
      return { armed, on: armed, detected: among("triggered") };
    }
    case "person":
    case "device_tracker":
      return { home: among("home") };
    case "group":
      return among("on", "off") ? { on: among("on") } : {};
    default:
      return {};
  }
}

export function aspectOf(device: Device, { aspects }: Test): Aspect | undefined {
  const facts = factsOf(device);
  return aspects.find((aspect) => aspect in facts || aspect === "reachable");
}

/** Undefined for a device that has no such aspect, or that cannot be read. */
export function passes(device: Device, test: Test): boolean | undefined {
  const aspect = aspectOf(device, test);
  const fact = aspect && isReadable(device) ? factsOf(device)[aspect] : undefined;
  if (aspect === "reachable") return (fact ?? device.state !== "unavailable") === test.is;
  return fact === undefined ? undefined : fact === test.is;
}

export function sideOf(aspect: Aspect, side: boolean): Status {
  return SIDES[aspect][side ? 0 : 1];
}

/** The word for a device's state, as it bears on a test if there is one. Undefined for a value, such as a sensor's. */
export function statusOf(device: Device, test?: Test): Status | undefined {
  const { domain, deviceClass } = device.entity;
  const facts = factsOf(device);
  const aspect =
    (test && aspectOf(device, test)) ?? (domain === "sensor" ? undefined : (Object.keys(facts)[0] as Aspect));
  if (!aspect) return undefined;
  if (aspect === "secure") return statusOf(device);
  const side = passes(device, { aspects: [aspect], is: true }) === true;
  if (aspect === "detected" && deviceClass === "moisture") return side ? "wet" : "dry";
  if (aspect === "detected" && side && /motion|occupancy|presence/.test(deviceClass ?? "")) return "motion";
  const isPlain =
    ["muted", "reachable"].includes(aspect) ||
    ["binary_sensor", "camera", "climate", "water_heater"].includes(domain) ||
    (domain === "media_player" && test !== undefined && aspect === "on");
  const own = isPlain ? undefined : SAYABLE.find((status) => status === device.state);
  return own ?? sideOf(aspect, side);
}
