import folders from "bridle:languages";
import { type Language, primaryLanguage } from "../core/language.ts";
import { assemble, type Hooks, type LanguageData } from "./assemble.ts";

/** What is known of a language without loading it. */
export interface About extends Pick<Language, "code" | "tags" | "partial"> {
  /** In the language itself. */
  readonly name: string;
  readonly script: string;
}

export const LANGUAGES: readonly About[] = Object.values(folders).map(({ about }) => about as About);

const FALLBACK = "en";
const loaded = new Map<string, Language>();

export function aboutLanguage(tag: string): About | undefined {
  const primary = primaryLanguage(tag);
  return LANGUAGES.find(({ tags }) => tags.includes(primary));
}

/** A language is loaded when it is first spoken. A tag with no folder here gets English replies. */
export async function loadLanguage(tag: string): Promise<Language> {
  const code = loaded.has(primaryLanguage(tag)) ? primaryLanguage(tag) : (aboutLanguage(tag)?.code ?? FALLBACK);
  const { data, hooks } = (loaded.has(code) ? undefined : await folders[code]?.load()) ?? {};
  const language = loaded.get(code) ?? assemble(code, data as LanguageData, hooks as Hooks);
  loaded.set(code, language);
  return language;
}

/** Speaks a language from these data and not from the build, so that a translator's files can be tried as they are. */
export async function tryLanguage(code: string, data: LanguageData): Promise<Language> {
  const hooks = Object.hasOwn(folders, code) ? (await folders[code]?.load())?.hooks : {};
  const language = assemble(code, data, hooks as Hooks);
  loaded.set(code, language);
  return language;
}
