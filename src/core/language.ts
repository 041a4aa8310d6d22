import type { QuestionWords } from "./answering/words.ts";
import type { Cues } from "./proposing/cues.ts";
import type { Replies } from "./reply.ts";
import type { ResearchWords } from "./research/words.ts";
import type { Grammar } from "./understanding/grammar.ts";

export type LanguageCode = "en" | "zh" | "ko";

export interface Language {
  readonly code: LanguageCode;
  readonly grammar: Grammar;
  readonly cues: Cues;
  readonly replies: Replies;
  readonly questions: QuestionWords;
  readonly research: ResearchWords;
}

/** What a table holds for a tag, or for English where Bridle lacks the language. */
export function inLanguage<Entry>(table: Readonly<Record<LanguageCode, Entry>>, tag: string): Entry {
  const code = primaryLanguage(tag);
  return table[Object.hasOwn(table, code) ? (code as LanguageCode) : "en"];
}

/** `zh` for zh-Hans, zh_TW and ZH alike. */
export function primaryLanguage(tag: string): string {
  return tag.toLowerCase().replace(/[-_].*/s, "");
}
