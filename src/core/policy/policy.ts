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

/** Lines of comma-separated terms. */
export type Terms = readonly string[];

/** One language's hazards.yaml, whose comments explain each list. */
export interface NameWords {
  readonly thing_may_come_first?: boolean;
  readonly hazards?: Readonly<Partial<Record<Hint, Terms>>>;
  readonly acts?: Readonly<Partial<Record<Hint, Terms>>>;
  readonly dangers?: Terms;
  readonly sensing?: Terms;
  readonly detectors?: Terms;
  readonly silencers?: Terms;
  readonly fittings?: Terms;
  readonly appliances?: Terms;
  readonly lookalikes?: Terms;
  readonly joiners?: Terms;
  readonly links?: Terms;
  readonly locatives?: Terms;
}

/** Of every language. A trace from version 0.1 holds them as one. */
export type Vocabulary = readonly NameWords[] | NameWords;

export interface Defaults {
  readonly rules: readonly Rule[];
  /** Home Assistant's own intents that may reach their handlers. */
  readonly intents: readonly string[];
  readonly limits: Limits;
  readonly names: Vocabulary;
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
