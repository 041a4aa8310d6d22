import type { Action, Choice, ListVerb, Quantity, Verb } from "./action.ts";
import type { Unit } from "./candidate.ts";
import type { Device, Entity } from "./home.ts";
import type { JsonObject } from "./json.ts";
import type { Flow } from "./needs.ts";
import type { Reply } from "./reply.ts";
import type { Turn } from "./turn.ts";

/** What people call a device without naming it. Languages have words for kinds; domains say which kinds they are. */
export type Kind =
  | "light"
  | "plug"
  | "fan"
  | "cover"
  | "blind"
  | "curtain"
  | "shutter"
  | "awning"
  | "window"
  | "door"
  | "garage"
  | "gate"
  | "valve"
  | "lock"
  | "climate"
  | "humidifier"
  | "dehumidifier"
  | "water_heater"
  | "media"
  | "tv"
  | "speaker"
  | "vacuum"
  | "mower"
  | "scene"
  | "script"
  | "button"
  | "siren"
  | "camera"
  | "alarm"
  | "list"
  | "calendar"
  | "satellite"
  | "automation"
  | "timer"
  // No domain has these. A device is one by its name.
  | "lamp"
  | "air_conditioner"
  | "heater"
  | "purifier"
  | "sprinkler"
  | "coffee";

export interface Scale {
  readonly min: number;
  readonly max: number;
  /** The device's own resolution. For a fan, one level in percent. */
  readonly step: number;
  readonly current?: number;
  /** Those that it may be said in. */
  readonly units: readonly Unit[];
  /** How far "up" and "down" go. */
  readonly usualStep: number;
  /** A bare number is never about it. */
  readonly onlyByName?: boolean;
}

export interface Options {
  readonly options: readonly string[];
  readonly current?: string;
  /** Its options mean nothing unless the choice is named with them: "on", "all". */
  readonly onlyByName?: boolean;
  /** Words that are none of its options may mean anything, so they are no reason to list them. */
  readonly onlyIfFound?: boolean;
  /** The option that a general word stands for now: "on" for a unit that swings vertically, "opposite". */
  readonly standIns?: Readonly<Record<string, string | undefined>>;
}

/** What one device can do now. Where no quantity or choice is named, the first that fits is meant. */
export interface Capabilities {
  readonly verbs: readonly (Verb | ListVerb)[];
  readonly quantities?: Readonly<Record<string, Scale>>;
  readonly choices?: Readonly<Record<string, Options>>;
  readonly tasks?: readonly string[];
  /** A thermostat that takes `set_range`. */
  readonly range?: Scale & { readonly low?: number; readonly high?: number };
}

export interface ServiceCall {
  readonly service: string;
  readonly data: JsonObject;
}

/** The state that an action leads to. Absent parts stay as they are or cannot be foreseen. */
export interface Effect {
  readonly state?: string;
  /** States that show the device on its way there, such as `opening`. */
  readonly passing?: readonly string[];
  readonly attributes?: JsonObject;
}

/** A task's values, or why they will not do. */
export type Settled<Values = JsonObject> = { readonly values: Values } | Reply;

/** What the registry and the gate must know of a task. */
export interface Task<Said = JsonObject, Values = Said> {
  /** Turns spoken rooms, players and amounts into the device's terms. Absent: they stand as they were said. */
  settle?(said: Said, device: Device, turn: Turn): Settled<Values> | undefined;
  /** Adds what must be looked up, once the device is certain. */
  complete?(values: Values, device: Device, turn: Turn): Flow<Settled<Values>>;
  /** The other entities that its call names. Each must be exposed, and the gate judges each. */
  reaches?(values: Values): readonly string[];
  /** The owner's rules on these actions hold for it too. */
  readonly alsoCalled?: readonly string[];
  /** The verbs that ask for it, with no values, of a device that lacks them. */
  readonly standsFor?: readonly string[];
}

export interface Domain {
  readonly id: string;
  /** The attributes that it reads. The registry keeps no others. */
  readonly attributes: readonly string[];
  /** It is often named after a device, which is the likelier to be meant. */
  readonly standsBack?: boolean;
  /** The names of all that it declares. */
  readonly quantities: readonly Quantity[];
  readonly choices: readonly Choice[];
  readonly tasks: ReadonlyMap<string, Task>;
  /** The kind that a verb, quantity, choice or task is about when no device is named. The lowest rank is tried first. */
  implied(name: string): { readonly kind: Kind; readonly rank: number } | undefined;
  /** Most specific first. */
  kinds(entity: Entity): readonly Kind[];
  capabilities(device: Device): Capabilities;
  /** Undefined for an action that the domain does not list, which the gate denies. */
  call(action: Action, device: Device): ServiceCall | undefined;
  effect(action: Action, device: Device): Effect;
  /** Whether the action makes the home more secure (locking, closing, arming), and so is never held back. */
  isSafeDirection(action: Action, device: Device): boolean;
  /** Whether sending it twice does no more than sending it once. */
  isIdempotent(action: Action): boolean;
  /** The actions that take `before` back from `action`; none where it cannot be undone. */
  restore(action: Action, before: Device): readonly Action[];
}

export type Domains = ReadonlyMap<string, Domain>;
