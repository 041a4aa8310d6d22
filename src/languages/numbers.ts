import { fileUnder } from "../core/home.ts";
import type { Grammar, Numeral } from "../core/text/grammar.ts";
import { expand } from "../core/text/lexicon.ts";
import { type Atom, atomTexts, isDigits, normalise } from "../core/text/normalise.ts";

type ByValue = Readonly<Record<number, string>>;

/** A language's numbers in words. Each text is a pattern, and the words may be written together or apart. */
export interface NumberWords {
  /** 100 and 1000 multiply what stands before them. The rest are added up. */
  readonly values?: ByValue;
  /** One, but only at the start of a longer number, or only at its end. Elsewhere it is an article. */
  readonly one_before?: string;
  readonly one_after?: string;
  /** May follow a hundred or a thousand. */
  readonly and_after_hundred?: string;
  /** Stands between tens and ones. */
  readonly and_after_tens?: string;
  /** Stands between ones and tens, where the ones come first. */
  readonly and_before_tens?: string;
  /** The tens that ten to nineteen may follow. */
  readonly teens_after?: readonly number[];
  readonly minus?: string;
  readonly point?: string;
  readonly and_a_half?: string;
  readonly ordinals?: ByValue;
  /** Makes an ordinal of any number, which is written `{n}`. */
  readonly ordinal?: string;
}

const ROLES = [
  "one_before",
  "one_after",
  "and_after_hundred",
  "and_after_tens",
  "and_before_tens",
  "minus",
  "point",
  "and_a_half",
] as const;

interface Piece {
  readonly text: string;
  readonly role?: (typeof ROLES)[number];
  readonly value?: number;
}

/** A whole number so far. "Seven thirty" is two numbers: each value must be smaller than the `room` that the last left. */
interface Sum {
  readonly thousands: number;
  readonly group: number;
  readonly room: number;
  readonly last?: Piece;
}

/** A value, and where in the text it ends. */
type Found = readonly [value: number, at: number];

const MAX_ATOMS = 14;
const NOTHING: Sum = { thousands: 0, group: 0, room: 1000 };

/** "Twenty one point five", "einundzwanzig", "minus 3", "2 and a half". Plain digits are not its business. */
export function numeralsBy(words: NumberWords = {}): Grammar["numeralAt"] {
  const byInitial = new Map<string, Piece[]>();
  const pieces: Piece[] = [
    ...phrasesByValue(words.values).map(([text, value]) => ({ text, value })),
    ...ROLES.flatMap((role) =>
      phrasesOf(words[role]).map((text) => ({ text, role, value: role.startsWith("one_") ? 1 : undefined })),
    ),
  ];
  for (const piece of pieces) fileUnder(byInitial, piece.text.charAt(0), piece);

  // Most words are no numbers, and these two say so at once.
  const startOf = (some: readonly Piece[]): RegExp =>
    new RegExp(`^(?:${some.map(({ text }) => text.replace(/ .*/, "$")).join("|") || "(?!)"})`);
  const opening = startOf(pieces.filter(({ role, value }) => value !== undefined || role === "minus"));
  const afterDigits = startOf(pieces.filter(({ role }) => role === "and_a_half" || role === "point"));

  function* piecesAt(text: string, at: number, role?: Piece["role"]): Generator<[Piece, number]> {
    const from = text[at] === " " ? at + 1 : at;
    for (const piece of byInitial.get(text.charAt(from)) ?? []) {
      if ((!role || piece.role === role) && text.startsWith(piece.text, from)) yield [piece, from + piece.text.length];
    }
  }

  function* spelled(text: string, at: number, sum: Sum): Generator<Found> {
    for (const [piece, end] of piecesAt(text, at)) {
      const next = added(sum, piece, words);
      if (next && piece.value !== undefined && piece.role !== "one_before") yield [next.thousands + next.group, end];
      if (next) yield* spelled(text, end, { ...next, last: piece });
    }
  }

  function* numbers(text: string, at: number, withDigits: boolean): Generator<Found> {
    const wholes = [...spelled(text, at, NOTHING)];
    const digits = digitsAt(text, at);
    yield* withDigits ? [...wholes, ...digits] : wholes;
    for (const [whole, end] of [...wholes, ...digits]) {
      for (const [, after] of piecesAt(text, end, "and_a_half")) yield [whole + 0.5, after];
      for (const [, after] of piecesAt(text, end, "point")) {
        const tenths = [...spelled(text, after, NOTHING), ...digitsAt(text, after)].filter(([digit]) => digit < 10);
        yield* tenths.map(([digit, last]): Found => [whole + digit / 10, last]);
      }
    }
  }

  return (atoms, start) => {
    const first = atoms[start]?.text ?? "";
    const next = atoms[start + 1]?.text ?? "";
    if (!(isDigits(first) ? afterDigits.test(next) : opening.test(first))) return undefined;
    const text = textAt(atoms, start);
    const found = [...numbers(text, 0, false)];
    for (const [, after] of piecesAt(text, 0, "minus")) {
      for (const [value, end] of numbers(text, after, true)) found.push([-value, end]);
    }
    const whole = found.filter(([, end]) => end === text.length || text[end] === " ");
    const [longest] = whole.sort((one, other) => other[1] - one[1]);
    return longest && { value: longest[0], end: start + atomCount(text.slice(0, longest[1])) };
  };
}

function added({ thousands, group, room, last }: Sum, { value, role }: Piece, words: NumberWords): Sum | undefined {
  const ones = group % 100;
  const afterScale = last?.value !== undefined && last.value >= 100;
  if (value === undefined) {
    const joins =
      (role === "and_after_hundred" && afterScale) ||
      (role === "and_after_tens" && last?.value !== undefined && room > 0 && room < 100) ||
      (role === "and_before_tens" && last?.value !== undefined && ones > 0 && ones < 10);
    return joins ? { thousands, group, room } : undefined;
  }
  if (last?.role === "and_before_tens")
    return value >= 20 && value < 100 ? { thousands, group: group + value, room: 0 } : undefined;
  if (last && last.value === undefined && (value === 100 || value === 1000)) return undefined;
  if (value === 1000) return thousands ? undefined : { thousands: (group || 1) * 1000, group: 0, room: 1000 };
  if (value === 100) return group < 100 ? { thousands, group: (group || 1) * 100, room: 100 } : undefined;
  if (value >= room || (last && value === 0) || (role === "one_after" && !last)) return undefined;
  const takesOnes = value >= 20 && value % 10 === 0 && !words.and_before_tens;
  const left = value > 100 ? 100 : words.teens_after?.includes(value) ? 20 : takesOnes ? 10 : 0;
  return { thousands, group: group + value, room: left };
}

/** "Third", "3rd", or a number after a word that makes an ordinal of it. */
export function ordinalsBy(words: NumberWords = {}, numeralAt: Grammar["numeralAt"]): Grammar["ordinalAt"] {
  const listed = phrasesByValue(words.ordinals).sort((one, other) => other[0].length - one[0].length);
  const frames = expand(words.ordinal ?? "").flatMap((frame) => (frame ? [frame.split("{n}").map(spacedOut)] : []));
  const openers = new Set([...listed, ...frames].map(([phrase = ""]) => phrase.replace(/ .*/, "")));
  return (atoms, start): Numeral | undefined => {
    const first = atoms[start]?.text ?? "";
    if (!openers.has(first) && !(openers.has("") && (isDigits(first) || numeralAt(atoms, start)))) return undefined;
    const past = (phrase: string, at: number): number | undefined =>
      phrase === "" || (phrase.startsWith(atoms[at]?.text ?? "?") && `${textAt(atoms, at)} `.startsWith(`${phrase} `))
        ? at + atomCount(phrase)
        : undefined;
    for (const [phrase, value] of listed) {
      const end = past(phrase, start);
      if (end !== undefined) return { value, end };
    }
    for (const [before = "", after = ""] of frames) {
      const at = past(before, start);
      if (at === undefined) continue;
      const digits = /^\d+$/.test(atoms[at]?.text ?? "") ? { value: Number(atoms[at]?.text), end: at + 1 } : undefined;
      const number = digits ?? numeralAt(atoms, at);
      const end = number && past(after, number.end);
      if (number && end !== undefined) return { value: number.value, end };
    }
    return undefined;
  };
}

function digitsAt(text: string, at: number): Found[] {
  const [digits] = /^ ?-?\d+(?:\.\d+)?(?= |$)/.exec(text.slice(at)) ?? [];
  return digits ? [[Number(digits), at + digits.length]] : [];
}

function textAt(atoms: readonly Atom[], start: number): string {
  return atoms
    .slice(start, start + MAX_ATOMS)
    .map(({ text }) => text)
    .join(" ");
}

function atomCount(text: string): number {
  return text === "" ? 0 : text.split(" ").length;
}

function spacedOut(phrase: string): string {
  return atomTexts(normalise(phrase)).join(" ");
}

function phrasesOf(pattern = ""): string[] {
  return expand(String(pattern)).flatMap((phrase) => spacedOut(phrase) || []);
}

function phrasesByValue(table: ByValue = {}): [string, number][] {
  return Object.entries(table).flatMap(([value, pattern]) =>
    phrasesOf(pattern).map((text): [string, number] => [text, Number(value)]),
  );
}
