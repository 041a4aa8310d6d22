import { type LanguageCode, primaryLanguage } from "../core/language.ts";
import { en, type Words } from "./words/en.ts";
import { ko } from "./words/ko.ts";
import { zh } from "./words/zh.ts";

export const LANGUAGES: Record<LanguageCode, Words> = { en, zh, ko };
export const languageNames: Record<LanguageCode, string> = { en: en.name, zh: zh.name, ko: ko.name };

export let language: LanguageCode = "en";
/** For dates and numbers. It keeps the region, as in `en-GB`. */
export let locale = "en";
/** The panel's words. The whole panel is drawn anew when they change. */
export let t: Words = en;

/** English, for a tag that the panel has no words for. */
export function setLanguage(tag: string): void {
  const code = primaryLanguage(tag);
  const known = Object.hasOwn(LANGUAGES, code);
  language = known ? (code as LanguageCode) : "en";
  locale = known ? tag : "en";
  t = LANGUAGES[language] ?? en;
  document.documentElement.lang = language === "zh" ? "zh-Hans" : language;
}

/** A word from a table, by a key that came from the server and may be newer than the table. */
export function wordFor<Word>(table: Record<string, Word>, key: string): Word | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}
