import type { Pattern } from "../text/pattern.ts";

/** How a pattern of time can begin. */
interface Opening {
  /** The first two characters of each word, between bars. */
  readonly starts: string;
  readonly number: boolean;
  /** It may take nothing at all. */
  readonly empty: boolean;
}

/** The pattern that a slot's words must fit. Undefined for a slot that takes a number. */
type PartOf = (slot: string) => Pattern | undefined;

const NONE: Opening = { starts: "|", number: false, empty: false };
const openings = new WeakMap<object, Opening>();

/** Whether a pattern is worth trying at a place in a sentence's key. Most of a language's are not, at most places. */
export function couldBegin(
  pattern: object & Pattern,
  key: string,
  at: number,
  isNumber: boolean,
  partOf: PartOf,
): boolean {
  const { starts, number, empty } = openings.get(pattern) ?? openingOf(pattern, partOf);
  if (empty || (number && isNumber)) return true;
  return at < key.length && (starts.includes(`|${key.slice(at, at + 2)}|`) || starts.includes(`|${key[at]}|`));
}

function openingOf(pattern: Pattern, partOf: PartOf): Opening {
  if (typeof pattern === "string") return { ...NONE, starts: `|${pattern.slice(0, 2)}|` };
  if ("slot" in pattern) {
    const part = partOf(pattern.slot);
    return pattern.value !== undefined
      ? { ...NONE, empty: true }
      : part
        ? openingOf(part, partOf)
        : { ...NONE, number: true };
  }
  const known = openings.get(pattern);
  if (known) return known;
  // A part that begins with itself, through a slot, is always tried.
  openings.set(pattern, { ...NONE, empty: true });
  const each: Opening[] = [];
  for (const piece of "all" in pattern ? pattern.all : pattern.any) {
    each.push(openingOf(piece, partOf));
    if ("all" in pattern && !each.at(-1)?.empty) break;
  }
  const opening = {
    starts: `|${[...new Set(each.flatMap(({ starts }) => starts.split("|").filter(Boolean)))].join("|")}|`,
    number: each.some(({ number }) => number),
    empty: "all" in pattern ? each.every(({ empty }) => empty) : each.some(({ empty }) => empty),
  };
  openings.set(pattern, opening);
  return opening;
}
