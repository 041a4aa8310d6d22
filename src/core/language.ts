import type { Cues } from "./read/model/cues.ts";
import type { QuestionWord } from "./read/questions/words.ts";
import type { Wordbook } from "./replying/template.ts";
import type { ResearchWords } from "./research/words.ts";
import type { Grammar } from "./text/grammar.ts";
import type { Lexicon } from "./text/lexicon.ts";
import type { Phrasebook } from "./text/phrasebook.ts";

export type LanguageCode = "en" | "zh" | "ko";

export interface Language extends Wordbook {
  readonly code: LanguageCode;
  /** Finds a letter that its voices can read. */
  readonly script: RegExp;
  readonly grammar: Grammar;
  readonly phrasebook: Phrasebook;
  readonly cues: Cues;
  readonly questionWords: Lexicon<QuestionWord>;
  readonly research: ResearchWords;
}

/** For a function that needs no more of a turn than its language. */
export interface Speaking {
  readonly language: Language;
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
