import { atomTexts, fold, keyPart } from "./normalise.ts";

/** Each meaning with the phrases that have it, written as a pattern: `a|b`, `(a|b) c`, and `[c]` for optional. */
export type Entries<Meaning> = readonly (readonly [meaning: Meaning, pattern: string])[];

/** Phrases by key, and so without regard to spacing. A phrase that is listed twice has both meanings merged. */
export class Lexicon<Meaning extends object> {
  readonly #meanings = new Map<string, Meaning | null>();
  #unread: Entries<Meaning> | undefined;

  /** Patterns are expanded at the first use, which many a start never has. */
  constructor(entries: Entries<Meaning>) {
    this.#unread = entries;
  }

  /** Null where the key only begins a longer phrase. */
  get(key: string): Meaning | null | undefined {
    if (this.#unread) this.#read(this.#unread);
    return this.#meanings.get(key);
  }

  #read(entries: Entries<Meaning>): void {
    this.#unread = undefined;
    for (const [meaning, pattern] of entries) {
      for (const phrase of expand(fold(pattern))) this.#add(phrase, meaning);
    }
  }

  #add(phrase: string, meaning: Meaning): void {
    let key = "";
    for (const atom of atomTexts(phrase)) {
      // Joined, because V8 would keep both halves of a sum as well.
      key = [key, keyPart(atom)].join("");
      if (!this.#meanings.has(key)) this.#meanings.set(key, null);
    }
    const earlier = this.#meanings.get(key);
    if (key) this.#meanings.set(key, earlier ? { ...earlier, ...meaning } : meaning);
  }
}

export function expand(pattern: string): string[] {
  const signs = (pattern.match(/[()[\]|]|[^()[\]|]+/g) ?? []).reverse();
  const alternatives = (): string[] => {
    const done: string[] = [];
    let phrases = [""];
    for (let sign = signs.pop(); sign !== undefined && sign !== ")" && sign !== "]"; sign = signs.pop()) {
      if (sign === "|") done.push(...phrases);
      const endings = sign === "(" ? alternatives() : sign === "[" ? [...alternatives(), ""] : [sign];
      const longer: string[] = [];
      for (const phrase of phrases) for (const ending of endings) longer.push(phrase + ending);
      phrases = sign === "|" ? [""] : longer;
    }
    return done.concat(phrases);
  };
  return alternatives().map((phrase) => phrase.trim().replace(/ {2,}/g, " "));
}
