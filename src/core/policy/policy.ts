import type { Choice, ListVerb, Quantity, Verb } from "../action.ts";

/** From the mildest to the strictest. */
export const LEVELS = ["allow", "confirm", "dry_run", "deny"] as const;
export type Level = (typeof LEVELS)[number];

/** What a rule's `action` may say: a verb, `set`, or a quantity, choice or task that a domain declares. */
export type ActionName = Verb | ListVerb | "set" | Quantity | Choice;

export const HINTS = ["door", "garage", "lock", "alarm", "gas", "oven", "siren", "camera", "detector"] as const;
export type Hint = (typeof HINTS)[number];

export interface Bounds {
  readonly min?: number;
  readonly max?: number;
}

/** A rule matches when each key that it has matches, and a list matches when one of its items does. */
export interface Rule {
  readonly name: string;
  /** Absent in a rule that only narrows a range. */
  readonly decision?: Level;
  /** Ids, in which `*` stands for any text. */
  readonly entity?: readonly string[];
  readonly area?: readonly string[];
  readonly domain?: readonly string[];
  /** `none` matches a device without one. */
  readonly device_class?: readonly string[];
  readonly name_suggests?: readonly Hint[];
  readonly action?: readonly ActionName[];
  /** `none` matches a request that nobody is signed in to. */
  readonly user?: readonly string[];
  readonly satellite?: readonly string[];
  /** Minutes after the home's midnight, `from` included and `to` not. It may span midnight. */
  readonly time?: { readonly from: number; readonly to: number };
  readonly range?: Readonly<Partial<Record<Quantity, Bounds>>>;
}

export interface Limits {
  /** Sentences carried out in a minute. */
  readonly per_speaker: number;
  readonly per_device: number;
  readonly devices_per_sentence: number;
}

/** Lines of comma-separated terms, a line for each language. */
export type Terms = readonly string[];

/** The words by which a name is read. `name-hints.ts` says how. */
export interface NameWords {
  readonly hazards: Readonly<Partial<Record<Hint, Terms>>>;
  /** Hazards that nothing later in the name excuses. */
  readonly acts: Readonly<Partial<Record<Hint, Terms>>>;
  /** What a detector detects, besides gas. */
  readonly dangers: Terms;
  readonly sensing: Terms;
  readonly detectors: Terms;
  readonly silencers: Terms;
  /** Harmless whatever they are fitted to. */
  readonly fittings: Terms;
  /** Harmless by a door or in a garage, but not when they burn gas. */
  readonly appliances: Terms;
  /** Words that only contain a hazard's. */
  readonly lookalikes: Terms;
  readonly joiners: Terms;
  readonly locatives: Terms;
}

export interface Defaults {
  readonly rules: readonly Rule[];
  /** Home Assistant's own intents that may reach their handlers. */
  readonly intents: readonly string[];
  readonly limits: Limits;
  readonly names: NameWords;
}

export interface OwnerPolicy {
  readonly rules: readonly Rule[];
  /** Satellites at which "all the lights" means those of the room. */
  readonly confine: readonly string[];
  readonly limits: Partial<Limits>;
}

/** The defaults and the owner's rules, validated, as JSON. It is replaced, never changed in place. */
export interface Policy {
  readonly defaults: Defaults;
  /** `broken`: the owner's file cannot be read and there is no last good one, so everything is denied. */
  readonly owner: OwnerPolicy | "broken";
}

/** What the gate needs to know beyond the commands. Each part can only make it stricter. */
export interface Conditions {
  /** How many of this speaker's sentences were carried out in the last minute. */
  readonly speakerRate?: number;
  /** Devices that have had their fill of commands in the last minute. */
  readonly busyDevices?: readonly string[];
  /** `degraded`: a backend is failing. `offline`: Home Assistant is away, so states may be old. */
  readonly health?: "degraded" | "offline";
}

export function limitOf({ defaults, owner }: Policy, limit: keyof Limits): number {
  return (owner === "broken" ? undefined : owner.limits[limit]) ?? defaults.limits[limit];
}
