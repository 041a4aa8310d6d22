import type { Choice, ListVerb, Performance, Quantity, Verb } from "./action.ts";
import type { Kind } from "./domain.ts";

/** Which devices were meant, in the speaker's words. Names and places are spoken text, never ids. */
export interface Target {
  /** A name or alias, whole or in part. */
  readonly name?: string;
  /** The whole phrase, to say back if nothing is found. */
  readonly said?: string;
  /** A guess, at a slip of speech-to-text or at what a complaint asks for, so it may move only a low-risk device. */
  readonly loose?: boolean;
  readonly kind?: Kind;
  /** The kind that the rest of the clause is about, should the name be a room's: "Emma's heating". */
  readonly implied?: Kind;
  /** The name or alias of a room or floor. */
  readonly place?: string;
  /** The name of a device of the kind that is meant, as in "the Hall Light, and the kitchen too". */
  readonly like?: string;
  /** The name of a room, or of a device in one, that may be meant, as in "the Hall Light and fan". */
  readonly near?: string;
  /** `here`: the speaker's room. `home`: the whole home. */
  readonly scope?: "here" | "home";
  /** "All", "both", "every". With no name and no kind, "everything". */
  readonly all?: boolean;
  /** "Both": how many `all` is. */
  readonly count?: number;
  readonly plural?: boolean;
  /** "It", "that one": the conversation's last targets. */
  readonly recent?: boolean;
  /** "No, the other lamp": it takes the place of the last targets, which are put back. */
  readonly instead?: boolean;
  readonly except?: readonly Target[];
}

export type Unit = "percent" | "degrees" | "°C" | "°F" | "kelvin" | "level";

export interface Amount {
  readonly value: number;
  readonly unit?: Unit;
}

/** Chinese has one verb for on and open, and one for off and close. The device decides which is meant. */
export type SpokenVerb = Verb | "toggle" | "arm" | "on_or_open" | "off_or_close";

export type Level = "min" | "low" | "medium" | "high" | "max";

/** What was asked, before a device gives it a meaning. With no quantity or choice, the device's main one is meant. */
export type Wish =
  | { readonly type: SpokenVerb }
  | {
      readonly type: "set";
      readonly quantity?: Quantity;
      readonly amount: Amount | Level;
    }
  | {
      readonly type: "step";
      readonly quantity?: Quantity;
      readonly direction: 1 | -1;
      readonly amount?: Amount | "little" | "lot" | "half";
      /** What is chosen instead, on a device that has it: "boost". */
      readonly option?: string;
    }
  | { readonly type: "set_range"; readonly low: Amount; readonly high: Amount }
  | { readonly type: "choose"; readonly choice?: Choice; readonly option: string }
  | { readonly type: ListVerb; readonly item: string }
  | Performance;

/** A proposal from the rules, the model or Home Assistant's recogniser. Trusted for nothing. */
export interface Candidate {
  readonly target: Target;
  readonly wish: Wish;
}

export function isSetting({ type }: Wish): boolean {
  return type === "set" || type === "step" || type === "choose";
}

export function switchesOn({ type }: Wish): boolean {
  return type === "turn_on" || type === "on_or_open" || type === "start";
}

export function switchesOff({ type }: Wish): boolean {
  return type === "turn_off" || type === "off_or_close";
}
