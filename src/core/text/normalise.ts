import { ELIDED, foldLetters, SETTLED_LETTERS, SYLLABLES, WIDE_MARKS } from "../../writing/scripts.ts";

export { isSyllable, withoutEndMark } from "../../writing/scripts.ts";

/** A language's own replacements, such as a word for a sign. */
export interface Spelling {
  respell(text: string): string;
}

const NOT_ASCII = /[^ -~]/;
/** Most names, and many sentences: plain words with one space between them. */
const PLAIN = new RegExp(`^(?:[${SETTLED_LETTERS}\\d]+ )*[${SETTLED_LETTERS}\\d]+$`);
const APOSTROPHE = /['`’‘ʼ´]/g;
const PAUSE = new RegExp(`[!;${WIDE_MARKS}]|(?<!\\d)[.:]|[.:](?!\\d)`, "g");
const THOUSANDS = /(?<![\d,.])([1-9]\d{0,2})(?:[,\u00a0\u202f]| (?=000))(\d{3})(?!\d|,\d)/g;
/** "21,5", but not a comma of the series "1,2,3". */
const DECIMAL_COMMA = /(?<![\d,.])(\d+),(\d{1,2})(?!\d|[,.:]\d)/g;

/**
 * The one spelling that names and sentences are compared in. What is left of punctuation is `,` for a pause, `?`, and
 * the signs that belong to numbers. Idempotent.
 */
export function normalise(given: string, spelling?: Spelling): string {
  const text = spelling?.respell(given) ?? given;
  if (PLAIN.test(text)) return text.toLowerCase();
  return fold(text.replace(THOUSANDS, "$1$2").replace(DECIMAL_COMMA, "$1.$2"))
    .replace(PAUSE, ",")
    .replace(/(?<=[\p{L}\p{N}%°])-|-(?!\d)|[^\p{L}\p{N},?.:%°-]/gu, " ")
    .replace(/[ ,]*,[ ,]*/g, ", ")
    .replace(/ {2,}/g, " ")
    .replace(/^[ ,]+|[ ,]+$/g, "");
}

/** Letters as they are compared, with other signs left alone. */
export function fold(text: string): string {
  const joined = text.replace(ELIDED, "$1 ").replace(APOSTROPHE, "");
  return NOT_ASCII.test(joined) ? foldLetters(joined).replace(APOSTROPHE, "") : joined.toLowerCase();
}

/** The smallest piece of a sentence: a word, a number, a sign, or one character of a script that needs no spaces. */
export interface Atom {
  readonly text: string;
  /** Where it stands in the normalised text. */
  readonly from: number;
  readonly to: number;
  /** Nothing of the same word comes before it. */
  readonly initial: boolean;
}

const ATOM = new RegExp(`-?\\d+(?:[.:]\\d+)?|[${SYLLABLES},?%°]|[^\\s\\d${SYLLABLES},?%°.:-]+`, "gu");

export function atomsOf(normalised: string): Atom[] {
  const atoms: Atom[] = [];
  for (let found = ATOM.exec(normalised); found; found = ATOM.exec(normalised)) {
    const { 0: text, index: from } = found;
    atoms.push({ text, from, to: from + text.length, initial: from === 0 || normalised[from - 1] === " " });
  }
  return atoms;
}

export function atomTexts(normalised: string): string[] {
  return normalised.match(ATOM) ?? [];
}

export function isDigits(text: string): boolean {
  const code = text.charCodeAt(text.charCodeAt(0) === 45 ? 1 : 0);
  return code >= 48 && code <= 57;
}

/** An atom's share of a key. A number is marked, so that "1 4" never reads as "14". */
export function keyPart(text: string): string {
  return isDigits(text) ? `#${text}` : text;
}

/** What two spellings of one name have in common, whatever their spacing and punctuation. */
export function keyOf(text: string, spelling?: Spelling): string {
  return atomsOf(normalise(text, spelling)).reduce(
    (key, atom) => (atom.text === "," ? key : key + keyPart(atom.text)),
    "",
  );
}

/** The last sentence that pieces were taken from, with its beginnings normalised, by length. A turn takes hundreds. */
let last: { sentence: string; spelling?: Spelling; beginnings: string[] } | undefined;

/** A piece of the normalised sentence as the speaker gave it, for text that is kept or said back. */
export function asSpoken(sentence: string, piece: string, spelling?: Spelling): string {
  if (last?.sentence !== sentence || last.spelling !== spelling) last = { sentence, spelling, beginnings: [] };
  const { beginnings } = last;
  const upTo = (end: number): string => (beginnings[end] ??= normalise(sentence.slice(0, end), spelling));
  const start = upTo(sentence.length).indexOf(piece);
  if (start < 0 || piece === "") return piece;
  const prefixReaching = (length: number): number => {
    let [low, high] = [0, sentence.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (upTo(middle).length >= length) high = middle;
      else low = middle + 1;
    }
    return low;
  };
  const spoken = sentence.slice(prefixReaching(start + 1) - 1, prefixReaching(start + piece.length));
  return normalise(spoken, spelling) === piece ? spoken : piece;
}
