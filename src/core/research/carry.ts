import { normalise } from "../text/normalise.ts";
import type { Turn } from "../turn.ts";
import type { Inquiry } from "./inquiry.ts";
import type { Passage, Term } from "./lookups.ts";
import { everyMatch } from "./patterns.ts";
import { keysOf, termsOf } from "./query.ts";
import { holds } from "./rank.ts";

/** Questions whose answer is a name, which the next inquiry's pronoun may then mean. */
const NAMING = [undefined, "person", "place"];

/** The ways to read an inquiry after another, likeliest first: about the last answer, about the last subject, or alone. */
export function readingsOf(inquiry: Inquiry, last: Inquiry, passage: Passage | undefined, turn: Turn): Inquiry[] {
  const hasPronoun = turn.language.research.routing.pronoun.test(inquiry.sentence);
  if (inquiry.url || (!hasPronoun && keysOf(inquiry.query).length > 1)) return [inquiry];

  const about = (terms: readonly Term[]): Inquiry => ({
    ...inquiry,
    url: last.url,
    named: inquiry.named ?? last.named,
    personal: inquiry.personal || last.personal || !passage?.source.startsWith("http"),
    query: { ...inquiry.query, terms: [...terms, ...inquiry.query.terms] },
  });
  const asksMore = inquiry.query.terms.length > 0 || inquiry.query.kind !== undefined;
  const name = passage && asksMore && NAMING.includes(last.query.kind) ? nameIn(passage, last, turn) : undefined;
  const alone = hasPronoun || keysOf(inquiry.query).length === 0 ? [] : [inquiry];
  return [...(name ? [about(name)] : []), about(subjectOf(last, passage)), ...alone];
}

/** The words that the source's title shares with the question are its subject. Failing that, any of them may be. */
function subjectOf(last: Inquiry, passage: Passage | undefined): Term[] {
  const terms = last.query.terms.filter(({ role }) => role !== "loose");
  const titled = terms.filter((term) => passage && holds(passage.title, term));
  if (titled.length === 0) return terms.map((term) => ({ ...term, role: "carried" }));
  return terms.map((term) => ({ ...term, role: titled.includes(term) ? "key" : "loose" }));
}

function nameIn({ text, title, source }: Passage, last: Inquiry, turn: Turn): Term[] | undefined {
  const { vocabulary } = turn.language.research;
  const pageSubject = source.startsWith("http") && vocabulary.refersBack.test(text) ? [title] : [];
  const names = [...pageSubject, ...(text.match(everyMatch(vocabulary.name)) ?? [])]
    .filter((name) => !last.query.terms.some((term) => holds(name, term)))
    .map((name) => keysOf({ terms: termsOf(normalise(name), vocabulary) }));
  return names.find((terms) => terms.length > 1) ?? names.find((terms) => terms.length > 0);
}
