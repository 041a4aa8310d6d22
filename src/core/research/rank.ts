import { plainMarks } from "../../writing/scripts.ts";
import { fold, patternOf } from "./fold.ts";
import type { Passage, Query, Term } from "./lookups.ts";
import { everyMatch } from "./patterns.ts";
import { keysOf } from "./query.ts";
import type { Vocabulary } from "./words.ts";

/** Where a term was found, by how much that says about the passage itself. */
const PLACES = { text: 1, title: 0.88, heading: 0.7, before: 0.4 } as const;
export type Place = keyof typeof PLACES;
const ROLES = { key: 1, carried: 0.6, loose: 0.35 } as const;
const SYNONYM = 0.8;
const ADJACENT = 0.2;
/** "She discovered it" says less than a sentence with the name, unless the question gave the name. */
const UNNAMED = -0.1;
/** Of two files with one name, the one nearer the repository's root is meant. */
const NESTED = 0.1;

export interface Ranked {
  readonly passage: Passage;
  readonly score: number;
  /** It holds all that was asked about, and an answer of the kind that was asked for. */
  readonly supported: boolean;
  /** The words that it lacks, for the trace. */
  readonly lacks: readonly string[];
}

export function holds(text: string, { forms }: Term): boolean {
  return patternOf(forms).test(fold(text));
}

/** The passages that touch on the query, supported ones first, and no more than `limit` are ever held. */
export function rank(passages: Iterable<Passage>, query: Query, vocabulary: Vocabulary, limit = 12): Ranked[] {
  const judge = judgeOf(query, vocabulary);
  const best: Ranked[] = [];
  for (const passage of passages) {
    const ranked = judge(passage);
    if (!ranked) continue;
    best.push(ranked);
    best.sort((a, b) => Number(b.supported) - Number(a.supported) || b.score - a.score).splice(limit);
  }
  return best;
}

/** Whether the text holds an answer of the expected kind that was not already in the question. */
export function hasShape(text: string, query: Query, vocabulary: Vocabulary): boolean {
  const shape = query.kind && vocabulary.kinds[query.kind]?.shape;
  if (!shape) return true;
  const asked = ` ${query.terms.map(({ forms }) => forms[0]).join(" ")} `;
  return (text.match(everyMatch(shape)) ?? []).some((found) => !asked.includes(` ${fold(found)} `));
}

function judgeOf(query: Query, vocabulary: Vocabulary): (passage: Passage) => Ranked | undefined {
  const terms = query.terms.map((term) => ({
    ...term,
    any: patternOf(term.forms),
    exact: patternOf(term.forms.slice(0, 1)),
  }));
  const pairs = terms.slice(1).map((term, at) => patternOf([`${terms[at]?.forms[0]} ${term.forms[0]}`]));
  const kind = vocabulary.kinds[query.kind ?? ""];
  const answers = kind?.apart && kind.shape ? everyMatch(kind.shape) : undefined;
  const foldTitle = rememberingLast(fold);
  const foldHeading = rememberingLast(fold);

  return (passage) => {
    const stated = vocabulary.restate?.(passage.text) ?? passage.text;
    const text = fold(answers ? stated.replace(answers, " 0 ") : stated);
    const shared = passage.setting ? [] : passage.headings.filter((each) => vocabulary.and.test(each));
    const heading = foldHeading(passage.headings.filter((each) => !shared.includes(each)).join(", "));
    // A title alone makes every sentence of its document look alike, but a page opens with where its subject is.
    const locates = query.kind === "place" && passage.position < 2 && passage.source.startsWith("http");
    if (!locates && !terms.some(({ any }) => any.test(text) || any.test(heading))) return undefined;
    const title = foldTitle(`${passage.title}, ${passage.source.replace(/^https?:.*/, "")}`);
    const before = fold([...shared, passage.introduction, ...leanedOn(passage, query, vocabulary)].join(" "));
    const folded = { text, heading, title, before };

    const found = terms.map((term) => {
      const places = (Object.keys(PLACES) as Place[]).filter((place) => term.any.test(folded[place]));
      const worth = places.map((place) => PLACES[place] * (term.exact.test(folded[place]) ? 1 : SYNONYM));
      return { term, places, worth: Math.max(0, ...worth) * ROLES[term.role] };
    });
    const lacks = lacking(found);
    const point = found.filter(({ places }) => places.includes("text") && !places.includes("title"));
    const facts = factsAbout(keysOf({ terms: point.map(({ term }) => term) }), stated, vocabulary);
    const unnamed = vocabulary.refersBack.test(stated) && !found.some(({ places }) => places.includes("title"));
    // On a page about someone, "he" is that person.
    if (unnamed && query.kind === "person" && passage.source.startsWith("http")) facts.push(passage.title);
    if (!facts.some((fact) => hasShape(fact, query, vocabulary))) lacks.push(`(${query.kind})`);
    if (!saysMore(text, terms) || plainMarks(passage.text).endsWith("?")) lacks.push("(an answer)");

    const score =
      found.reduce((sum, { worth }) => sum + worth, 0) +
      ADJACENT * pairs.filter((pair) => pair.test(text) || pair.test(heading) || pair.test(title)).length +
      (unnamed ? UNNAMED : 0) +
      0.05 / (1 + passage.position) -
      (passage.setting ? NESTED * (passage.source.split("/").length - 1) : 0) -
      Math.min(0.1, text.length / 4000);
    return { passage, score, supported: lacks.length === 0, lacks };
  };
}

/**
 * What a sentence may borrow from those before it. With a pronoun, that is the last one and the others' subjects. One
 * that opens with a word of the question ("The pressure is …") takes only their subjects. Any other stands alone.
 */
function leanedOn({ text, earlier = [] }: Passage, { terms }: Query, { refersBack, subject }: Vocabulary): string[] {
  const subjectOf = (sentence: string): string => subject.exec(sentence)?.[0] ?? "";
  if (refersBack.test(text)) return [...earlier.map(subjectOf), ...earlier.slice(-1)];
  return terms.some((term) => holds(subjectOf(text), term)) ? earlier.map(subjectOf) : [];
}

/** The parts of a sentence that hold these terms: "born in Ayr and died in 1796" does not say where he died. */
function factsAbout(terms: readonly Term[], sentence: string, { nextFact, subject }: Vocabulary): string[] {
  const opening = subject.exec(sentence)?.[0] ?? "";
  const asked = terms.filter((term) => !holds(opening, term));
  const facts = sentence.split(nextFact).filter((fact) => asked.some((term) => holds(fact, term)));
  return facts.length > 0 ? facts.map((fact) => (sentence.startsWith(fact) ? fact : `${opening} ${fact}`)) : [sentence];
}

function lacking(found: readonly { term: Term; places: readonly Place[] }[]): string[] {
  const lacks = found
    .filter(({ term, places }) => term.role === "key" && places.length === 0)
    .map(({ term }) => term.word);
  const carried = found.filter(({ term }) => term.role === "carried");
  if (carried.length > 0 && carried.every(({ places }) => places.length === 0)) lacks.push("(the subject)");

  // The title and earlier sentences may supply the subject, but not what is asked about it.
  const asked = found.filter(({ term, places }) => term.role === "key" && !places.includes("title"));
  const own = asked.filter(({ places }) => places.includes("text") || places.includes("heading"));
  if (own.length * 2 < asked.length) lacks.push("(the point)");
  return lacks;
}

function saysMore(text: string, terms: readonly { exact: RegExp }[]): boolean {
  return terms.reduce((rest, { exact }) => rest.replace(exact, ""), text).trim() !== "";
}

function rememberingLast(compute: (text: string) => string): (text: string) => string {
  let last = { text: "", value: "" };
  return (text) => {
    if (text !== last.text) last = { text, value: compute(text) };
    return last.value;
  };
}
