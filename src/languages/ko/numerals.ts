import type { Numeral } from "../../core/text/grammar.ts";
import type { Atom } from "../../core/text/normalise.ts";

const SINO = new Map([..."영일이삼사오육칠팔구"].map((digit, value) => [digit, value]));
const SCALES = new Map([
  ["십", 10],
  ["백", 100],
  ["천", 1000],
]);
const NATIVE = /^(열|스물|스무|서른|마흔|쉰)?(한|하나|두|둘|세|셋|네|넷|다섯|여섯|일곱|여덟|아홉)?/;
const NATIVE_VALUES: Readonly<Record<string, number>> = {
  열: 10,
  스물: 20,
  스무: 20,
  서른: 30,
  마흔: 40,
  쉰: 50,
  한: 1,
  하나: 1,
  두: 2,
  둘: 2,
  세: 3,
  셋: 3,
  네: 4,
  넷: 4,
  다섯: 5,
  여섯: 6,
  일곱: 7,
  여덟: 8,
  아홉: 9,
};
/** Most numerals are also ordinary syllables, so a short one counts only before a counter. */
const SINO_COUNTER = /^(?:도(?!어)|단|분|초|퍼|프로|%|번|층|켈빈|만큼|으?로|레벨)/;
const NATIVE_COUNTER = /^(?:시(?!작|켜)|단계|칸|단|도(?!어))/;

function textAt(atoms: readonly Atom[], start: number, length: number): string {
  return atoms.slice(start, start + length).reduce((text, atom) => text + atom.text, "");
}

/** 이십삼 점 오, 열한 (시). Plain digits are not its business. */
export function numeralAt(atoms: readonly Atom[], start: number): Numeral | undefined {
  const first = atoms[start];
  if (!first || !/[영일이삼사오육칠팔구십백천열스서마쉰한하두둘세셋네넷다여아]/.test(first.text)) return undefined;
  const [native = "", tens = "", ones = ""] = NATIVE.exec(textAt(atoms, start, 4)) ?? [];
  if (native && NATIVE_COUNTER.test(textAt(atoms, start + native.length, 2))) {
    return { value: (NATIVE_VALUES[tens] ?? 0) + (NATIVE_VALUES[ones] ?? 0), end: start + native.length };
  }
  const whole = sinoAt(atoms, start);
  if (!whole) return undefined;
  const tenths = /[점쩜]/.test(atoms[whole.end]?.text ?? "") ? SINO.get(atoms[whole.end + 1]?.text ?? "") : undefined;
  const numeral = tenths === undefined ? whole : { value: whole.value + tenths / 10, end: whole.end + 2 };
  const counted = SINO_COUNTER.test(textAt(atoms, numeral.end, 2));
  return numeral.end - start > 1 || (counted && (first.initial || first.text !== "이")) ? numeral : undefined;
}

function sinoAt(atoms: readonly Atom[], start: number): Numeral | undefined {
  let [total, end, lastScale] = [0, start, 10_000];
  let digit: number | undefined;
  for (; ; end++) {
    const atom = atoms[end];
    const [value, scale] = [SINO.get(atom?.text ?? ""), SCALES.get(atom?.text ?? "")];
    // The 이 of "온도이 십 도" is a particle, and the 이 of "삼십 이상" begins a word.
    if (end > start && atom?.initial && !(value !== undefined && SINO_COUNTER.test(textAt(atoms, end + 1, 2)))) break;
    if (value !== undefined && digit === undefined) digit = value;
    else if (scale && scale < lastScale) [total, lastScale, digit] = [total + (digit ?? 1) * scale, scale, undefined];
    else break;
  }
  return end > start ? { value: total + (digit ?? 0), end } : undefined;
}
