import type { Grammar } from "./grammar.ts";
import type { Atom } from "./normalise.ts";

type Span = readonly [from: number, to: number];

const SHORTEST_NOUN = 3;
const LONGEST_WORD = 40;

/**
 * A word that is not known, as the known ones that it is made of: "l'entrée", "apágala", "Wohnzimmerlampe". Endings are
 * left out. `isName` tells whether the home has a word in some name.
 */
export function unglued(atom: Atom, { words, naming }: Grammar, isName: (word: string) => boolean): Atom[] | undefined {
  const { text } = atom;
  const wordAt = ([from, to]: Span) => words.get(text.slice(from, to));
  const isNoun = (span: Span): boolean => {
    const word = wordAt(span);
    const named = word?.kind ?? word?.quantity ?? word?.standsFor ?? (word?.verb ? undefined : word?.implies);
    return span[1] - span[0] >= SHORTEST_NOUN && (named !== undefined || isName(text.slice(...span)));
  };
  /** The longest piece at `from` that fits, and after which the rest can be read. */
  const take = (from: number, fits: (span: Span) => boolean, rest: (at: number) => Span[] | undefined) => {
    for (let to = text.length; to > from; to--) {
      const others = fits([from, to]) ? (to === text.length ? [] : rest(to)) : undefined;
      if (others) return [[from, to] as Span, ...others];
    }
    return undefined;
  };
  const nouns = (from: number): Span[] | undefined =>
    take(from, isNoun, (at) => {
      const starts = ["", ...(naming?.endings ?? [])].flatMap((end) =>
        text.startsWith(end, at) ? at + end.length : [],
      );
      if (starts.includes(text.length)) return [];
      return naming?.compounds ? starts.map(nouns).find(Boolean) : undefined;
    });
  const pronouns = (from: number): Span[] | undefined =>
    take(from, (span) => wordAt(span)?.glued === "after", pronouns);
  const acts = (span: Span): boolean => {
    const word = wordAt(span);
    return (word?.verb ?? word?.direction) !== undefined || word?.role === "set";
  };
  const whole = (from: number): Span[] | undefined =>
    (from > 0 && wordAt([from, text.length]) ? [[from, text.length]] : undefined) ??
    nouns(from) ??
    take(from, acts, pronouns) ??
    take(from, (span) => span[1] < text.length && wordAt(span)?.glued === "before", whole);

  return (text.length > LONGEST_WORD ? undefined : whole(0))?.map(([from, to]) => ({
    text: text.slice(from, to),
    from: atom.from + from,
    to: atom.from + to,
    initial: from === 0 && atom.initial,
  }));
}

/** A name with a space after each elided word, which normalising would join to the next: "Spots de l' îlot". */
export function withElisionsApart(name: string, { words }: Grammar): string {
  return name.replace(/(\p{L}+)['’]/gu, (found, word: string) =>
    words.get(word.toLowerCase())?.glued === "before" ? `${word} ` : found,
  );
}

/** A compound in a name as its front, with and without an ending, and what the thing is: "Deckenleuchte". */
export function compoundApart(atom: string, { words, naming }: Grammar): string[] {
  if (words.get(atom)?.kind && !words.get(atom)?.narrow) return [atom];
  for (let cut = SHORTEST_NOUN; cut <= atom.length - SHORTEST_NOUN; cut++) {
    const [front, head] = [atom.slice(0, cut), words.get(atom.slice(cut))];
    if (!head?.kind && head?.role !== "noun") continue;
    const stems = (naming?.endings ?? []).flatMap((end) => (front.endsWith(end) ? front.slice(0, -end.length) : []));
    return [...stems.filter((stem) => stem.length >= SHORTEST_NOUN), front, atom.slice(cut)];
  }
  return [atom];
}
