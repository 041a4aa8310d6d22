import type { Numeral } from "../../core/text/grammar.ts";
import type { Atom } from "../../core/text/normalise.ts";

const SMALL =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen";
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety";
const VALUES = new Map([
  ...SMALL.split(" ").map((word, value) => [word, value] as const),
  ...TENS.split(" ").map((word, index) => [word, 20 + 10 * index] as const),
]);
const SCALES = new Map([
  ["hundred", 100],
  ["thousand", 1000],
]);

const MAY_BEGIN = new RegExp(`^(?:-?\\d|(?:a|minus|${[...VALUES.keys(), ...SCALES.keys()].join("|")})$)`);

/** "Twenty one point five", "a hundred and ten", "minus 3", "2 and a half". Plain digits are not its business. */
export function numeralAt(atoms: readonly Atom[], start: number): Numeral | undefined {
  const word = (at: number): string => atoms[at]?.text ?? "";
  if (!MAY_BEGIN.test(word(start))) return undefined;
  if (word(start) === "minus") {
    const numeral = numeralAt(atoms, start + 1) ?? digitsAt(atoms, start + 1);
    return numeral && { value: -numeral.value, end: numeral.end };
  }
  const spelled = wholeAt(atoms, start);
  const whole = spelled ?? digitsAt(atoms, start);
  if (!whole) return undefined;
  const { value, end } = whole;
  if (word(end) === "and" && word(end + 1) === "a" && word(end + 2) === "half")
    return { value: value + 0.5, end: end + 3 };
  const tenths = word(end) === "point" ? (VALUES.get(word(end + 1)) ?? digitsAt(atoms, end + 1)?.value) : undefined;
  return tenths !== undefined && tenths < 10 ? { value: value + tenths / 10, end: end + 2 } : spelled;
}

function digitsAt(atoms: readonly Atom[], at: number): Numeral | undefined {
  const value = Number(atoms[at]?.text);
  return Number.isFinite(value) ? { value, end: at + 1 } : undefined;
}

function wholeAt(atoms: readonly Atom[], start: number): Numeral | undefined {
  let [total, group, end] = [0, 0, start];
  // "Seven thirty" is two numbers: each word must be smaller than the room that the last one left.
  let room = 100;
  for (let at = start; ; at++) {
    const word = atoms[at]?.text ?? "";
    const [value, scale] = [VALUES.get(word), SCALES.get(word)];
    const joins = (word === "and" && room === 100 && at > start) || (word === "a" && at === start);
    if (value !== undefined && value < room && !(at > start && end === start))
      [group, room, end] = [group + value, value >= 20 ? 10 : 0, at + 1];
    else if (scale === 100 && group < 100) [group, room, end] = [(group || 1) * 100, 100, at + 1];
    else if (scale === 1000 && total === 0) [total, group, room, end] = [(group || 1) * 1000, 0, 100, at + 1];
    else if (!joins) return end > start ? { value: total + group, end } : undefined;
  }
}
