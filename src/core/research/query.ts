import { asOnePhrase } from "../../writing/scripts.ts";
import type { Language } from "../language.ts";
import { fold } from "./fold.ts";
import type { Query, Term } from "./lookups.ts";
import type { Vocabulary } from "./words.ts";

const MAX_TERMS = 16;
const MAX_PHRASE_WORDS = 4;

type Thesaurus = ReadonlyMap<string, readonly string[]>;
const thesauri = new WeakMap<Vocabulary, Thesaurus>();

/** What a normalised question is about, and the kind of answer that it calls for. */
export function queryOf(sentence: string, { code, research: { vocabulary } }: Language): Query {
  const [kind, asked] = Object.entries(vocabulary.kinds).find(([, { cue }]) => cue.test(sentence)) ?? [];
  const terms = termsOf(asked ? sentence.replace(asked.cue, " ") : sentence, vocabulary).map(
    (term): Term => (asked?.implies?.test(term.word) ? { ...term, role: "loose" } : term),
  );
  return { language: code, terms, kind };
}

export function termsOf(sentence: string, vocabulary: Vocabulary): Term[] {
  const thesaurus = thesaurusOf(vocabulary);
  const words = vocabulary.split(sentence);
  const terms = new Map<string, Term>();
  while (words.length > 0 && terms.size < MAX_TERMS) {
    let length = Math.min(MAX_PHRASE_WORDS, words.length);
    while (length > 1 && !thesaurus.has(entryOf(words.slice(0, length).join(" ")))) length--;
    const word = asOnePhrase(words.splice(0, length));
    const form = fold(word);
    if (form === "" || word.split(" ").every(vocabulary.isEmpty)) continue;
    const forms = [...new Set([form, ...(thesaurus.get(entryOf(word)) ?? [])])];
    terms.set(form, { word, forms, role: vocabulary.isLoose(word) ? "loose" : "key" });
  }
  return [...terms.values()];
}

export function keysOf({ terms }: Pick<Query, "terms">): Term[] {
  return terms.filter(({ role }) => role === "key");
}

/** What is sent to a search engine: the subject's words, and nothing else that was said. */
export function searchWords({ terms }: Query): string {
  const telling = terms.filter(({ role }) => role !== "loose");
  return telling.map(({ word }) => word).join(" ");
}

function entryOf(phrase: string): string {
  return fold(phrase).replaceAll(" ", "");
}

function thesaurusOf(vocabulary: Vocabulary): Thesaurus {
  const known = thesauri.get(vocabulary);
  if (known) return known;
  const thesaurus = new Map<string, string[]>();
  for (const line of vocabulary.synonyms) {
    const forms = line.split(/[,>]/).map(fold);
    for (const entry of line.replace(/>.*/, "").split(",").map(entryOf)) {
      thesaurus.set(entry, [...(thesaurus.get(entry) ?? []), ...forms]);
    }
  }
  thesauri.set(vocabulary, thesaurus);
  return thesaurus;
}
