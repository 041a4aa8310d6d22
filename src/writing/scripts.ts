// What is true of a script whichever language is spoken. A home's names may be in any of them.
import { sify } from "chinese-conv";

/** For use inside a character class: the characters that are each a syllable, and need no spaces between words. */
export const SYLLABLES = "\\p{sc=Han}\\p{sc=Hangul}";
/**
 * For use inside a character class: the letters of alphabets, and the characters of syllables, as a few wide ranges. An
 * expression that says `\p{L}` at every word takes megabytes to compile.
 */
export const ALPHABET_RANGES = "a-zA-Z\\u00c0-\\u1fff\\u3040-\\u33ff";
export const SYLLABLE_RANGES = "\\u3400-\\ud7ff";
/** Letters that have only the one spelling, once they are in lower case. */
export const SETTLED_LETTERS = "a-zA-Z가-힣";
/** The marks of scripts without spaces, which carry their own room after them. */
export const WIDE_MARKS = "。！，；：、";
/** A web address. Words without spaces run on from it, so their letters count only straight after a slash. */
export const ADDRESS = /\b(?:[a-z][a-z\d+]{1,15}:\/\/|www\.)(?:[!#-;=?-~]|(?<=\/)[^\s!-~，。？]+(?=[\s，。？]|$))+/i;

const PLAIN_MARKS: Readonly<Record<string, string>> = {
  "。": ".",
  "！": "!",
  "？": "?",
  "，": ",",
  "；": ";",
  "：": ":",
};
const IDEOGRAPH = /\p{sc=Han}/u;
const IDEOGRAPHS = /\p{sc=Han}+/gu;
const LIGATURES: Readonly<Record<string, string>> = { ß: "ss", œ: "oe", æ: "ae", ø: "o", ł: "l", đ: "d", ı: "i" };

/** Lower case, without accents, and with traditional characters as simplified ones. */
export function foldLetters(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f\p{Cf}]/gu, "")
    .replace(/[ßœæøłđı]/g, (letter) => LIGATURES[letter] as string)
    .normalize("NFC")
    .replace(IDEOGRAPHS, (run) => sify(sify(run)));
}

/** A short word that has lost its vowel to the next, as in "l'eau" and "qu'il". It is a word of its own. */
export const ELIDED = /(?<!\p{L})(\p{L}|\p{L}{0,6}qu)['`’‘ʼ´](?=[aeiouyhà-æè-ïò-öù-üœ])/giu;

/** One character that is a syllable, as opposed to a whole word. */
export function isSyllable(text: string): boolean {
  return text.charCodeAt(0) >= 0x3400;
}

/** Each of these characters means something by itself, and no spaces stand between them. */
export function hasIdeographs(text: string): boolean {
  return IDEOGRAPH.test(text);
}

/** Runs of digits, or of one script's letters. */
export function runsIn(text: string): string[] {
  return text.match(/\d+(?:[.:]\d+)*|\p{sc=Han}+|\p{sc=Hangul}+|[^\P{L}\p{sc=Han}\p{sc=Hangul}]+/gu) ?? [];
}

/** Words or sentences in a row, with a space wherever their script has one. */
export function inARow(pieces: readonly string[]): string {
  return pieces.join(" ").replace(/(?<=[。！？：]) /gu, "");
}

export function asOnePhrase(words: readonly string[]): string {
  return words.join(" ").replace(/(?<=\p{sc=Han}) (?=\p{sc=Han})/gu, "");
}

/** Wide marks as the narrow ones. */
export function plainMarks(text: string, after = ""): string {
  return text.replace(/[。！？，；：]/g, (mark) => PLAIN_MARKS[mark] + after);
}

/** Wide marks as the narrow ones, each with the space that it stood for. */
export function spacedMarks(text: string): string {
  return plainMarks(text, " ");
}

export function withoutEndMark(text: string): string {
  return text.replace(/[.,;。，；\s]+$/, "");
}

/** Words of an alphabet, and any other letter by itself. */
export function wordsOrLettersIn(text: string): string[] {
  return text.match(/[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]+|1|\p{L}/gu) ?? [];
}

export function withFullStop(text: string): string {
  return /[.!:。！：]["”)]?$/.test(text) ? text : text + (hasIdeographs(text) ? "。" : ".");
}

/** Finds a letter of a script, given by its Unicode name, or of several: "Hiragana Katakana". Throws for an unknown one. */
export function letterOf(scripts: string): RegExp {
  const classes = scripts.split(/\W+/).map((name) => `\\p{sc=${name}}`);
  return new RegExp(`[${classes.join("")}]`, "u");
}
