import { atomsOf, keyPart } from "./normalise.ts";

/** Each meaning with the phrases that have it, written as a pattern: `a|b`, `(a|b) c`, and `[c]` for optional. */
export type Entries<Meaning> = readonly (readonly [meaning: Meaning, pattern: string])[];

/** Phrases by key, and so without regard to spacing. A phrase that is listed twice has both meanings merged. */
export class Lexicon<Meaning extends object> {
  readonly #meanings = new Map<string, Meaning | null>();

  /** Patterns are written in normalised form. */
  constructor(entries: Entries<Meaning>) {
    for (const [meaning, pattern] of entries) {
      for (const phrase of expand(pattern)) this.#add(phrase, meaning);
    }
  }

  /** Null where the key only begins a longer phrase. */
  get(key: string): Meaning | null | undefined {
    return this.#meanings.get(key);
  }

  #add(phrase: string, meaning: Meaning): void {
    let key = "";
    for (const atom of atomsOf(phrase)) {
      key += keyPart(atom.text);
      if (!this.#meanings.has(key)) this.#meanings.set(key, null);
    }
    const earlier = this.#meanings.get(key);
    if (key) this.#meanings.set(key, earlier ? { ...earlier, ...meaning } : meaning);
  }
}

export function expand(pattern: string): string[] {
  let at = 0;
  const alternatives = (): string[] => {
    const done: string[] = [];
    let phrases = [""];
    while (at < pattern.length) {
      const sign = pattern.charAt(at++);
      if (sign === ")" || sign === "]") break;
      if (sign === "|") {
        done.push(...phrases);
        phrases = [""];
        continue;
      }
      const endings = sign === "(" ? alternatives() : sign === "[" ? [...alternatives(), ""] : [sign];
      phrases = phrases.flatMap((phrase) => endings.map((ending) => phrase + ending));
    }
    return [...done, ...phrases];
  };
  return alternatives().map((phrase) => phrase.trim().replace(/\s+/g, " "));
}
