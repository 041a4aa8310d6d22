import type { LanguageCode } from "../../core/language.ts";
import type { Passage, Query } from "../../core/research/lookups.ts";
import { type Ranked, rank } from "../../core/research/rank.ts";
import type { Vocabulary } from "../../core/research/words.ts";

const SHORTLIST = 8;

/** Only the vocabulary is loaded, since a reader starts afresh for every lookup. */
export async function vocabularyOf(language: LanguageCode): Promise<Vocabulary> {
  return (await import(`../../languages/${language}/research-vocabulary.ts`)).vocabulary;
}

export async function ranked(passages: Iterable<Passage>, query: Query): Promise<Ranked[]> {
  return rank(passages, query, await vocabularyOf(query.language), SHORTLIST);
}

/** The few passages that go to the core and into the trace. Near misses go too, to show why Bridle abstained. */
export async function shortlist(passages: Iterable<Passage>, query: Query): Promise<Passage[]> {
  return (await ranked(passages, query)).map(({ passage }) => passage);
}

export async function isAnswered(passages: Iterable<Passage>, query: Query): Promise<boolean> {
  return (await ranked(passages, query)).some(({ supported }) => supported);
}
