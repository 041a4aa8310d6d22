import type { Verdict } from "../turn.ts";
import type { Passage, Query, SourceName } from "./lookups.ts";

/** One question of a sentence, routed and ready to be looked up. */
export interface Inquiry {
  /** As it was said. */
  readonly text: string;
  /** Normalised, and without any address. */
  readonly sentence: string;
  readonly query: Query;
  readonly url?: string;
  /** The source that the speaker asked for. */
  readonly named?: "documents" | "git" | "web";
  readonly summary: boolean;
  /** About the household, so it stays in the house unless the web was asked for. */
  readonly personal: boolean;
  /** What the owner has set up. */
  readonly sources: readonly SourceName[];
}

export interface SourceAnswer {
  readonly verdict: Verdict;
  /** What it was read from, for the next inquiry's pronoun. */
  readonly passage?: Passage;
  /** It told of a commit, whose author, day and message have then all been said. */
  readonly commit?: boolean;
}

export function answered(speech: string): Verdict {
  return { outcome: "answered", reply: { code: "answered", speech } };
}
