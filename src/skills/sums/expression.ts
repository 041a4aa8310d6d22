import type { Language } from "../../core/language.ts";
import type { Slot } from "../../core/slots/slot.ts";
import { asSpoken, atomsOf, isDigits, normalise } from "../../core/text/normalise.ts";

type Piece = number | string;

/** Normalising drops these signs, so they are looked for in the sentence as it was given. A hyphen in a word is none. */
const SIGN = /([+*×÷^/√]|(?<=[\d\s])[-−](?=[\d\s]))/u;
const SIGNS: Readonly<Record<string, string>> = {
  "+": "plus",
  "-": "minus",
  "−": "minus",
  "*": "times",
  "×": "times",
  "÷": "divided_by",
  "/": "divided_by",
  "^": "power",
  "√": "root",
};

/** Each takes the number before it, or failing that the one after it. */
const OF_ONE: Readonly<Record<string, (value: number) => number>> = {
  percent: (value) => value / 100,
  root: Math.sqrt,
  cube_root: Math.cbrt,
  squared: (value) => value ** 2,
  cubed: (value) => value ** 3,
  double: (value) => value * 2,
  triple: (value) => value * 3,
};

/** From the one that binds least. */
const OF_TWO: readonly Readonly<Record<string, (left: number, right: number) => number>>[] = [
  { plus: (left, right) => left + right, minus: (left, right) => left - right },
  {
    times: (left, right) => left * right,
    divided_by: (left, right) => left / right,
    off: (share, price) => price * (1 - share),
    on_top: (share, price) => price * (1 + share),
  },
  { of: (left, right) => left * right },
  { power: (left, right) => left ** right, parts_of: (parts, count) => count / parts },
];

/** Infinity and NaN do not survive JSON, so a sum that has no answer has no `value`. */
export type Worked = { readonly value?: number; readonly isPlain: boolean };

/** A number or a sum, in digits, signs or words: "15 percent of 80", "3 + 4 × 2", "half of three quarters". */
export const sumSlot: Slot<Worked> = {
  maxAtoms: 40,
  fits: (words, { language }) => piecesOf(words, language) !== undefined,
  read(words, { text, language }) {
    const chunks = asSpoken(text, words).split(SIGN);
    const read = chunks.map((chunk, at) => (at % 2 ? [SIGNS[chunk] ?? ""] : piecesOf(normalise(chunk), language)));
    const pieces = read.includes(undefined) ? [] : (read.flat() as Piece[]);
    const value = evaluate(pieces);
    return value === undefined ? undefined : worked(value, pieces.length === 1);
  },
};

export function worked(value: number, isPlain = false): Worked {
  return { value: Number.isFinite(value) ? value : undefined, isPlain };
}

export function combine(left: number, operator: string, right: number): number | undefined {
  return evaluate([left, operator, right]);
}

/** A part of `sum_number` is named for its value, and multiplies a number before it: "three quarters", "two million". */
function piecesOf(text: string, { grammar, phrasebook }: Language): Piece[] | undefined {
  const atoms = atomsOf(text);
  const pieces: Piece[] = [];
  for (let at = 0, atom = atoms[0]; atom; atom = atoms[at]) {
    const digits = isDigits(atom.text) ? { value: Number(atom.text), end: at + 1 } : undefined;
    const said = grammar.numeralAt(atoms, at) ?? digits;
    // After a number, "minus 3" takes away.
    const numeral = said && said.value < 0 && !digits && pieces.length > 0 ? undefined : said;
    const [sign, named] = [phrasebook.findAt("sum_sign", atoms, at), phrasebook.findAt("sum_number", atoms, at)];
    const end = Math.max(numeral?.end ?? at, sign?.end ?? at, named?.end ?? at);
    if (end === at || Number.isNaN(numeral?.value)) return undefined;
    if (sign?.end === end) pieces.push(...(sign.choice === "spare" ? [] : [sign.choice]));
    else if (numeral?.end === end) pieces.push(numeral.value + takeLargerPart(pieces, numeral.value));
    else {
      const [top = 0, bottom = 1] = (named?.choice ?? "").split("/").map(Number);
      pieces.push(((typeof pieces.at(-1) === "number" ? (pieces.pop() as number) : 1) * top) / bottom);
    }
    at = end;
  }
  return pieces.length === 0 && atoms.length > 0 ? undefined : pieces;
}

/** The "two million" of "two million five hundred", which was read as a number of its own. */
function takeLargerPart(pieces: Piece[], value: number): number {
  const last = pieces.at(-1);
  return typeof last === "number" && last % 10_000 === 0 && value < 10_000 && last > 0 ? (pieces.pop() as number) : 0;
}

function evaluate(pieces: readonly Piece[]): number | undefined {
  const [first, last] = [pieces[0], pieces.at(-1)];
  if (pieces.length <= 1) return typeof first === "number" ? first : undefined;
  for (const operators of OF_TWO) {
    const at = pieces.findLastIndex((piece, index) => piece in operators && index > 0 && !isBinary(pieces[index - 1]));
    if (at < 0) continue;
    const [left, right] = [evaluate(pieces.slice(0, at)), evaluate(pieces.slice(at + 1))];
    if (left === undefined || right === undefined) return undefined;
    // "80 plus 15 percent" adds 15 percent of the 80.
    const isShare = operators === OF_TWO[0] && pieces.length === at + 3 && pieces.slice(at).includes("percent");
    return operators[pieces[at] as string]?.(
      left,
      isShare && !pieces.slice(0, at).includes("percent") ? left * right : right,
    );
  }
  const [apply, rest] =
    typeof last === "string"
      ? [OF_ONE[last], pieces.slice(0, -1)]
      : [first === "minus" ? (value: number) => -value : OF_ONE[first ?? ""], pieces.slice(1)];
  const value = apply && evaluate(rest);
  return value === undefined ? undefined : apply?.(value);
}

function isBinary(piece: Piece | undefined): boolean {
  return OF_TWO.some((operators) => (piece ?? "") in operators);
}
