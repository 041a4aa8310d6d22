import type { Candidate } from "../candidate.ts";
import type { Lesson } from "../memory.ts";
import type { Flow } from "../needs.ts";
import { say } from "../reply.ts";
import type { Turn, Verdict } from "../turn.ts";
import { consultModel, mayAskModel } from "./ask-model.ts";
import { phraseLesson } from "./phrases.ts";
import { choiceQuestion, choiceSchema } from "./question.ts";

export { recallPhrase } from "./phrases.ts";

/** A candidate that is not grounded may only be offered as a yes/no question, and a yes teaches `lesson`. */
export type Proposal =
  | { readonly candidate: Candidate; readonly grounded: boolean; readonly lesson?: Lesson }
  | { readonly verdict: Verdict };

export function* propose(turn: Turn): Flow<Proposal | undefined> {
  if (!mayAskModel(turn)) return undefined;
  const named = turn.home.catalog.contents.entities.find(({ name }) =>
    turn.text.toLowerCase().includes(name.toLowerCase()),
  );
  if (!named) return undefined;
  const labels = [`${named.name} on`, `${named.name} off`];
  const result = yield* consultModel(turn, choiceQuestion(turn.text, labels), choiceSchema(labels));
  if ("fault" in result) {
    const code = result.fault === "unavailable" ? "model_unavailable" : "model_failed";
    return { verdict: { outcome: "failed", reply: say(turn, code) } };
  }
  const type = (["turn_on", "turn_off"] as const)[labels.indexOf(result.value.action)];
  if (!type) return undefined;
  const candidate = { target: { name: named.name }, wish: { type } };
  return { candidate, grounded: false, lesson: phraseLesson(candidate, turn) };
}
