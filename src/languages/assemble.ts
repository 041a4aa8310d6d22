import type { Language, LanguageCode } from "../core/language.ts";
import { QuestionLexicon, type QuestionWord } from "../core/read/questions/words.ts";
import { FORMS } from "../core/replying/forms.ts";
import type { Template } from "../core/replying/template.ts";
import type { Vocabulary } from "../core/research/words.ts";
import type { Grammar, Word } from "../core/text/grammar.ts";
import { type Entries, Lexicon } from "../core/text/lexicon.ts";
import { linesOf } from "../core/text/pattern.ts";
import { Phrasebook, type PhrasebookData } from "../core/text/phrasebook.ts";
import { letterOf } from "../writing/scripts.ts";
import { Expressions } from "./expressions.ts";
import { type HearingData, hearingBy } from "./hearing.ts";
import { aboutOf, datesOf } from "./merge.ts";
import { type NumberWords, numeralsBy, ordinalsBy } from "./numbers.ts";
import { phrasesBy } from "./phrases.ts";
import { inBothSpellings, otherSpellingsBy, type Replacement, replacing, type SpelledOut } from "./replacements.ts";
import { researchBy } from "./research.ts";

type Words<Meaning> = readonly { readonly means: Meaning; readonly say: string }[];

/** A language's YAML files, merged. */
export interface LanguageData extends PhrasebookData {
  readonly research?: Readonly<Record<string, string>>;
  readonly grammar?: Partial<Pick<Grammar, "postpositions" | "spaced">>;
  readonly spelled_out?: SpelledOut;
  readonly replacements?: readonly Replacement[];
  readonly hearing?: HearingData;
  readonly numbers?: NumberWords;
  readonly phrases?: Readonly<Record<string, string>>;
  readonly words: Words<Word>;
  readonly question_words: Words<QuestionWord>;
  readonly synonyms: Grammar["synonyms"];
  readonly replies: Readonly<Record<string, Template>>;
  /** By language: its own and the fallback's. The build adds them. */
  readonly dates?: Readonly<Record<string, Language["dates"]>>;
  /** The English replies, for any that it lacks. */
  readonly fallback?: Readonly<Record<string, Template>>;
}

/** What a language says in code. */
export interface Hooks extends Partial<Pick<Grammar, "numeralAt">> {
  /** Without it, documents and the web are not searched. */
  readonly vocabulary?: Vocabulary;
  readonly forms?: Language["forms"];
  /** A character of its script in Latin letters, for reading by sound. */
  readonly inLatin?: (word: string) => string;
}

const HEARD = [
  "words",
  "question_words",
  "parts",
  "sentences",
  "last_resort",
  "phrases",
  "numbers",
  "research",
] as const;

export function assemble(code: LanguageCode, given: LanguageData, hooks: Hooks): Language {
  const data = { ...given };
  for (const name of HEARD) Object.assign(data, { [name]: inBothSpellings(given[name], given.spelled_out) });
  const { tags, script, partial } = aboutOf(code, data);
  const { numeralAt = numeralsBy(data.numbers) } = hooks;
  const words = new Lexicon(entriesOf(data.words));
  let hearing: Language["hearing"] | undefined;
  return {
    code,
    tags,
    partial,
    script: letterOf(script),
    grammar: {
      postpositions: false,
      spaced: true,
      ...data.grammar,
      words,
      synonyms: data.synonyms ?? [],
      phrases: phrasesBy(data.phrases, data.parts),
      respell: replacing(data.replacements),
      otherSpellings: otherSpellingsBy(data.spelled_out),
      numeralAt,
      ordinalAt: ordinalsBy(data.numbers, numeralAt),
    },
    phrasebook: new Phrasebook(data),
    texts: data.replies ?? {},
    get hearing() {
      hearing ??= hearingBy(data.hearing, entriesOf(data.words), hooks.inLatin);
      return hearing;
    },
    forms: { ...FORMS, ...hooks.forms },
    fallback: data.fallback && {
      code: "en",
      texts: data.fallback,
      forms: FORMS,
      dates: data.dates?.en ?? datesOf("en"),
    },
    dates: data.dates?.[code] ?? datesOf(code),
    questionWords: new QuestionLexicon(entriesOf(data.question_words), words),
    research: researchBy(new Expressions({ ...data.parts, ...data.research }), hooks.vocabulary),
  };
}

function entriesOf<Meaning>(words: Words<Meaning> = []): Entries<Meaning> {
  return words.map(({ means, say }) => [means, linesOf(String(say)).join("|")]);
}
