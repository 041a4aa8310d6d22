import type { Quantity, StoredCommand } from "./action.ts";
import type { Amount, Candidate } from "./candidate.ts";
import type { JsonObject } from "./json.ts";
import type { Frame } from "./read/frame.ts";
import type { TimeSpec } from "./time/time-spec.ts";

export const DIALOGUE_MS = 5 * 60_000;
export const CONFIRMATION_MS = 30_000;

/** A part of the dialogue, unless it has lapsed. */
export function fresh<Part extends { readonly at: number }>(part: Part | undefined, now: number): Part | undefined {
  return part && now - part.at <= DIALOGUE_MS ? part : undefined;
}

export interface Speaker {
  readonly conversationId: string;
  readonly userId?: string;
  readonly satelliteId?: string;
  readonly deviceId?: string;
  readonly areaId?: string;
}

/** Something kept for good. Each is stored only after a yes. */
export type Lesson =
  /** With `among`, it is no name, but the default answer to a "Which one?" about those devices. */
  | { readonly type: "alias"; readonly phrase: string; readonly entityId: string; readonly among?: string }
  | { readonly type: "preference"; readonly phrase: string; readonly amount: Amount; readonly quantity?: Quantity }
  /** Words that speech-to-text wrote for others. */
  | { readonly type: "misheard"; readonly phrase: string; readonly meant: string }
  /** A sentence that was guessed at and confirmed. One command lapses when `fingerprint` no longer fits its devices. */
  | {
      readonly type: "phrase";
      readonly phrase: string;
      /** The plain sentence that was offered, and the id of its meaning. */
      readonly means?: string;
      readonly meaning?: string;
      readonly candidate?: Candidate;
      readonly fingerprint?: string;
    };

/** The question that Bridle has asked. The next sentence answers or cancels it. */
export type Pending = { readonly askedAt: number; readonly speaker: Speaker } & (
  | {
      readonly type: "confirm";
      readonly commands: readonly StoredCommand[];
      readonly candidates?: readonly Candidate[];
      readonly timing?: TimeSpec;
      readonly lesson?: Lesson;
      /** The sentence that asked for it, by which a schedule is known after the yes. */
      readonly said?: string;
      /** Bridle asked "did you mean", and not "are you sure". */
      readonly guessed?: boolean;
    }
  | {
      readonly type: "which";
      readonly candidates: readonly Candidate[];
      /** The candidate whose target is in doubt. */
      readonly index: number;
      /** The devices that were offered, in that order. None where the room was asked for. */
      readonly entityIds: readonly string[];
      readonly timing?: TimeSpec;
    }
  /** "Did you mean", of something other than one command. */
  | { readonly type: "guess"; readonly frames: readonly Frame[]; readonly lesson: Lesson }
  /** A skill's question: for one of its slots, or else for a yes. */
  | { readonly type: "frame"; readonly frame: Frame; readonly slot?: string }
);

/** The last thing carried out in a conversation. */
export interface LastCommand {
  readonly at: number;
  readonly candidates: readonly Candidate[];
  readonly commands: readonly StoredCommand[];
  readonly undo: readonly StoredCommand[];
}

/** One conversation's short memory, shared by the rules and the model. */
export interface Dialogue {
  readonly pending?: Pending;
  readonly last?: LastCommand;
  /** The speaker's latest answers to "Which one?". They alone outlast the conversation. */
  readonly answers?: readonly { readonly among: string; readonly entityId: string }[];
  /** What Bridle said last, for "say that again". */
  readonly said?: { readonly at: number; readonly speech: string };
  /** The last frame that a skill took, for "and pears" or "add two minutes". */
  readonly topic?: { readonly at: number; readonly frame: Frame };
  /**
   * What "it" means: the devices last moved or asked about. `unsure` where something else has been spoken of since, or
   * they were only put on the schedule, so that a follow-up is offered and not carried out.
   */
  readonly focus?: { readonly at: number; readonly entityIds: readonly string[]; readonly unsure?: boolean };
  /** The last question, for "what about the bedroom?". Its shape belongs to the code that answers questions. */
  readonly question?: { readonly at: number; readonly asked: JsonObject };
}
