import type { RefusalWords } from "./refusal-words.ts";

export interface ResearchWords {
  readonly refusals: RefusalWords;
}
