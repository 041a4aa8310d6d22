import { atomTexts, normalise } from "../text/normalise.ts";
import { hasRole } from "../text/senses.ts";
import { tag } from "../text/tagger.ts";
import type { Turn } from "../turn.ts";

const OPENING_TOKENS = 4;

/**
 * Whether free text that opens the sentence has swallowed a "don't", a "why" or a "she said", as in "sie hat gesagt, Senf
 * auf die Liste". A word of one character, or a piece of a longer word, is more likely a part of the text.
 */
export function hidesHedge(spoken: string, turn: Turn): boolean {
  const { grammar } = turn.language;
  const [sentence, words] = [normalise(turn.text, grammar), normalise(spoken, grammar)];
  if (atomTexts(sentence)[0] !== atomTexts(words)[0]) return false;
  const isWhole = (text: string): boolean => !grammar.spaced || words.split(/[ ,]+/).slice(0, -1).includes(text);
  return tag(sentence, turn)
    .slice(0, OPENING_TOKENS)
    .filter((token) => hasRole(token, "not", "question", "reported") && !token.word?.suffix)
    .some(({ text }) => text.length > 1 && words.includes(text) && isWhole(text));
}
