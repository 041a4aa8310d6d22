import type { Speaking } from "../language.ts";
import { Matcher } from "../text/matcher.ts";
import { placesNamed } from "../text/matching.ts";
import { asSpoken, atomsOf, isDigits, isSyllable, keyOf } from "../text/normalise.ts";
import { hasRole } from "../text/senses.ts";
import { tag, textOf } from "../text/tagger.ts";
import type { Turn } from "../turn.ts";

/** Reads one kind of value from the normalised words that a pattern's `{slot}` took. Values are JSON. */
export interface Slot<Value = unknown> {
  /** Undefined where the words are no such value. */
  read(words: string, turn: Turn): Value | undefined;
  /** A pattern may hold a slot twice, and its pieces are read as one. This tests a piece; without it, `read` does. */
  fits?(words: string, turn: Turn): boolean;
  /** A quick look at a whole sentence. False where no piece of it can be such a value, so that none is tried. */
  occurs?(sentence: string, turn: Turn): boolean;
  /** In words, or in characters of a script without spaces. */
  readonly maxAtoms?: number;
  readonly free?: boolean;
  /** It takes words that carry nothing, and tells them by a few look-ups. */
  readonly padding?: boolean;
  /** Its words may sound like a command, and are none: "and turn off the oven" is a part of the reminder. */
  readonly quoted?: boolean;
}

/** Free text, as it was spoken. `plain` text holds no word that negates, asks or reports. */
export function textSlot({ maxWords = 60, quoted = false, plain = false } = {}): Slot<string> {
  const isPlain = (words: string, turn: Turn): boolean =>
    !tag(words, turn).some((token) => hasRole(token, "not", "question", "reported", "trigger") && !token.word?.suffix);
  const fits = (words: string, turn: Turn): boolean =>
    atomsOf(words).reduce((count, { text }) => count + (isSyllable(text) ? 0.4 : 1), 0) <= maxWords &&
    (!plain || isPlain(words, turn));
  return {
    free: true,
    quoted,
    maxAtoms: maxWords * 3,
    fits,
    read: (words, turn) => asSpoken(turn.text, words, turn.language.grammar),
  };
}

export const numberSlot: Slot<number> = {
  read(words, { language }) {
    const atoms = atomsOf(words);
    const numeral = language.grammar.numeralAt(atoms, 0);
    if (numeral) return numeral.end === atoms.length ? numeral.value : undefined;
    return atoms.length === 1 && isDigits(words) && !words.includes(":") ? Number(words) : undefined;
  },
};

/** A room or floor of this home, in the speaker's words. */
export const placeSlot: Slot<string> = {
  read(words, turn) {
    const tokens = tag(words, turn);
    const start = tokens.findIndex((token) => token.place || !hasRole(token, "article"));
    const place = textOf(tokens.slice(Math.max(start, 0)));
    return placesNamed(place, turn).length > 0 ? place : undefined;
  },
};

/** Which of the parts `group.a`, `group.b` and so on the words are: `a` or `b`. */
export function choiceSlot<Name extends string = string>(group: string): Slot<Name> {
  return { read: (words, { language }) => language.phrasebook.choiceOf(group, keyOf(words)) as Name | undefined };
}

/** A slot that takes no words, and that a pattern sets by writing `{slot=value}`. */
export function constantSlot<Value extends string | number | boolean = boolean>(): Slot<Value> {
  return { read: () => undefined };
}

/** Whether some normalised words are, whole, one of a part's phrases. */
export function isPart(name: string, words: string, { language }: Speaking): boolean {
  const part = language.phrasebook.part(name);
  return part !== undefined && new Matcher(words).match(part) !== undefined;
}
