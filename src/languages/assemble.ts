import type { Language, LanguageCode } from "../core/language.ts";
import { QuestionLexicon, type QuestionWord, type QuestionWords } from "../core/read/questions/words.ts";
import { FORMS } from "../core/replying/forms.ts";
import type { Template } from "../core/replying/template.ts";
import type { Grammar, Word } from "../core/text/grammar.ts";
import { type Entries, Lexicon } from "../core/text/lexicon.ts";
import { linesOf } from "../core/text/pattern.ts";
import { Phrasebook, type PhrasebookData } from "../core/text/phrasebook.ts";

type Words<Meaning> = readonly { readonly means: Meaning; readonly say: string }[];

/** A language's YAML files, merged. */
export interface LanguageData extends PhrasebookData {
  readonly grammar: Pick<Grammar, "postpositions" | "spaced">;
  readonly words: Words<Word>;
  readonly question_words: Words<QuestionWord>;
  readonly synonyms: Grammar["synonyms"];
  readonly replies: Readonly<Record<string, Template>>;
  /** The English replies, for any that it lacks. */
  readonly fallback?: Readonly<Record<string, Template>>;
}

/** What a language says in code. */
export interface Hooks
  extends Pick<Language, "cues" | "research">,
    Pick<Grammar, "phrases" | "numeralAt" | "soundsLike"> {
  readonly questions: Omit<QuestionWords, "words">;
  readonly forms?: Language["forms"];
}

export function assemble(code: LanguageCode, data: LanguageData, hooks: Hooks): Language {
  const { cues, research, phrases, numeralAt, soundsLike, questions } = hooks;
  const words = new Lexicon(entriesOf(data.words));
  return {
    code,
    grammar: { ...data.grammar, words, synonyms: data.synonyms, phrases, numeralAt, soundsLike },
    phrasebook: new Phrasebook(data),
    texts: data.replies,
    forms: { ...FORMS, ...hooks.forms },
    fallback: data.fallback && { texts: data.fallback, forms: FORMS },
    cues,
    questions: { ...questions, words: new QuestionLexicon(entriesOf(data.question_words), words) },
    research,
  };
}

function entriesOf<Meaning>(words: Words<Meaning> = []): Entries<Meaning> {
  return words.map(({ means, say }) => [means, linesOf(String(say)).join("|")]);
}
