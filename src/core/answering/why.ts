import { type Flow, lookUp } from "../needs.ts";
import type { Question } from "../read/questions/question.ts";
import { admitted, type Finding, phrasingOf, told } from "../states/finding.ts";
import type { Turn } from "../turn.ts";

/** "Why didn't you do that?": the request before this one, and what came of it, from Bridle's own trace. */
export function* explainLast({ strange, tests }: Question, turn: Turn): Flow<Finding> {
  const { conversationId, userId, satelliteId } = turn.speaker;
  const found = yield* lookUp("past_request", { conversationId, userId, satelliteId });
  const phrasing = phrasingOf(turn);
  // "Why did you freeze my account?" is not about anything that Bridle did.
  const unsure = strange && tests.length === 0;
  if (!found.ok || !found.value) return admitted(phrasing.missing.past_request, unsure);
  // Asked twice, it gives the same reason, and does not explain its own explanation.
  const { code, speech } = found.value;
  return { ...told("past_request", [code === "past_request" ? speech : phrasing.lastRequest(found.value)]), unsure };
}
