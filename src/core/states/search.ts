import type { Entity } from "../home.ts";
import { exactlyNamed, partlyNamed } from "../text/matching.ts";
import { labelOf } from "../text/name-index.ts";
import { atomTexts, isSyllable, normalise } from "../text/normalise.ts";
import type { Turn } from "../turn.ts";

const STEM_LETTERS = 5;
/** The share of an item whose whole title was said, among other words. */
const NAMED_SHARE = 0.75;

/** Words, or in a script of syllables each two characters. Long words are cut, so that "service" finds "servicing". */
function keysOf(text: string): string[] {
  const atoms = labelOf(atomTexts(normalise(text)))
    .trim()
    .split(" ");
  return atoms.flatMap((atom, index) => {
    if (!isSyllable(atom))
      return atom.length > 1 || /\d/.test(atom) ? atom.replace(/(?:ie|e|y)$/, "").slice(0, STEM_LETTERS) : [];
    const [before = "", after = ""] = [atoms[index - 1], atoms[index + 1]];
    return isSyllable(after) ? atom + after : isSyllable(before) ? [] : atom;
  });
}

export interface Matches<Item> {
  readonly items: readonly Item[];
  /** How much of the search they hold, from 0 to 1. */
  readonly share: number;
}

/** The items whose texts hold most of the terms. The first text is the title. */
export function search<Item>(
  terms: readonly string[],
  items: readonly Item[],
  textsOf: (item: Item) => readonly (string | undefined)[],
): Matches<Item> {
  const wanted = terms.flatMap(keysOf);
  const shares = items.map((item) => {
    const held = textsOf(item).flatMap((text) => keysOf(text ?? ""));
    const has = (key: string): boolean =>
      held.some(
        (own) =>
          own === key ||
          (isSyllable(key) ? own.includes(key) || own === key[0] : key.length > 3 && own.startsWith(key)),
      );
    const title = keysOf(textsOf(item)[0] ?? "");
    const isNamed = title.length > 0 && title.every((key) => wanted.includes(key));
    return Math.max(wanted.filter(has).length / Math.max(1, wanted.length), isNamed ? NAMED_SHARE : 0);
  });
  const share = Math.max(0, ...shares);
  return { items: items.filter((_, index) => share > 0 && shares[index] === share), share };
}

/** The lists or calendars that some terms name, and the terms that are left to search them for. */
export function namedAmong(
  domain: "todo" | "calendar",
  terms: readonly string[],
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
