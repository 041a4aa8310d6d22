import { expect, test } from "vitest";
import { atomsOf, normalise } from "../core/text/normalise.ts";
import { loadLanguage } from "./index.ts";

test.each([
  ["en", "twenty one point five", 21.5],
  ["en", "a hundred and ten", 110],
  ["en", "two thousand seven hundred", 2700],
  ["en", "minus 3", -3],
  ["en", "2 and a half", 2.5],
  ["en", "seven thirty", 7],
  ["en", "a lamp", undefined],
  ["de", "einundzwanzig komma fünf", 21.5],
  ["de", "zweitausendsiebenhundert", 2700],
  ["de", "fuenfunddreissig", 35],
  ["de", "ein Licht", undefined],
  ["fr", "quatre-vingt-dix-sept", 97],
  ["fr", "soixante et onze", 71],
  ["fr", "nonante-deux", 92],
  ["es", "treinta y cinco", 35],
  ["es", "doscientos veintiún", 221],
  ["nl", "tweeëntwintig", 22],
  ["nl", "een lamp", undefined],
  ["zh", "二十四", 24],
  ["zh", "一百五", 150],
  ["zh", "一百零五", 105],
  ["zh", "二十二点五", 22.5],
  ["zh", "十点五分", 10],
  ["zh", "百分之十", undefined],
  ["ko", "이십삼 점 오 도", 23.5],
  ["ko", "열한 시", 11],
  ["ko", "오 분", 5],
  ["ko", "이 방", undefined],
  ["ko", "열어", undefined],
])("%s: %s begins with the number %s", async (code, text, value) => {
  const { grammar } = await loadLanguage(code);
  expect(grammar.numeralAt(atomsOf(normalise(text, grammar)), 0)?.value).toBe(value);
});

test.each([
  ["zh-CN", "zh"],
  ["zh-Hans", "zh"],
  ["zh_TW", "zh"],
  ["ko-KR", "ko"],
  ["EN-gb", "en"],
  ["de-CH", "de"],
  ["nn", "nb"],
  ["fi", "en"],
])("the tag %s finds %s", async (tag, code) => {
  expect((await loadLanguage(tag)).code).toBe(code);
});
