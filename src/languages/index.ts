import loaders from "bridle:languages";
import { type Language, type LanguageCode, primaryLanguage } from "../core/language.ts";
import { assemble, type Hooks, type LanguageData } from "./assemble.ts";

export const LANGUAGE_CODES = Object.keys(loaders) as LanguageCode[];

const loaded = new Map<LanguageCode, Language>();

/** A language is loaded when it is first spoken. A tag with no folder here gets English replies. */
export async function loadLanguage(tag: string): Promise<Language> {
  const primary = primaryLanguage(tag);
  const code = [...LANGUAGE_CODES, ...loaded.keys()].find((known) => known === primary) ?? "en";
  const { data, hooks } = (loaded.has(code) ? undefined : await loaders[code]?.()) ?? {};
  const language = loaded.get(code) ?? assemble(code, data as LanguageData, hooks as Hooks);
  loaded.set(code, language);
  return language;
}

/** Speaks a language from these data and not from the build, so that a translator's files can be tried as they are. */
export async function tryLanguage(code: string, data: LanguageData): Promise<Language> {
  const hooks = Object.hasOwn(loaders, code) ? (await loaders[code]?.())?.hooks : {};
  const language = assemble(code as LanguageCode, data, hooks as Hooks);
  loaded.set(code as LanguageCode, language);
  return language;
}
