import type { Target } from "../candidate.ts";
import type { Skill, SlotSpec } from "../skill.ts";
import type { Slot } from "../slots/slot.ts";
import { targetSlot } from "../slots/target.ts";
import { whenSlot } from "../slots/time.ts";
import { type Gap, type Match, Matcher } from "../text/matcher.ts";
import { atomTexts, keyPart } from "../text/normalise.ts";
import type { Pattern } from "../text/pattern.ts";
import type { Tier } from "../text/phrasebook.ts";
import type { TimeSpec } from "../time/time-spec.ts";
import type { Turn } from "../turn.ts";
import type { Frame, Reading } from "./frame.ts";

const MAX_VALUE_ATOMS = 16;

export interface Shaped extends Reading {
  /** The free text that is not quoted, in which another request may hide: "play jazz and dim the lights". */
  readonly openText: readonly string[];
}

/** The skills' sentences that some normalised text fits, the closest first. */
export function readShapes(text: string, tier: Tier, turn: Turn): Shaped[] {
  const sentence = new Sentence(text, turn);
  const found = turn.language.phrasebook
    .shapesFor(tier, atomTexts(text).map(keyPart).join(""))
    .flatMap(({ skill: id, intent, pattern }) => {
      const skill = turn.skills.get(id);
      const match = skill && sentence.match(pattern, skill.slots);
      return skill && match ? { skill, intent, match } : [];
    });
  return found
    .sort((one, other) => one.match.cost - other.match.cost)
    .flatMap(({ skill, intent, match }) => {
      const act = skill.asks?.[intent] ? "ask" : "do";
      const frame = sentence.fill({ skill: skill.id, intent, act, targets: [], slots: {} }, match, skill.slots);
      const isOpen = (slot?: Slot): boolean => slot?.free === true && !slot.quoted;
      const openText = match.filled.flatMap(({ slot, words }) => (words && isOpen(skill.slots[slot]) ? words : []));
      const freeText = match.filled.flatMap(({ slot, words }) => (words && skill.slots[slot]?.free ? words : []));
      return frame ? { frames: [frame], trust: "exact", openText, freeText } : [];
    });
}

/** A frame with the answer to "for how long?" in its slot. A part `answer.SLOT` may list what is said around it. */
export function withAnswer(frame: Frame, slot: string, text: string, skill: Skill, turn: Turn): Frame | undefined {
  const sentence = new Sentence(text, turn);
  const { phrasebook } = turn.language;
  const match = sentence.match(phrasebook.part(`answer.${skill.id}.${slot}`) ?? { slot }, skill.slots);
  return match && sentence.fill(frame, match, skill.slots);
}

/** The targets in a sentence that is, whole, one of a part's phrases. Undefined if it is none. */
export function targetsInPart(name: string, text: string, turn: Turn): readonly Target[] | undefined {
  const [sentence, part] = [new Sentence(text, turn), turn.language.phrasebook.part(name)];
  const match = part && sentence.match(part, {});
  return match
    ? sentence.fill({ skill: "", intent: name, act: "do", targets: [], slots: {} }, match, {})?.targets
    : undefined;
}

export function slotNamed(name: string, spec: SlotSpec): Slot | undefined {
  return Object.hasOwn(spec, name)
    ? spec[name]
    : name === "when"
      ? whenSlot
      : name === "target"
        ? targetSlot
        : undefined;
}

/** Matches patterns and reads their slots. Each stretch of words is read once for each kind of slot. */
class Sentence {
  readonly #matcher: Matcher;
  readonly #text: string;
  readonly #turn: Turn;
  readonly #gaps = new Map<Slot, Gap | undefined>();

  constructor(text: string, turn: Turn) {
    this.#matcher = new Matcher(text, turn.language.grammar.words);
    this.#text = text;
    this.#turn = turn;
  }

  match(pattern: Pattern, spec: SlotSpec): Match | undefined {
    return this.#matcher.match(pattern, (name) => {
      const slot = slotNamed(name, spec);
      return slot && this.#gapOf(slot);
    });
  }

  fill(frame: Frame, { filled }: Match, spec: SlotSpec): Frame | undefined {
    const values: Record<string, unknown> = {};
    for (const { slot, value } of filled) {
      const words = filled.flatMap((each) => (each.slot === slot && each.words) || []).join(" ");
      values[slot] = value ?? values[slot] ?? slotNamed(slot, spec)?.read(words, this.#turn);
      if (values[slot] === undefined) return undefined;
    }
    const { when, target, ...slots } = values;
    return {
      ...frame,
      targets: (target as Target[] | undefined) ?? frame.targets,
      when: when ? { ...frame.when, ...(when as TimeSpec) } : frame.when,
      slots: { ...frame.slots, ...slots },
    };
  }

  #gapOf(slot: Slot): Gap | undefined {
    if (!this.#gaps.has(slot))
      this.#gaps.set(slot, slot.occurs?.(this.#text, this.#turn) === false ? undefined : this.#newGap(slot));
    return this.#gaps.get(slot);
  }

  #newGap(slot: Slot): Gap {
    const tested = new Map<string, boolean>();
    const fits = (words: string): boolean => {
      const result = tested.get(words) ?? slot.fits?.(words, this.#turn) ?? slot.read(words, this.#turn) !== undefined;
      tested.set(words, result);
      return result;
    };
    const startsWord = slot.free && this.#turn.language.grammar.spaced;
    return {
      free: slot.free,
      padding: slot.padding,
      startsWord,
      maxAtoms: slot.maxAtoms ?? MAX_VALUE_ATOMS,
      fits,
    };
  }
}
