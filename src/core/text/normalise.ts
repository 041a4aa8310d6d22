import { sify } from "chinese-conv";

const NOT_ASCII = /[^ -~]/;
/** Most names, and many sentences: plain words with one space between them. */
const PLAIN = /^(?:[a-zA-Z\d가-힣]+ )*[a-zA-Z\d가-힣]+$/;
const APOSTROPHE = /['`’‘ʼ´]/g;
/** Without its apostrophe, "the kettle's on" would ask for the kettles to be switched on. */
const CONTRACTED_IS =
  /(?<!\b(?:it|that|what|who|let))['’]s(?= (?:still )?(?:on|off|open|closed|shut|(?:un)?locked|running)\b)/gi;
const HAN = /\p{Script=Han}+/gu;

/**
 * The one spelling that names and sentences are compared in. What is left of punctuation is `,` for a pause, `?`, and
 * the signs that belong to numbers. Idempotent.
 */
export function normalise(text: string): string {
  if (PLAIN.test(text)) return text.toLowerCase();
  const joined = text.replace(CONTRACTED_IS, " is").replace(APOSTROPHE, "");
  return (NOT_ASCII.test(joined) ? foldScript(joined) : joined.toLowerCase())
    .replace(/&/g, " and ")
    .replace(/\b([ap])\.m\b\.?/g, "$1m")
    .replace(/[!;。、]|(?<!\d)[.:]|[.:](?!\d)/g, ",")
    .replace(/(?<=[\p{L}\p{N}%°])-|-(?!\d)|[^\p{L}\p{N},?.:%°-]/gu, " ")
    .replace(/[ ,]*,[ ,]*/g, ", ")
    .replace(/ {2,}/g, " ")
    .replace(/^[ ,]+|[ ,]+$/g, "");
}

function foldScript(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f\p{Cf}]/gu, "")
    .replace(APOSTROPHE, "")
    .normalize("NFC")
    .replace(HAN, (run) => sify(sify(run)));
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

const ATOM = /-?\d+(?:[.:]\d+)?|[\p{Script=Han}\p{Script=Hangul},?%°]|[^\s\d\p{Script=Han}\p{Script=Hangul},?%°.:-]+/gu;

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

/** One character of Chinese or Korean, as opposed to a whole word. */
export function isSyllable(text: string): boolean {
  return text.charCodeAt(0) >= 0x3400;
}

/** An atom's share of a key. A number is marked, so that "1 4" never reads as "14". */
export function keyPart(text: string): string {
  return isDigits(text) ? `#${text}` : text;
}

/** What two spellings of one name have in common, whatever their spacing and punctuation. */
export function keyOf(text: string): string {
  return atomsOf(normalise(text)).reduce((key, atom) => (atom.text === "," ? key : key + keyPart(atom.text)), "");
}

/** A piece of the normalised sentence as the speaker gave it, for text that is kept or said back. */
export function asSpoken(sentence: string, piece: string): string {
  const start = normalise(sentence).indexOf(piece);
  if (start < 0 || piece === "") return piece;
  const prefixReaching = (length: number): number => {
    let [low, high] = [0, sentence.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (normalise(sentence.slice(0, middle)).length >= length) high = middle;
      else low = middle + 1;
    }
    return low;
  };
  const spoken = sentence.slice(prefixReaching(start + 1) - 1, prefixReaching(start + piece.length));
  return normalise(spoken) === piece ? spoken : piece;
}
