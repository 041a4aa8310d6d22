import * as z from "zod/mini";
import type { Flow } from "../../needs.ts";
import type { Turn } from "../../turn.ts";
import { askModel, consultModel, isMalformed } from "./ask-model.ts";
import { type Choice, choiceQuestion, choiceSchema, spanQuestion, yesOrNoQuestion, yesOrNoSchema } from "./question.ts";

/**
 * The index of the plain sentence that the model takes the speaker to mean, undefined for none, or why it could not say.
 * The ladder: the choice, the choice again with the error, then yes or no to the likeliest.
 */
export function* chooseOption(
  choices: readonly Choice[],
  turn: Turn,
): Flow<number | "model_unavailable" | "model_failed" | undefined> {
  const pick = (order: readonly Choice[], retries?: number) =>
    consultModel(turn, choiceQuestion(turn.text, order), choiceSchema(order), retries);
  const picked = yield* pick(choices);
  if ("value" in picked) {
    const { action } = picked.value;
    const index = choices.findIndex(({ sentence }) => sentence === action);
    if (index <= 0) return index < 0 ? undefined : 0;
    // A small model that does not know picks by position, so to overrule the examples it must say the same in reverse.
    const again = yield* pick(choices.toReversed(), 0);
    return "value" in again && again.value.action === action ? index : undefined;
  }

  const [likeliest] = choices;
  const simpler =
    likeliest && isMalformed(picked.fault) && turn.model?.retries
      ? yield* consultModel(turn, yesOrNoQuestion(turn.text, likeliest.sentence), yesOrNoSchema, 0)
      : picked;
  if ("value" in simpler) return simpler.value.yes ? 0 : undefined;
  if (simpler.fault === "too_long") return undefined;
  return simpler.fault === "unavailable" ? "model_unavailable" : "model_failed";
}

/** Which stretch of the speaker's words is the thing itself. Without a model, the first. */
export function* chooseSpan(spans: readonly string[], turn: Turn): Flow<string | undefined> {
  const answer = yield* askModel(turn, spanQuestion(turn.text), z.object({ thing: z.enum(spans) }));
  return answer?.thing ?? spans[0];
}
