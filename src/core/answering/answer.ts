import type { Flow } from "../needs.ts";
import type { Turn, Verdict } from "../turn.ts";

// biome-ignore lint/correctness/useYield: no question is answered yet
export function* answerQuestion(_turn: Turn): Flow<Verdict | undefined> {
  return undefined;
}
