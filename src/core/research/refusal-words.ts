/** Kinds of request that Bridle never takes on, in the order in which they are tried. */
export const DECLINED = ["code", "mathematics", "long_reasoning", "chit_chat", "out_of_scope"] as const;
export type Declined = (typeof DECLINED)[number];
export type RefusalCode = Declined | "underspecified" | "unsupported_language" | "tool_off";

/** Patterns are tried on the normalised sentence. */
export interface RefusalWords {
  readonly declined: Readonly<Record<Declined, RegExp>>;
  /** A request with nothing to work on. */
  readonly vague: RegExp;
  /** Asks for information. A polite request for an action does not. */
  readonly question: RegExp;
  /** Has the form of a question, but may be a wish: "could we lose the lamp". */
  readonly wish: RegExp;
  /** Gives away a sentence in a language other than this one. */
  readonly foreign: RegExp;
}
