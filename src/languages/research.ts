import { DECLINED } from "../core/research/refusal-words.ts";
import type { ResearchWords, Vocabulary } from "../core/research/words.ts";
import type { Expressions } from "./expressions.ts";

const REFUSALS = ["vague", "question", "wish", "foreign"] as const;
const ROUTING = [
  ...(["nextStep", "pronoun", "summary", "personal", "everyday", "worldly", "documents", "web", "wikipedia"] as const),
  ...(["git", "history", "oldest", "files", "branch", "commitCount", "gitFiller"] as const),
];
const NEVER = /(?!)/;
const NO_WORDS: Vocabulary = {
  ...{ kinds: {}, synonyms: [], split: () => [], isEmpty: () => true, isLoose: () => true },
  ...{ name: NEVER, refersBack: NEVER, subject: NEVER, nextFact: NEVER, negation: NEVER, and: NEVER },
};

export function researchBy(expressions: Expressions, vocabulary: Vocabulary | undefined): ResearchWords {
  const table = <Name extends string>(names: readonly Name[]): Record<Name, RegExp> => {
    const written = (name: string): string => name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
    return Object.fromEntries(names.map((name) => [name, expressions.any(written(name))])) as Record<Name, RegExp>;
  };
  return {
    refusals: { declined: table(DECLINED), ...table(REFUSALS) },
    routing: { changes: table(["staged", "unstaged", "uncommitted"]), ...table(ROUTING) },
    vocabulary: vocabulary ?? NO_WORDS,
    readsSources: vocabulary !== undefined,
  };
}
