import type { Action, Choice, ListVerb, Quantity, Verb } from "./action.ts";
import type { Device, Entity } from "./home.ts";
import type { JsonObject } from "./json.ts";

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
}

export interface Options {
  readonly options: readonly string[];
  readonly current?: string;
}

/** What one device can do now, read from its own attributes. */
export interface Capabilities {
  readonly verbs: readonly (Verb | ListVerb)[];
  readonly quantities?: Readonly<Partial<Record<Quantity, Scale>>>;
  readonly choices?: Readonly<Partial<Record<Choice, Options>>>;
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

export interface Domain {
  readonly id: string;
  /** The attributes that it reads. The registry keeps no others. */
  readonly attributes: readonly string[];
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
