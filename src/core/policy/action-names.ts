import type { Action } from "../action.ts";
import type { Domain } from "../domain.ts";
import type { Device } from "../home.ts";
import type { ActionName } from "./policy.ts";

const POWER: readonly ActionName[] = ["turn_on", "turn_off"];
const TRAVEL: readonly ActionName[] = ["open", "close"];
const SET: readonly ActionName[] = ["set"];
const RUN: readonly ActionName[] = ["run"];

const ENDS = new Map<string, readonly ActionName[]>([
  ["lock", ["unlock", "lock"]],
  ["alarm_control_panel", ["disarm", "arm"]],
  ["cover", TRAVEL],
  ["valve", TRAVEL],
  ["select", SET],
  ["input_select", SET],
  ["number", SET],
  ["input_number", SET],
  ["button", RUN],
  ["input_button", RUN],
  ["script", RUN],
  ["scene", RUN],
]);

/** Everything that might be done to a device when the action is not known, as in a scene. */
export function possibleActions(domain: string): readonly ActionName[] {
  return ENDS.get(domain) ?? POWER;
}

/** Every name that an action goes by, so that a rule on `open` cannot be passed by setting a position. */
export function namesOf(action: Action, device: Device, domain: Domain): ActionName[] {
  const names = ownNames(action, domain);
  const ends = possibleActions(domain.id);
  if (ends === TRAVEL) {
    if (action.type === "stop") return names;
    const closes = domain.isSafeDirection(action, device);
    return [...names, ...(closes ? (["close", "turn_off"] as const) : (["open", "turn_on"] as const))];
  }
  if (ends === RUN) return [...names, "run", "turn_on"];
  if (ends !== POWER || action.type === "turn_on" || action.type === "turn_off") return names;

  const service = domain.call(action, device)?.service;
  const { state } = domain.effect(action, device);
  const isZero = action.type === "set" && action.value === 0 && ["brightness", "speed"].includes(action.quantity);
  if (service === "turn_off" || state === "off" || isZero) return [...names, "turn_off"];
  const wakes = service === "turn_on" || state === "on" || (state !== undefined && device.state === "off");
  return wakes ? [...names, "turn_on"] : names;
}

function ownNames(action: Action, domain: Domain): ActionName[] {
  switch (action.type) {
    case "set":
      return ["set", action.quantity];
    case "set_range":
      return ["set", "temperature"];
    case "choose":
      return ["set", action.choice];
    case "perform":
      return [action.task, ...(domain.tasks.get(action.task)?.alsoCalled ?? [])];
    case "intent":
      return ["run"];
    default:
      return [action.type];
  }
}

/** The ways in which a member may be moved when its scene or group is. Each is judged by itself. */
export function memberActions(
  holderDomain: string,
  memberDomain: string,
  names: readonly ActionName[],
): (readonly ActionName[])[] {
  const ends = possibleActions(memberDomain);
  const each = ends.map((name) => [name]);
  if (holderDomain === "scene") return each;
  if (holderDomain === memberDomain || ends === POWER) return [names];
  if (ends === TRAVEL) return [names.includes("turn_off") || names.includes("close") ? ["close"] : ["open"]];
  return each;
}
