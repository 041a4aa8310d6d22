import type { Choice } from "../../action.ts";
import type { Target } from "../../candidate.ts";
import type { Holiday } from "../../time/holidays.ts";
import type { TimeSpec } from "../../time/time-spec.ts";

/** What kind of answer is wanted. Where a sentence has words for several, the first of these holds. */
export const FORMS = ["why", "how_often", "how_long", "when", "count", "who", "where", "which", "what"] as const;
export type Form = (typeof FORMS)[number];

export type Topic =
  | "time"
  | "date"
  | "weather"
  | "sunrise"
  | "sunset"
  | "calendar"
  /** The list of things to buy, and that of things to do, whatever the home calls them. */
  | "shopping"
  | "chores"
  | "list"
  | "people"
  | "rooms"
  | "changes"
  /** Bridle's own last answer. */
  | "myself";

/** Something that is true or false of a device. */
export type Aspect =
  | "on"
  | "running"
  | "open"
  | "locked"
  /** Locked if it has a lock, else shut. */
  | "secure"
  | "playing"
  | "paused"
  | "muted"
  | "docked"
  | "armed"
  | "home"
  | "reachable"
  | "low"
  | "charging"
  | "detected";

/** "Off" is `on`, false. A word may fit several aspects, where "on" is also "open", and the first that a device has is meant. */
export type Test = { readonly aspects: readonly Aspect[]; readonly is: boolean };

export type Measure =
  | "temperature"
  | "humidity"
  | "battery"
  | "power"
  | "energy"
  | "voltage"
  | "carbon_dioxide"
  | "particles"
  | "air_quality"
  | "illuminance"
  | "pressure"
  | "wind"
  | "uv"
  | "noise"
  | "moisture"
  | "duration"
  | "motion"
  | "leak"
  | "smoke"
  | "gas"
  | "brightness"
  | "color_temperature"
  | "position"
  | "speed"
  | "volume"
  | Extract<Choice, "color" | "mode" | "source">;

export type Sky = "rain" | "snow" | "sun" | "cloud" | "storm" | "fog" | "frost";

/** A target as commands have it, with the word that was said for its kind. `where` sets the outdoors against a room. */
export type Subject = Target & { readonly noun?: string; readonly where?: Question["scope"] };

/** `durationMs` is a stretch that ends now, or begins now. */
export type Period = TimeSpec &
  Holiday & {
    /** It runs on until now. */
    readonly since?: boolean;
  };

/** Zero is "equal to". Without a value, the subjects are compared with each other. */
export type Comparison = {
  readonly direction: 1 | 0 | -1;
  readonly orEqual?: boolean;
  readonly value?: number;
  readonly unit?: string;
};

/** A question with every word placed. It is JSON: the trace and the conversation's memory keep it. */
export type Question = {
  readonly form?: Form;
  readonly topics: readonly Topic[];
  readonly subjects: readonly Subject[];
  readonly except?: readonly Subject[];
  readonly scope?: "here" | "home" | "outside";
  /** "It" and "them" point at devices, "there" at a room. */
  readonly points?: "it" | "there";
  readonly quantifier?: "any" | "all" | "none";
  /** Two make an either-or question. */
  readonly tests: readonly Test[];
  /** It was asked with a "not", so a bare yes or no would be unclear. */
  readonly negated?: boolean;
  readonly measures: readonly Measure[];
  /** What a device is set to, as opposed to what it measures. */
  readonly setting?: boolean;
  /** The word with which it asks whether something is full. */
  readonly full?: string;
  readonly comparison?: Comparison;
  readonly extreme?: 1 | -1;
  /** The unit to answer in, as Home Assistant writes it. */
  readonly unit?: string;
  readonly sky?: Sky;
  readonly tense?: "past" | "future";
  readonly period?: Period;
  /** "The next one", "the last one", "the first one". */
  readonly order?: "next" | "last" | "first";
  /** It speaks of a change, as "gets home" does, so as a condition it is a trigger. */
  readonly becomes?: boolean;
  /** It asks how long it is until something. */
  readonly countdown?: boolean;
  /** It asks when something ends. */
  readonly ending?: boolean;
  /** It has a verb of its own, as "is the hall?" has and "the hall?" has not. */
  readonly whole?: boolean;
  /** It leans on the question before: "and", "what about". */
  readonly continues?: boolean;
  /** The words that might name an item or an event. */
  readonly terms: readonly string[];
  /** The answer that was found may not be what was asked, so the documents may have a better one. */
  readonly unsure?: boolean;
  /** Some word is neither the language's nor in any name of this home. */
  readonly strange?: boolean;
};

export function isAbout({ topics }: Question, ...wanted: readonly Topic[]): boolean {
  return topics.some((topic) => wanted.includes(topic));
}

/** Whether it asks for a state or a value of something. */
export function hasPredicate({ tests, measures, setting, comparison, sky }: Question): boolean {
  return tests.length > 0 || measures.length > 0 || (setting ?? comparison ?? sky) !== undefined;
}

export function isOnlyPlace({ name, kind }: Subject): boolean {
  return !name && !kind;
}

/** Whether it names a device or a kind, and not only a room. */
export function namesDevice({ subjects }: Question): boolean {
  return !subjects.every(isOnlyPlace);
}
