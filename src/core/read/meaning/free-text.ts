import { atomsOf, atomTexts, isSyllable, normalise } from "../../text/normalise.ts";
import { hasRole } from "../../text/senses.ts";
import type { Mentions } from "./mentions.ts";

const MAX_ATOMS = 6;
const MAX_SPANS = 24;

/**
 * The stretches of a sentence that may be a list item or a title, the likeliest first. Those are the words that neither
 * the grammar nor the examples have a use for: the "eggs" of "we've run out of eggs again".
 */
export function freeSpans({ text, tokens }: Mentions, around: readonly string[], spaced: boolean): string[] {
  const atoms = atomsOf(text);
  const words = atoms.map((atom) => atom.text);
  const pieces = around.map((piece) => atomTexts(normalise(piece)));
  const pairs = new Set(pieces.flatMap((piece) => piece.slice(1).map((word, at) => piece[at] + word)));
  const singles = new Set(pieces.flatMap((piece) => piece.filter((word) => !isSyllable(word) || piece.length === 1)));
  const isUsed = atoms.map(({ text: word, from, to }, at) => {
    const token = tokens.find((each) => each.from <= from && to <= each.to);
    const isGrammar = token?.name || (token?.word?.role !== undefined && !hasRole(token, "noun"));
    return isGrammar || singles.has(word) || pairs.has(words[at - 1] + word) || pairs.has(word + words[at + 1]);
  });
  // Where syllables make spaced words, only a word's ending can be grammar.
  for (let at = atoms.length - 1; spaced && at > 0; at--)
    if (!isUsed[at] && !atoms[at]?.initial) isUsed[at - 1] = false;
  const runs: [start: number, end: number][] = [];
  for (const [at, used] of isUsed.entries()) {
    const last = runs.at(-1);
    if (used) continue;
    // "Salt and pepper" is one stretch.
    const joined =
      last?.[1] === at - 1 && tokens.some((each) => each.from === atoms[at - 1]?.from && hasRole(each, "and"));
    if (last && (last[1] === at || joined)) last[1] = at + 1;
    else runs.push([at, at + 1]);
  }
  const isBeside = ([start, end]: [number, number]): number =>
    Number(pairs.has(`${words[start - 2]}${words[start - 1]}`)) + Number(pairs.has(`${words[end]}${words[end + 1]}`));
  const isStray = ([start, end]: [number, number]): number =>
    Number(end - start === 1 && isSyllable(words[start] ?? ""));
  const whole = runs
    .filter(([start, end]) => end - start <= MAX_ATOMS)
    .sort(
      (one, other) =>
        isStray(one) - isStray(other) || isBeside(other) - isBeside(one) || other[1] - other[0] - (one[1] - one[0]),
    );
  const parts = whole.flatMap(([start, end]) =>
    Array.from({ length: end - start - 1 }, (_, cut) => [
      [start + cut + 1, end],
      [start, end - cut - 1],
    ]).flat(),
  );
  const spans = [...whole, ...parts].map(([start = 0, end = 0]) => text.slice(atoms[start]?.from, atoms[end - 1]?.to));
  return [...new Set(spans)].slice(0, MAX_SPANS);
}
