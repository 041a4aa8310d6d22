import type { Call } from "./home.ts";
import type { JsonObject } from "./json.ts";

export const VERBS = [
  "turn_on",
  "turn_off",
  "open",
  "close",
  "stop",
  "lock",
  "unlock",
  "play",
  "pause",
  "next",
  "previous",
  "mute",
  "unmute",
  "start",
  "dock",
  "run",
  "disarm",
] as const;
export type Verb = (typeof VERBS)[number];

/** A name that a domain declares. The core lists only those that it has rules about. */
type Declared = string & {};

/** Percent, except: `color_temperature` in kelvin, `temperature` in the home's unit, `value` in the entity's own. */
export type Quantity =
  | "brightness"
  | "color_temperature"
  | "position"
  | "speed"
  | "temperature"
  | "humidity"
  | "volume"
  | "value"
  | Declared;

/** `mode` is a climate's HVAC mode, a humidifier's mode or a water heater's operation mode. */
export type Choice = "color" | "mode" | "fan_mode" | "preset" | "source" | "option" | "arm" | Declared;

/** A task that a domain declares, such as `announce`. In a wish its values are spoken words; in an action they are settled. */
export interface Performance {
  readonly type: "perform";
  readonly task: string;
  readonly values: JsonObject;
}

/** The options of `color`. All are CSS colour names. */
export const COLORS = [
  "red",
  "orange",
  "yellow",
  "green",
  "cyan",
  "blue",
  "purple",
  "pink",
  "white",
  "magenta",
  "violet",
  "indigo",
  "turquoise",
  "teal",
  "gold",
  "lime",
  "brown",
  "lavender",
] as const;
export type Color = (typeof COLORS)[number];

export type ListVerb = "add_item" | "complete_item" | "remove_item";

/** One absolute thing to do to one device. Relative steps and spoken units are gone by now. */
export type Action =
  | { readonly type: Verb }
  | { readonly type: "set"; readonly quantity: Quantity; readonly value: number }
  | { readonly type: "set_range"; readonly low: number; readonly high: number }
  | { readonly type: "choose"; readonly choice: Choice; readonly option: string }
  | { readonly type: ListVerb; readonly item: string }
  | Performance
  /** One of Home Assistant's own intent handlers: a timer, the time, a broadcast, music search, a custom intent. */
  | {
      readonly type: "intent";
      readonly name: string;
      readonly slots: JsonObject;
      readonly custom: boolean;
      /** The key of its response template, and the language to fill it in. */
      readonly response?: string;
      readonly language?: string;
      readonly conduct?: Conduct;
    };

/** What may come of running a household's own intent. The gate judges all of it. */
export interface Conduct {
  readonly does?: readonly Call[];
  /** Commands in words that it might pass to another agent. */
  readonly holds?: readonly StoredCommand[];
  readonly onlySpeaks?: boolean;
}

export type { Command } from "./policy/command.ts";

/** A command as plain data: what is stored, shown and compared. Only a `Command` can be taken to the gate. */
export interface StoredCommand {
  /** For an `intent` action, which has no entity, its `intentId`. */
  readonly entityId: string;
  readonly action: Action;
  /** The device was swept up by a kind or a group, and not named. */
  readonly bulk?: boolean;
}

/** What stands for an intent where an entity's id would, in a command and in the owner's rules. */
export function intentId(name: string): string {
  return `intent.${name}`;
}

export function isIntentId(id: string): boolean {
  return id.startsWith(intentId(""));
}
