import { names, panels } from "bridle:words";
import { primaryLanguage } from "../core/language.ts";
import { en, type Words } from "./words/en.ts";
import { overlaid } from "./words/overlay.ts";

/** Of every language that Bridle can be spoken to in. */
export const spokenNames = names;
/** Of those that the panel has words for. */
export const languageNames: Record<string, string> = { en: en.name, ...panels };

export let language = "en";
/** For dates and numbers. It keeps the region, as in `en-GB`. */
export let locale = "en";
/** What the user chose, even where the panel has no words for it. Typed text is taken to be in it. */
export let setting = "en";
/** The panel's words. The whole panel is drawn anew when they change. */
export let t: Words = en;

const fetched = new Map<string, Words>();

/** English, for a language that the panel has no words for, or cannot fetch them. */
export async function wordsIn(code: string): Promise<Words> {
  if (Object.hasOwn(panels, code) && !fetched.has(code)) {
    const own = await fetch(`words/${code}.json`)
      .then((response) => (response.ok ? response.json() : undefined))
      .catch(() => undefined);
    if (own) fetched.set(code, overlaid(en, own, code));
  }
  return fetched.get(code) ?? en;
}

/** Those that `wordsIn` has fetched. */
export function wordsAtHand(code: string): Words | undefined {
  return code === "en" ? en : fetched.get(code);
}

export async function setLanguage(tag: string): Promise<void> {
  setting = tag;
  const words = await wordsIn(primaryLanguage(tag));
  if (setting !== tag) return;
  language = words === en ? "en" : primaryLanguage(tag);
  locale = language === primaryLanguage(tag) ? tag : "en";
  t = words;
  document.documentElement.lang = language === "zh" ? "zh-Hans" : language;
}

/** A word from a table, by a key that came from the server and may be newer than the table. */
export function wordFor<Word>(table: Record<string, Word>, key: string): Word | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}
