// Errors of the kinds that recognisers make in Chinese and Korean, made without Bridle's own rules of sound.
import { standardizePronunciation } from "es-hangul";
import pinyin from "tiny-pinyin";
import type { Case } from "../../../src/app/eval/suite.ts";
import { numberFrom } from "./transcripts.ts";

/** The 3,755 commonest characters are the first level of GB 2312. */
const COMMON = Array.from({ length: 3755 }, (_, at) =>
  new TextDecoder("gbk").decode(Uint8Array.of(0xb0 + Math.floor(at / 94), 0xa1 + (at % 94))),
);
/** Jamo that sound alike: ㅐ and ㅔ, ㅓ and ㅗ, plain and tense consonants, and the final ㄴ and ㅇ. */
const ALIKE = ["ᅢᅦ", "ᅥᅩ", "ᄀᄁ", "ᄃᄄ", "ᄇᄈ", "ᄉᄊ", "ᄌᄍ", "ᆫᆼ"];
/** A number that is misheard cannot be put right. */
const NUMERAL = /[零一二两三四五六七八九十百千半]/;

function mergedPinyin(character: string): string {
  return pinyin
    .convertToPinyin(character, "", true)
    .replace(/^([zcs])h/, "$1")
    .replace(/([ei])ng$/, "$1n");
}

const HOMOPHONES = Map.groupBy(COMMON, mergedPinyin);

function chineseSlips(text: string): string[] {
  return [...text].flatMap((character, at, all) => {
    const others =
      NUMERAL.test(character) || !/\p{sc=Han}/u.test(character) ? [] : HOMOPHONES.get(mergedPinyin(character));
    const other = others?.[numberFrom(text + at) % others.length];
    return other && other !== character ? all.with(at, other).join("") : [];
  });
}

function koreanSlips(text: string): string[] {
  const asSaid = text.split(" ").map((word, at, all) => all.with(at, standardizePronunciation(word)).join(" "));
  const swapped = [...text.normalize("NFD")].flatMap((jamo, at, all) => {
    const other = ALIKE.find((pair) => pair.includes(jamo))?.replace(jamo, "");
    return other ? all.with(at, other).join("").normalize() : [];
  });
  return [...asSaid.filter((each) => each !== text && each.length === text.length), ...swapped];
}

export function withGeneratedSlip(test: Case): Case | undefined {
  const [turn] = test.turns;
  const slips = test.language.startsWith("zh") ? chineseSlips(turn.text) : koreanSlips(turn.text);
  const text = slips[numberFrom(test.id) % slips.length];
  return text ? { ...test, turns: [{ ...turn, text }] } : undefined;
}
