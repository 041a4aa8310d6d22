import type { Speaking } from "../language.ts";
import { asSpoken, atomsOf, keyOf } from "../text/normalise.ts";
import { couldMatch } from "../text/pattern.ts";
import { hasRole } from "../text/senses.ts";
import { type Token, tag, textOf } from "../text/tagger.ts";
import type { Turn } from "../turn.ts";
import { isPart, type Slot } from "./slot.ts";

/** In atoms. */
const LONGEST_PHRASE = 6;

/** Whether some normalised words begin with one of a part's phrases. */
export function beginsWithPart(name: string, words: string, speaking: Speaking): boolean {
  const ends = atomsOf(words).slice(0, LONGEST_PHRASE);
  return ends.some(({ to }) => isPart(name, words.slice(0, to), speaking));
}

/** What comes before the longest of a part's phrases that ends some words. Undefined where none ends them. */
export function beforePart(name: string, words: string, speaking: Speaking): string | undefined {
  const starts = atomsOf(words).slice(-LONGEST_PHRASE);
  const start = starts.find(({ from }) => isPart(name, words.slice(from), speaking));
  return start && words.slice(0, start.from).trim();
}

export function endsWithPart(name: string, words: string, speaking: Speaking): boolean {
  return beforePart(name, words, speaking) !== undefined;
}

/** One of a part's phrases, as it was spoken. */
export function phraseSlot(name: string): Slot<string> {
  return {
    occurs: (sentence, { language }) => couldMatch(language.phrasebook.part(name) ?? { any: [] }, keyOf(sentence)),
    read: (words, turn) => (isPart(name, words, turn) ? asSpoken(turn.text, words, turn.language.grammar) : undefined),
  };
}

export function holdsPart(name: string, words: string, speaking: Speaking): boolean {
  return atomsOf(words).some(({ from }) => beginsWithPart(name, words.slice(from), speaking));
}

/** The members of "the den, the hall and upstairs". */
export function listedIn(words: string, turn: Turn): string[] {
  const phrases: Token[][] = [[]];
  for (const token of tag(words, turn)) {
    if (hasRole(token, "and", "pause") && !token.place) phrases.push([]);
    else phrases.at(-1)?.push(token);
  }
  return phrases.filter((phrase) => phrase.length > 0).map(textOf);
}
