import type { Language, LanguageCode } from "../core/language.ts";
import { primaryLanguage } from "../core/language.ts";

const LOADERS: Record<LanguageCode, () => Promise<{ language: Language }>> = {
  en: () => import("./en/index.ts"),
  zh: () => import("./zh/index.ts"),
  ko: () => import("./ko/index.ts"),
};

export const LANGUAGE_CODES = Object.keys(LOADERS) as LanguageCode[];

const loaded = new Map<LanguageCode, Language>();

/** A language's tables are loaded when it is first spoken. A tag with no folder here gets English replies. */
export async function loadLanguage(tag: string): Promise<Language> {
  const primary = primaryLanguage(tag);
  const code = LANGUAGE_CODES.find((known) => known === primary) ?? "en";
  const language = loaded.get(code) ?? (await LOADERS[code]()).language;
  loaded.set(code, language);
  return language;
}
