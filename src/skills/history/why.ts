import { type Flow, lookUp } from "../../core/needs.ts";
import { isAbout, type Question } from "../../core/read/questions/question.ts";
import { admitted, type Finding, phrase, told } from "../../core/states/finding.ts";
import type { Turn } from "../../core/turn.ts";

/** "Why didn't you do that?": the request before this one, and what came of it, from Bridle's own trace. */
export function* explainLast(question: Question, turn: Turn): Flow<Finding | undefined> {
  if (!isAbout(question, "myself")) return undefined;
  const { strange, tests } = question;
  const { conversationId, userId, satelliteId } = turn.speaker;
  const found = yield* lookUp("past_request", { conversationId, userId, satelliteId });
  // "Why did you freeze my account?" is not about anything that Bridle did.
  const unsure = strange && tests.length === 0;
  if (!found.ok || !found.value) return admitted(phrase(turn, "past_no_request"), unsure);
  // Asked twice, it gives the same reason, and does not explain its own explanation.
  const { code, speech } = found.value;
  return {
    ...told("past_request", [code === "past_request" ? speech : phrase(turn, "past_request", found.value)]),
    unsure,
  };
}
