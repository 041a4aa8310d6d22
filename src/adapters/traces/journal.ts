/** One line, and the large values that it shares with other lines, by hash. A value is written out only if it is new. */
export interface Entry {
  readonly line: string;
  readonly shared: ReadonlyMap<string, () => string>;
}

export interface Retention {
  readonly maxBytes: number;
  readonly maxAgeMs: number;
}

/** Append-only lines. A shared value is kept for as long as a line that uses it. The caller makes one change at a time. */
export interface Journal {
  append(entries: readonly Entry[]): Promise<void>;
  /** Newest first. */
  lines(): AsyncIterable<string> | Iterable<string>;
  shared(hash: string): Promise<string | undefined>;
  /** Drops what is too old or too much, and tells when something will next be too old. */
  prune(): Promise<number | undefined>;
  bytes(): Promise<number>;
  erase(): Promise<void>;
}
