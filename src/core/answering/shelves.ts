import type { Entity } from "../home.ts";
import type { Question } from "../read/questions/question.ts";
import { exactlyNamed, partlyNamed } from "../text/matching.ts";
import type { Turn } from "../turn.ts";

/** The lists or calendars that a question names, and the words that are left to search them for. */
export function namedAmong(
  domain: "todo" | "calendar",
  { terms }: Question,
  turn: Turn,
): { readonly named: readonly Entity[]; readonly terms: readonly string[] } {
  const all = turn.home.catalog.ofDomain(domain);
  const bearers = (term: string): readonly Entity[] => {
    const exact = exactlyNamed(term, turn, "everything").filter((entity) => entity.domain === domain);
    return exact.length > 0 ? exact : partlyNamed(term, turn, "everything", all);
  };
  const naming = terms.filter((term) => bearers(term).length > 0);
  const inAll = all.filter((entity) => naming.every((term) => bearers(term).includes(entity)));
  return {
    named: naming.length === 0 ? [] : inAll.length > 0 ? inAll : [...new Set(naming.flatMap(bearers))],
    terms: terms.filter((term) => !naming.includes(term)),
  };
}
