import type { Language, LanguageCode } from "../core/language.ts";
import { QuestionLexicon, type QuestionWord, type QuestionWords } from "../core/read/questions/words.ts";
import type { Moment } from "../core/reply.ts";
import type { Form, Template } from "../core/replying/template.ts";
import type { Wording } from "../core/replying/wording.ts";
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
}

/** What a language says in code. */
export interface Hooks
  extends Pick<Language, "cues" | "replies" | "research">,
    Pick<Grammar, "phrases" | "numeralAt" | "soundsLike"> {
  readonly questions: Omit<QuestionWords, "words">;
  readonly forms?: Language["forms"];
}

export function assemble(code: LanguageCode, data: LanguageData, hooks: Hooks): Language {
  const { cues, replies, research, phrases, numeralAt, soundsLike, questions } = hooks;
  const words = new Lexicon(entriesOf(data.words));
  return {
    code,
    grammar: { ...data.grammar, words, synonyms: data.synonyms, phrases, numeralAt, soundsLike },
    phrasebook: new Phrasebook(data),
    texts: data.replies,
    forms: { ...formsOf(questions.phrasing.wording), ...hooks.forms },
    cues,
    replies,
    questions: { ...questions, words: new QuestionLexicon(entriesOf(data.question_words), words) },
    research,
  };
}

function entriesOf<Meaning>(words: Words<Meaning>): Entries<Meaning> {
  return words.map(({ means, say }) => [means, linesOf(String(say)).join("|")]);
}

function formsOf(wording: Wording): Readonly<Record<string, Form>> {
  return {
    capital: (text: string) => text.charAt(0).toUpperCase() + text.slice(1),
    count: (items: readonly unknown[]) => items.length,
    list: (items: readonly string[], limit) => wording.list(items, limit ? Number(limit) : undefined),
    either: (items: readonly string[], limit) => wording.either(items, limit ? Number(limit) : undefined),
    number: (value: number) => wording.amount(value),
    amount: ({ value, unit }: { value: number; unit?: string }) => wording.amount(value, unit),
    duration: (ms: number) => wording.duration(ms),
    clock: ({ hour, minute }: Moment) => wording.clock(hour, minute),
    weekday: (day: number) => wording.weekday(day),
    moment: (when: Moment) => wording.moment(when),
  };
}
