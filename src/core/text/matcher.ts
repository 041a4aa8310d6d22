import type { Word } from "./grammar.ts";
import type { Lexicon } from "./lexicon.ts";
import { type Atom, atomsOf, keyPart } from "./normalise.ts";
import { couldMatch, type Pattern } from "./pattern.ts";

/** What the matcher must know of a slot. */
export interface Gap {
  /** Free text. Small talk at its edges may be a part of it, as in "honey mustard", and so is kept. */
  readonly free?: boolean;
  /** It would rather begin where a word does. */
  readonly startsWord?: boolean;
  readonly maxAtoms: number;
  /** Words that carry nothing. They yield to a value, and are tested before the rest of the pattern, which costs more. */
  readonly padding?: boolean;
  fits(words: string): boolean;
}

export interface Filled {
  readonly slot: string;
  /** The normalised words that it took, or else the `value` that the pattern gave it. */
  readonly words?: string;
  readonly value?: string | number | boolean;
}

export interface Match {
  /** The less that was left to free text and small talk, the lower. */
  readonly cost: number;
  readonly filled: readonly Filled[];
}

/** Matches the rest of a pattern from a place in the sentence's key. */
type Rest = (at: number, afterText: boolean) => Match | undefined;
type Gaps = (slot: string) => Gap | undefined;

const COST = { skip: 1, atomOfValue: 0.4, atomOfPadding: 0.6, atomOfText: 2, textInsideWord: 3 };
const END: Match = { cost: 0, filled: [] };

/** One normalised sentence, to be held against patterns. Spacing does not count, and small talk may stand anywhere. */
export class Matcher {
  readonly #text: string;
  readonly #words: Lexicon<Word> | undefined;
  readonly #atoms: readonly Atom[];
  readonly #key: string;
  /** Where each atom begins in the key, and then the key's end. */
  readonly #starts = [0];
  readonly #skips = new Map<number, ReadonlyMap<number, number>>();

  /** Without `words`, nothing is taken for small talk. */
  constructor(text: string, words?: Lexicon<Word>) {
    this.#text = text;
    this.#words = words;
    this.#atoms = atomsOf(text);
    let key = "";
    for (const atom of this.#atoms) {
      key += keyPart(atom.text);
      this.#starts.push(key.length);
    }
    this.#key = key;
  }

  /** The cheapest way in which the whole sentence fits. */
  match(pattern: Pattern, gaps: Gaps = () => undefined): Match | undefined {
    if (!couldMatch(pattern, this.#key)) return undefined;
    const end: Rest = (at, afterText) =>
      this.#skipping(at, afterText, (to) => (to === this.#key.length ? END : undefined));
    return this.#walk(pattern, 0, false, end, gaps);
  }

  #walk(pattern: Pattern, at: number, afterText: boolean, rest: Rest, gaps: Gaps): Match | undefined {
    if (typeof pattern === "string") {
      if (!this.#key.includes(pattern, at)) return undefined;
      const take = (from: number): Match | undefined =>
        this.#key.startsWith(pattern, from) ? rest(from + pattern.length, false) : undefined;
      return this.#skipping(at, afterText, take);
    }
    if ("any" in pattern) {
      let best: Match | undefined;
      for (const each of pattern.any) best = cheaper(best, this.#walk(each, at, afterText, rest, gaps));
      return best;
    }
    if ("all" in pattern) {
      return this.#inTurn(pattern.all, at, afterText, rest, gaps);
    }
    if (pattern.value !== undefined) return adding(rest(at, afterText), 0, pattern);
    const gap = gaps(pattern.slot);
    const fill = (from: number): Match | undefined => gap && this.#fill(pattern.slot, gap, from, rest);
    if (!gap?.free || at === 0) return this.#skipping(at, afterText, fill);
    return fill(this.#key[at] === "," ? at + 1 : at);
  }

  /** Most sequences fail at their first word, so nothing is made ready for the others until it is needed. */
  #inTurn(all: readonly Pattern[], at: number, afterText: boolean, rest: Rest, gaps: Gaps): Match | undefined {
    const rests: Rest[] = [];
    const from = (next: number): Rest => {
      const pattern = all[next];
      if (pattern === undefined) return rest;
      rests[next] ??= remembering((to, after) => this.#walk(pattern, to, after, from(next + 1), gaps));
      return rests[next];
    };
    const [first] = all;
    if (typeof first === "string" && !this.#key.includes(first, at)) return undefined;
    return first === undefined ? rest(at, afterText) : this.#walk(first, at, afterText, from(1), gaps);
  }

  /** The rest of the pattern is tried first, because reading a slot costs far more. */
  #fill(slot: string, gap: Gap, at: number, rest: Rest): Match | undefined {
    const start = this.#starts.indexOf(at);
    const first = this.#atoms[start];
    if (!first || isMark(first)) return undefined;
    const opening = gap.startsWord && !first.initial ? COST.textInsideWord : 0;
    let best: Match | undefined;
    for (const [index, last] of this.#atoms.slice(start, start + gap.maxAtoms).entries()) {
      if (gap.padding && !gap.fits(this.#text.slice(first.from, last.to))) continue;
      const after = isMark(last) ? undefined : rest(this.#starts[start + index + 1] as number, gap.free === true);
      const cost =
        opening + (index + 1) * (gap.free ? COST.atomOfText : gap.padding ? COST.atomOfPadding : COST.atomOfValue);
      if (!after || (best && best.cost <= after.cost + cost)) continue;
      const words = this.#text.slice(first.from, last.to);
      if (gap.fits(words)) best = adding(after, cost, { slot, words });
    }
    return best;
  }

  #skipping(at: number, afterText: boolean, then: (at: number) => Match | undefined): Match | undefined {
    let best: Match | undefined;
    for (const [to, cost] of this.#pastSmallTalk(at, afterText)) best = cheaper(best, adding(then(to), cost));
    return best;
  }

  /** Each place that can be reached over small talk alone, with its cost. */
  #pastSmallTalk(at: number, afterText: boolean): ReadonlyMap<number, number> {
    const id = afterText ? ~at : at;
    const known = this.#skips.get(id);
    if (known) return known;
    const reached = new Map([[at, 0]]);
    for (const [from, cost] of reached) {
      const start = this.#starts.indexOf(from);
      for (const end of start < 0 ? [] : this.#starts.slice(start + 1)) {
        const phrase = this.#key.slice(from, end);
        const word = this.#words?.get(phrase);
        const isIdle = afterText ? word?.closes : word?.closes || word?.role === "filler" || word?.role === "polite";
        if ((isIdle || phrase === "," || phrase === "?") && !reached.has(end)) reached.set(end, cost + COST.skip);
        if (word === undefined) break;
      }
    }
    this.#skips.set(id, reached);
    return reached;
  }
}

function isMark({ text }: Atom): boolean {
  return text === "," || text === "?";
}

function cheaper(one: Match | undefined, other: Match | undefined): Match | undefined {
  return one && (!other || one.cost <= other.cost) ? one : other;
}

function adding(match: Match | undefined, cost: number, filled?: Filled): Match | undefined {
  if (!match || (cost === 0 && !filled)) return match;
  return { cost: match.cost + cost, filled: filled ? [filled, ...match.filled] : match.filled };
}

/** Without this, a run of optional words would be tried in every combination. */
function remembering(rest: Rest): Rest {
  let known: Map<number, Match | undefined> | undefined;
  return (at, afterText) => {
    const id = afterText ? ~at : at;
    known ??= new Map();
    if (!known.has(id)) known.set(id, rest(at, afterText));
    return known.get(id);
  };
}
