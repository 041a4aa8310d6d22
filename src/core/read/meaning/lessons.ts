import { phraseLesson, phraseOf, recallPhrase } from "../../dialogue/phrases.ts";
import type { Lesson } from "../../memory.ts";
import type { Flow } from "../../needs.ts";
import type { Turn } from "../../turn.ts";
import { controlFrames, type Reading } from "../frame.ts";
import type { Reader } from "../reader.ts";
import type { OwnExample } from "./lookups.ts";
import { type Proposal, proposalOf } from "./proposal.ts";

/** Of each: confirmed phrases, scenes and scripts. */
const MAX_OWN_EXAMPLES = 40;

/** What a yes to a proposal teaches. */
export function lessonOf({ sentence, order }: Proposal, meaning: string, turn: Turn): Lesson {
  const [candidate, another] = order?.request.candidates ?? [];
  const isOneCommand = candidate && !another && !order?.request.timing;
  const lesson = isOneCommand ? phraseLesson(candidate, turn) : { type: "phrase" as const, phrase: phraseOf(turn) };
  return { ...lesson, meaning, means: sentence };
}

/** A sentence that was once confirmed needs no model. */
export function* readAsConfirmed(text: string, rules: readonly Reader[], turn: Turn): Flow<Reading | undefined> {
  const lesson = turn.lessons.findLast((known) => known.type === "phrase" && known.phrase === text);
  if (lesson?.type !== "phrase") return undefined;
  if (lesson.candidate) {
    const candidate = recallPhrase(turn);
    return candidate && { frames: controlFrames({ candidates: [candidate] }), trust: "exact" };
  }
  const proposal = yield* proposalOf(lesson.means ?? "", rules, turn);
  return proposal && { ...proposal.reading, trust: "repaired" };
}

export function ownExamples({ lessons, home }: Turn): OwnExample[] {
  const phrases = lessons.flatMap((lesson) =>
    lesson.type === "phrase" && lesson.meaning ? { said: lesson.phrase, meaning: lesson.meaning } : [],
  );
  const named = (["scene", "script"] as const).flatMap((runs) =>
    home.catalog
      .ofDomain(runs)
      .slice(0, MAX_OWN_EXAMPLES)
      .map(({ name }) => ({ said: name, runs })),
  );
  return [...phrases.slice(-MAX_OWN_EXAMPLES), ...named];
}
