import type { ListVerb, Verb } from "../../core/action.ts";
import type { Wish } from "../../core/candidate.ts";
import type { Deed } from "../../core/reply.ts";
import { spokenValue } from "../../core/replying/deeds.ts";
import { MAX_LISTED, MAX_NAMED } from "../../core/replying/wording.ts";
import { capitalised, inPlace, the, wording } from "./wording.ts";

/** The plain form and the reported form of a verb, and what follows it. */
type Clause = readonly [plain: string, reported: string, rest: string];

// What takes a while is reported as under way: the device has only accepted the call.
const VERBS: Record<Verb, readonly [plain: string, reported: string, after?: string]> = {
  turn_on: ["turn on", "turned on"],
  turn_off: ["turn off", "turned off"],
  open: ["open", "opening"],
  close: ["close", "closing"],
  stop: ["stop", "stopped"],
  lock: ["lock", "locked"],
  unlock: ["unlock", "unlocked"],
  play: ["resume", "resumed"],
  pause: ["pause", "paused"],
  next: ["skip to the next track on", "skipped to the next track on"],
  previous: ["go back a track on", "went back a track on"],
  mute: ["mute", "muted"],
  unmute: ["unmute", "unmuted"],
  start: ["start", "started"],
  dock: ["send", "sending", " back to base"],
  run: ["run", "ran"],
  disarm: ["disarm", "disarmed"],
};

const LIST_VERBS: Record<ListVerb, readonly [plain: string, reported: string, preposition: string]> = {
  add_item: ["add", "added", "to"],
  complete_item: ["tick off", "ticked off", "on"],
  remove_item: ["remove", "removed", "from"],
};

export const namesOf = (names: readonly string[]): string => wording.list(names.map(the), MAX_NAMED);

function devicesOf({ names, kind, place }: Deed): string {
  if (names.length > MAX_NAMED) return `${wording.count(names.length, kind)}${place ? ` ${inPlace(place)}` : ""}`;
  return kind === "scene" || kind === "script" ? wording.list(names) : namesOf(names);
}

function clauseOf(deed: Deed): Clause {
  const { action, unit, kind } = deed;
  const devices = devicesOf(deed);
  switch (action.type) {
    case "set": {
      const quantity = wording.quantity(action.quantity);
      if (deed.varied) return ["adjust", "adjusted", `the ${quantity} of ${devices}`];
      const what = action.quantity === "volume" || action.quantity === "humidity" ? `the ${quantity} on ` : "";
      return ["set", "set", `${what}${devices} to ${wording.amount(spokenValue(action), unit)}`];
    }
    case "set_range":
      return [
        "set",
        "set",
        `${devices} to between ${wording.amount(action.low)} and ${wording.amount(action.high, unit)}`,
      ];
    case "choose": {
      const option = wording.option(action.option);
      if (action.choice === "arm") return ["arm", "arming", `${devices} in ${option} mode`];
      if (action.choice === "source") return ["switch", "switched", `${devices} to ${option}`];
      return ["set", "set", `${action.choice === "fan_mode" ? "the fan speed on " : ""}${devices} to ${option}`];
    }
    case "perform":
      return ["use", "used", devices];
    case "intent":
      return action.custom ? ["run", "ran", wording.list(deed.names)] : ["pass", "passed", "that on to Home Assistant"];
    case "add_item":
    case "complete_item":
    case "remove_item": {
      const [plain, reported, preposition] = LIST_VERBS[action.type];
      return [plain, reported, `${wording.list(deed.items ?? [action.item], MAX_LISTED)} ${preposition} ${devices}`];
    }
    default: {
      if (action.type === "run" && kind === "scene") return ["activate", "activated", devices];
      if (action.type === "run" && kind === "button") return ["press", "pressed", devices];
      const [plain, reported, after = ""] = VERBS[action.type];
      return [plain, reported, devices + after];
    }
  }
}

/** "turn on the Desk Lamp and close the Blind". */
export function toDo(deeds: readonly Deed[]): string {
  return wording.list(deeds.map(clauseOf).map(([plain, , rest]) => `${plain} ${rest}`));
}

/** "Turned on the Desk Lamp. Closing the Blind." */
export function reported(deeds: readonly Deed[]): string {
  return deeds
    .map(clauseOf)
    .map(([, done, rest]) => `${capitalised(done)} ${rest}.`)
    .join(" ");
}

const ONGOING: Readonly<Record<string, string>> = {
  lock: "locking",
  unlock: "unlocking",
  disarm: "disarming",
  set: "setting",
};

/** "Locking the Front Door." */
export function underWay(deeds: readonly Deed[]): string {
  return deeds
    .map(clauseOf)
    .map(([plain, done, rest]) => `${capitalised(ONGOING[plain] ?? done)} ${rest}.`)
    .join(" ");
}

/** What was asked of devices that cannot do it. */
export function wished(wish: Wish, names: readonly string[]): string {
  const devices = namesOf(names);
  switch (wish.type) {
    case "toggle":
    case "arm":
      return `${wish.type} ${devices}`;
    case "set":
    case "step":
      return wish.quantity
        ? `change the ${wording.quantity(wish.quantity)} of ${devices}`
        : `adjust ${devices} that way`;
    case "set_range":
      return `set a temperature range on ${devices}`;
    case "choose":
      return `set ${devices} to ${wording.option(wish.option)}`;
    case "on_or_open":
      return wished({ type: "turn_on" }, names);
    case "off_or_close":
      return wished({ type: "turn_off" }, names);
    default:
      return toDo([{ names, action: "item" in wish || "task" in wish ? wish : { type: wish.type } }]);
  }
}
