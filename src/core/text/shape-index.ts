import { isSyllable } from "../../writing/scripts.ts";
import { fileUnder } from "../home.ts";
import type { Pattern } from "./pattern.ts";

/** A sentence that fits a pattern holds one of these. */
interface Clue {
  readonly words: readonly string[];
  /** Of finding one by chance. */
  readonly chance: number;
}

/** Finds, among hundreds of patterns, the few whose rarest words a sentence holds. */
export class ShapeIndex<Item extends { readonly pattern: Pattern }> {
  readonly #items: readonly Item[];
  /** For each item. None where any sentence might fit. */
  readonly #clues: readonly (Clue | undefined)[];
  readonly #cluesByWord = new Map<string, Clue[]>();
  /** By their first two characters. */
  readonly #words = new Map<string, string[]>();

  constructor(items: readonly Item[]) {
    const known = new Map<Pattern, Clue | undefined>();
    this.#items = items;
    this.#clues = items.map(({ pattern }) => clueOf(pattern, known));
    for (const clue of new Set(this.#clues)) {
      for (const word of clue?.words ?? []) fileUnder(this.#cluesByWord, word, clue as Clue);
    }
    for (const word of this.#cluesByWord.keys()) fileUnder(this.#words, word.slice(0, 2), word);
  }

  /** In their own order. `key` is a sentence without its spaces. */
  likelyFor(key: string): Item[] {
    const found = new Set<Clue | undefined>([undefined]);
    const take = (start: string, at: number): void => {
      for (const word of this.#words.get(start) ?? []) {
        if (key.startsWith(word, at)) for (const clue of this.#cluesByWord.get(word) ?? []) found.add(clue);
      }
    };
    for (let at = 0; at < key.length; at++) {
      take(key.charAt(at), at);
      take(key.slice(at, at + 2), at);
    }
    return this.#items.filter((_, index) => found.has(this.#clues[index]));
  }
}

function clueOf(pattern: Pattern, known: Map<Pattern, Clue | undefined>): Clue | undefined {
  if (!known.has(pattern)) known.set(pattern, newClueOf(pattern, known));
  return known.get(pattern);
}

function newClueOf(pattern: Pattern, known: Map<Pattern, Clue | undefined>): Clue | undefined {
  if (typeof pattern === "string")
    return { words: [pattern], chance: (isSyllable(pattern) ? 100 : 4) ** -pattern.length };
  if ("slot" in pattern) return undefined;
  const clues = ("all" in pattern ? pattern.all : pattern.any).map((each) => clueOf(each, known));
  const sure = clues.filter((clue) => clue !== undefined);
  if ("all" in pattern) return sure.sort((one, other) => one.chance - other.chance)[0];
  if (sure.length < clues.length) return undefined;
  return {
    words: [...new Set(sure.flatMap(({ words }) => words))],
    chance: sure.reduce((sum, { chance }) => sum + chance, 0),
  };
}
