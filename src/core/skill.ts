import type { Flow } from "./needs.ts";
import type { Doubt, Frame, Request } from "./read/frame.ts";
import type { Reply } from "./reply.ts";
import type { Slot } from "./slots/slot.ts";
import type { Turn, Verdict } from "./turn.ts";

/** Words, a question back, or a change to what is stored. Only the gate makes a plan. */
export type Answer = Verdict & { readonly plan?: never };

/**
 * What a frame comes to. Undefined or a doubt: it does not fit this home, and the next reading is tried; a doubt is told
 * if none fits. `true`: the condition that it tests holds.
 */
export type Handled = Request | Answer | Doubt | true | undefined;

export type Handler<Slots> = (frame: Frame<Slots>, turn: Turn) => Handled | Flow<Handled>;

/** The slots of a skill, beside `{when}` and `{target}`, which every pattern may hold. */
export type SlotSpec = Readonly<Record<string, Slot>>;

export type SlotValues<Spec extends SlotSpec> = {
  readonly [Name in keyof Spec]?: Spec[Name] extends Slot<infer Value> ? Value : never;
};

export interface Skill<Spec extends SlotSpec = SlotSpec> {
  readonly id: string;
  readonly slots: Spec;
  /** By intent. A language lists an intent's sentences as `id.intent`. */
  readonly does?: Readonly<Record<string, Handler<SlotValues<Spec>>>>;
  /** The intents that only answer. */
  readonly asks?: Readonly<Record<string, Handler<SlotValues<Spec>>>>;
}

export type Skills = ReadonlyMap<string, Skill>;

/** Gives the handlers their slots' types. */
export function declareSkill<Spec extends SlotSpec>(skill: Skill<Spec>): Skill {
  return skill as unknown as Skill;
}

export function answered(reply: Reply): Answer {
  return { outcome: "answered", reply };
}

export function refused(reply: Reply): Answer {
  return { outcome: "refused", reply };
}

/** Asks for a slot that is missing. The frame comes back with the answer in it. */
export function askFor(slot: string, frame: Frame<object>, reply: Reply, turn: Pick<Turn, "now" | "speaker">): Answer {
  const pending = { type: "frame", askedAt: turn.now, speaker: turn.speaker, frame: frame as Frame, slot } as const;
  return { outcome: "clarify", reply, remember: { pending } };
}

/** Asks for a yes. The frame comes back `agreed`. */
export function askFirst(frame: Frame<object>, reply: Reply, turn: Pick<Turn, "now" | "speaker">): Answer {
  const pending = { type: "frame", askedAt: turn.now, speaker: turn.speaker, frame: frame as Frame } as const;
  return { outcome: "confirm", reply, remember: { pending } };
}
