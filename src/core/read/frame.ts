import type { Candidate, Target } from "../candidate.ts";
import type { Lesson } from "../memory.ts";
import type { Reply } from "../reply.ts";
import type { TimeSpec } from "../time/time-spec.ts";

/** One thing that a sentence asks for or asks about, in the speaker's words. It is JSON, and trusted for nothing. */
export interface Frame<Slots = Readonly<Record<string, unknown>>> {
  readonly skill: string;
  readonly intent: string;
  /** A frame that asks can never lead to a command or to a change of what is stored. */
  readonly act: "do" | "ask";
  readonly targets: readonly Target[];
  readonly slots: Slots;
  readonly when?: TimeSpec;
  /** Its skill asked first, and the speaker said yes. The gate takes no notice of this. */
  readonly agreed?: boolean;
}

/** An exact reading goes to the gate, a repaired one only for a low-risk device, and a guessed one is only offered. */
export type Trust = "exact" | "repaired" | "guessed";

export interface Reading {
  readonly frames: readonly Frame[];
  readonly trust: Trust;
  /** A test of present state that must hold first: "if the TV is on". */
  readonly condition?: Frame;
  /** What a yes to a guess teaches. */
  readonly lesson?: Lesson;
  /** The words that were taken as a title, an item or a message. */
  readonly freeText?: readonly string[];
  /** It is another wording of the sentence, so why it does not fit is not worth telling. */
  readonly reworded?: boolean;
  /** For the trace: the words as they were split, and what was changed. */
  readonly how?: object;
}

/** What a skill wants done. It has yet to pass the registry and the gate. */
export interface Request {
  readonly candidates: readonly Candidate[];
  readonly timing?: TimeSpec;
  /** Said after what is reported of it. */
  readonly remarks?: readonly Reply[];
}

/** Why a sentence, or one reading of it, came to nothing. */
export interface Doubt {
  readonly reply: Reply;
  /** It is a question, is negated, is for later or is not the speaker's own wish: as it stands, it may move nothing. */
  readonly barred: boolean;
  /** It has a verb and something to use it on, so `reply` is better than a general refusal. */
  readonly likeCommand: boolean;
  /** It is a question about the home, and the sources have had their turn. This outranks a command's doubt. */
  readonly asked?: boolean;
  /** It says what not to do. */
  readonly negated?: boolean;
  readonly how?: Reading["how"];
  /** The name that was not found. */
  readonly missing?: string;
}

/** A request as frames of the skill that moves devices. */
export function controlFrames({ candidates, timing }: Request): Frame[] {
  return candidates.map(({ target, wish }) => ({
    skill: "control",
    intent: "command",
    act: "do",
    targets: [target],
    slots: { wish },
    when: timing,
  }));
}
