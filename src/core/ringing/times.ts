import { numberSlot, type Slot } from "../slots/slot.ts";
import { whenSlot } from "../slots/time.ts";
import { isDigits, keyOf, normalise } from "../text/normalise.ts";
import { TimeScanner } from "../time/time-scanner.ts";
import type { TimeSpec } from "../time/time-spec.ts";
import type { Turn } from "../turn.ts";

interface Scan {
  /** Every phrase of time in the sentence, and those that are one whatever stands around them. */
  readonly loose: readonly string[];
  readonly sure: readonly string[];
  readonly read: Map<string, TimeSpec | undefined>;
}

/** A pattern tries many stretches of a sentence for a time. One scan of the whole rules out nearly all of them. */
const scans = new WeakMap<Turn, Scan>();

function scanOf(turn: Turn): Scan {
  const known = scans.get(turn);
  if (known) return known;
  const text = normalise(turn.text, turn.language.grammar);
  const scanner = new TimeScanner(text, turn.language);
  const phrases = (alone: boolean): string[] =>
    scanner.atoms.flatMap((_, index) => scanner.phrasesAt(index, alone)).map(({ from, to }) => text.slice(from, to));
  const scan = { loose: phrases(true), sure: phrases(false), read: new Map() };
  scans.set(turn, scan);
  return scan;
}

function spans(phrases: readonly string[], words: string): boolean {
  return phrases.some((each) => words.startsWith(each)) && phrases.some((each) => words.endsWith(each));
}

export function timeIn(words: string, turn: Turn): TimeSpec | undefined {
  const { loose, read } = scanOf(turn);
  if (!read.has(words)) read.set(words, spans(loose, words) ? whenSlot.read(words, turn) : undefined);
  return read.get(words);
}

/** Whether they begin and end with words that can only be a time, as a bare number cannot. */
export function isSureTime(words: string, turn: Turn): boolean {
  return spans(scanOf(turn).sure, words);
}

export function holdsTime(words: string, turn: Turn): boolean {
  const pad = turn.language.grammar.spaced ? " " : "";
  return scanOf(turn).sure.some((each) => (pad + words + pad).includes(pad + each + pad));
}

/** The "one" of "set one alarm" is a count. It is an hour only as a whole answer. */
function isCount(words: string, turn: Turn): boolean {
  return !isDigits(words) && (numberSlot.read(words, turn) ?? Infinity) <= 2 && keyOf(turn.text) !== keyOf(words);
}

export const timeSlot: Slot<TimeSpec> = {
  maxAtoms: whenSlot.maxAtoms,
  read: timeIn,
  fits(words, turn) {
    const when = timeIn(words, turn);
    return when !== undefined && (when.hour === undefined || when.durationMs === undefined) && !isCount(words, turn);
  },
};
