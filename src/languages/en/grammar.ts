import { distance } from "fastest-levenshtein";
import type { Grammar } from "../../core/understanding/grammar.ts";
import { Lexicon } from "../../core/understanding/lexicon.ts";
import { commandWords } from "./command-words.ts";
import { deviceWords, synonyms } from "./device-words.ts";
import { numeralAt } from "./numerals.ts";
import { phrases } from "./phrases.ts";
import { smallWords } from "./small-words.ts";

/** A letter off in a word of five, or two in a word of eight. The first letter must be right. */
function soundsLike(heard: string, meant: string): boolean {
  const allowed = Math.min(heard.length, meant.length) >= 8 ? 2 : Math.max(heard.length, meant.length) >= 5 ? 1 : 0;
  if (heard[0] !== meant[0] || Math.abs(heard.length - meant.length) > allowed || meant.includes("#")) return false;
  return distance(heard, meant) <= allowed;
}

export const grammar: Grammar = {
  words: new Lexicon([...smallWords, ...commandWords, ...deviceWords]),
  phrases,
  postpositions: false,
  synonyms,
  numeralAt,
  soundsLike,
};
