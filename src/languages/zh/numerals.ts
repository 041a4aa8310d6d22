import type { Numeral } from "../../core/text/grammar.ts";
import type { Atom } from "../../core/text/normalise.ts";

const DIGITS = new Map([
  ...[..."零一二三四五六七八九"].map((digit, value) => [digit, value] as const),
  ["两", 2],
  ["俩", 2],
  ["仨", 3],
  ["〇", 0],
]);
const SCALES = new Map([
  ["十", 10],
  ["百", 100],
  ["千", 1000],
]);

/** 二十四, 一百五, 二十二点五, 一个半. Plain digits are not its business. */
export function numeralAt(atoms: readonly Atom[], start: number): Numeral | undefined {
  const char = (at: number): string => atoms[at]?.text ?? "";
  const spelled = wholeAt(atoms, start);
  const plain = /^\d+$/.test(char(start)) ? { value: Number(char(start)), end: start + 1 } : undefined;
  const { value, end } = spelled ?? plain ?? {};
  if (value === undefined || end === undefined) return undefined;
  if (char(end) === "个" && char(end + 1) === "半") return { value: value + 0.5, end: end + 2 };
  // After 点, one digit is a decimal; 十点二十 and 十点五分 are times of day.
  const tenths =
    char(end) === "点"
      ? (DIGITS.get(char(end + 1)) ?? (/^\d$/.test(char(end + 1)) ? Number(char(end + 1)) : undefined))
      : undefined;
  const isTime =
    SCALES.has(char(end + 2)) || DIGITS.has(char(end + 2)) || char(end + 2) === "分" || char(end + 2) === "刻";
  return tenths !== undefined && !isTime ? { value: value + tenths / 10, end: end + 2 } : spelled;
}

function wholeAt(atoms: readonly Atom[], start: number): Numeral | undefined {
  let [total, end, lastScale] = [0, start, 10_000];
  let digit: number | undefined;
  let afterZero = false;
  for (; ; end++) {
    const char = atoms[end]?.text ?? "";
    const [value, scale] = [DIGITS.get(char), SCALES.get(char)];
    if (value !== undefined && !digit) {
      afterZero ||= value === 0;
      digit = value;
    } else if (scale && scale < lastScale && !(char === "百" && atoms[end + 1]?.text === "分")) {
      [total, lastScale, digit, afterZero] = [total + (digit || 1) * scale, scale, undefined, false];
    } else break;
  }
  // 一百五 is 150, and 一百零五 is 105.
  const last = (digit ?? 0) * (total > 0 && !afterZero ? lastScale / 10 : 1);
  return end > start ? { value: total + last, end } : undefined;
}
