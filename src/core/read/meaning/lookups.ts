/** A meaning that a sentence may have, from a language's meanings.yaml, a skill's example or the home. */
export interface Meaning {
  readonly id: string;
  /** Plain sentences for the rules, with slots. The first that the home can carry out is offered. */
  readonly means: readonly string[];
  /** Its share of the nearest examples' votes, up to about 1. */
  readonly votes: number;
  /** Its examples that are most like the sentence, the nearest first. */
  readonly near: readonly string[];
  /** For a meaning with a `{text}`: the pieces of its examples that stand around that. */
  readonly around?: readonly string[];
  /** It is a skill's example, and so says the same whatever the speaker named. */
  readonly fixed?: boolean;
}

/** What the home adds to the examples: a phrase that was confirmed for a meaning, or a scene's or script's name. */
export type OwnExample = { readonly said: string } & (
  | { readonly meaning: string }
  | { readonly runs: "scene" | "script" }
);

export interface Nearest {
  /** `spelling` where no embedding model answered. */
  readonly by: "meaning" | "spelling";
  /** The likeliest first. */
  readonly meanings: readonly Meaning[];
  /** The share of the examples that ask for nothing. */
  readonly none: number;
  /** A skill's example that is nearly the same sentence. */
  readonly example?: Meaning;
  /** How a plain sentence names a room, with `{}` for the name, and the speaker's own; and words for rooms and wishes, parted by "|". */
  readonly wording: {
    readonly place: string;
    readonly here: string;
    readonly rooms?: string;
    readonly wishes?: string;
  };
}

export interface MeaningLookups {
  nearest: {
    query: { readonly text: string; readonly language: string; readonly own: readonly OwnExample[] };
    answer: Nearest;
  };
  /** How alike in meaning each text is to the question, from -1 to 1. */
  likeness: { query: { readonly question: string; readonly texts: readonly string[] }; answer: readonly number[] };
}
