import type { Candidate } from "../../candidate.ts";
import type { Lesson } from "../../memory.ts";
import type { Flow } from "../../needs.ts";
import { say } from "../../reply.ts";
import type { Turn, Verdict } from "../../turn.ts";
import { consultModel, isMalformed, type ModelFault, mayAskModel } from "./ask-model.ts";
import { compileContext, oneLine } from "./context.ts";
import { type Option, retrieveOptions } from "./options.ts";
import { phraseLesson } from "./phrases.ts";
import { choiceSchema, choicesOf, yesOrNoQuestion, yesOrNoSchema } from "./question.ts";

export { recallPhrase } from "./phrases.ts";

/** A candidate that is not grounded may only be offered as a yes/no question, and a yes teaches `lesson`. */
export type Proposal =
  | { readonly candidate: Candidate; readonly grounded: boolean; readonly lesson?: Lesson }
  | { readonly verdict: Verdict };

/** `option` is absent where the model picked none. `shaky`: it managed only the simpler question. */
type Pick = { readonly option?: Option; readonly shaky?: boolean } | { readonly fault: ModelFault };

/** Code retrieves what the sentence may ask for, and the model picks one or none. Nothing that it writes goes further. */
export function* propose(turn: Turn): Flow<Proposal | undefined> {
  if (!mayAskModel(turn)) return undefined;
  const options = retrieveOptions(turn);
  if (options.length === 0) return undefined;

  const picked = yield* pick(options, turn);
  if ("fault" in picked) {
    if (picked.fault === "too_long") return undefined;
    const code = picked.fault === "unavailable" ? "model_unavailable" : "model_failed";
    return { verdict: { outcome: "failed", reply: say(turn, code) } };
  }
  const { option, shaky } = picked;
  const isGuess = option?.source === "model";
  if (!option || (isGuess && (shaky || !(yield* holdsInReverse(option, options, turn))))) {
    turn.note("grounding", { picked: option?.label ?? "none", dropped: isGuess });
    return undefined;
  }
  const { label, candidate, source, skipped } = option;
  const grounded = source === "words" && skipped.length === 0 && !shaky && !turn.model?.confirmEveryProposal;
  turn.note("grounding", { picked: label, candidate, grounded, source, skipped, shaky });
  return { candidate, grounded, lesson: grounded ? undefined : phraseLesson(candidate, turn) };
}

/** The ladder: the choice, the choice again with the error, then yes or no to the likeliest option. */
export function* pick(options: readonly Option[], turn: Turn): Flow<Pick> {
  const choices = choicesOf(options.map(({ label }) => label));
  const choice = yield* consultModel(turn, compileContext(options, choices, turn), choiceSchema(choices));
  if ("value" in choice) return { option: options.find(({ label }) => label === choice.value.action) };

  const [likeliest] = options;
  if (!likeliest || !isMalformed(choice.fault) || !turn.model?.retries) return choice;
  const simpler = yield* consultModel(turn, yesOrNoQuestion(oneLine(turn.text), likeliest.label), yesOrNoSchema, 0);
  return "value" in simpler ? { option: simpler.value.yes ? likeliest : undefined, shaky: true } : simpler;
}

/** A small model that does not know the answer picks by position, and so changes its mind when the order changes. */
function* holdsInReverse(option: Option, options: readonly Option[], turn: Turn): Flow<boolean> {
  const choices = choicesOf(options.map(({ label }) => label)).reverse();
  const again = yield* consultModel(turn, compileContext(options, choices, turn), choiceSchema(choices), 0);
  return "value" in again && again.value.action === option.label;
}
