import type { Entry, Journal } from "./journal.ts";

/** The last few lines, for a Bridle that must leave nothing on disk. */
export class MemoryJournal implements Journal {
  readonly #capacity: number;
  readonly #shared = new Map<string, string>();
  #entries: { line: string; hashes: string[] }[] = [];

  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  async append(entries: readonly Entry[]): Promise<void> {
    for (const { line, shared } of entries) {
      for (const [hash, text] of shared) this.#shared.set(hash, this.#shared.get(hash) ?? text());
      this.#entries.push({ line, hashes: [...shared.keys()] });
    }
  }

  lines(): string[] {
    return this.#entries.map(({ line }) => line).reverse();
  }

  async shared(hash: string): Promise<string | undefined> {
    return this.#shared.get(hash);
  }

  async prune(): Promise<undefined> {
    this.#entries = this.#entries.slice(-this.#capacity);
    const used = new Set(this.#entries.flatMap(({ hashes }) => hashes));
    for (const hash of this.#shared.keys()) if (!used.has(hash)) this.#shared.delete(hash);
  }

  async bytes(): Promise<number> {
    return [...this.lines(), ...this.#shared.values()].reduce((sum, text) => sum + Buffer.byteLength(text), 0);
  }

  async erase(): Promise<void> {
    this.#entries = [];
    this.#shared.clear();
  }
}
