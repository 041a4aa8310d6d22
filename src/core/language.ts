import type { Hearing } from "./read/by-sound/hearing.ts";
import type { QuestionWord } from "./read/questions/words.ts";
import type { Wordbook } from "./replying/template.ts";
import type { ResearchWords } from "./research/words.ts";
import type { Grammar } from "./text/grammar.ts";
import type { Lexicon } from "./text/lexicon.ts";
import type { Phrasebook } from "./text/phrasebook.ts";

/** The name of a language's folder. */
export type LanguageCode = string;

export interface Language extends Wordbook {
  /** The primary tags that it serves. */
  readonly tags: readonly string[];
  /** It has a yes, a no and some replies, and leaves the reading of commands to Home Assistant. */
  readonly partial: boolean;
  /** Finds a letter that its voices can read. */
  readonly script: RegExp;
  readonly grammar: Grammar;
  readonly phrasebook: Phrasebook;
  readonly hearing: Hearing;
  readonly questionWords: Lexicon<QuestionWord>;
  readonly research: ResearchWords;
}

/** For a function that needs no more of a turn than its language. */
export interface Speaking {
  readonly language: Language;
}

type Tagged = Speaking & { readonly languageTag: string };

/** False where the turn's language only stands in for one that Bridle lacks. */
export function isTheirs({ language, languageTag }: Tagged): boolean {
  return language.tags.includes(primaryLanguage(languageTag));
}

/** Whether Bridle's own rules read the speaker's language. */
export function hasRules(turn: Tagged): boolean {
  return isTheirs(turn) && !turn.language.partial;
}

/** `zh` for zh-Hans, zh_TW and ZH alike. */
export function primaryLanguage(tag: string): string {
  return tag.toLowerCase().replace(/[-_].*/s, "");
}
