import { targetsInPart } from "../read/shapes.ts";
import { say } from "../reply.ts";
import { refusal, type Turn, type Verdict } from "../turn.ts";
import { undo } from "./undo.ts";

/** Sentences that are about Bridle's own memory and rules. */
export function fixedPhrase(text: string, turn: Turn): Verdict | undefined {
  const { phrases } = turn.language.grammar;
  if (phrases.policy.test(text)) return refusal(say(turn, "policy_fixed"));
  const targets = targetsInPart("undo", text, turn);
  return targets && undo(targets, turn);
}
