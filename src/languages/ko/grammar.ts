import type { Grammar } from "../../core/understanding/grammar.ts";
import { Lexicon } from "../../core/understanding/lexicon.ts";
import { commandWords } from "./command-words.ts";
import { deviceWords, synonyms } from "./device-words.ts";
import { numeralAt } from "./numerals.ts";
import { phrases } from "./phrases.ts";
import { smallWords } from "./small-words.ts";

/** Letters that speech-to-text confuses, as the jamo that a syllable decomposes into. */
const CONFUSED = ["ᅢᅦ", "ᅤᅨᅦ", "ᅫᅬᅰ", "ᅥᅩ", "ᅳᅮ", "ᅳᅥ", "ᅴᅵ", "ᄀᄁᄏ", "ᄃᄄᄐ", "ᄇᄈᄑ", "ᄉᄊ", "ᄌᄍᄎ", "ᆫᆼᆷ", "ᆨᆸ"];

/** One letter of one syllable differs, and the two letters sound alike. */
function soundsLike(heard: string, meant: string): boolean {
  if (heard.length !== meant.length) return false;
  let slips = 0;
  let at = 0;
  for (let index = 0; index < meant.length; index++) {
    if (heard[index] === meant[index]) continue;
    if (++slips > 1) return false;
    at = index;
  }
  const [one, other] = [heard.charAt(at).normalize("NFD"), meant.charAt(at).normalize("NFD")];
  const differing = [...one].flatMap((letter, index) =>
    letter === other[index] ? [] : [[letter, other.charAt(index)] as const],
  );
  const [pair] = differing;
  return (
    one.length === other.length &&
    differing.length === 1 &&
    CONFUSED.some((group) => pair?.every((letter) => group.includes(letter)))
  );
}

export const grammar: Grammar = {
  words: new Lexicon([...smallWords, ...commandWords, ...deviceWords]),
  phrases,
  postpositions: true,
  spaced: true,
  synonyms,
  numeralAt,
  soundsLike,
};
