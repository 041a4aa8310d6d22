import { hasRules } from "../language.ts";
import { say } from "../reply.ts";
import { normalise } from "../text/normalise.ts";
import { refusal, type Turn, type Verdict } from "../turn.ts";
import { DECLINED, type Declined, type RefusalCode } from "./refusal-words.ts";
import { namesTheHome } from "./route.ts";

const NEXT_STEPS: Record<RefusalCode, string> = {
  code: "Send programming requests to a coding model.",
  mathematics: "Use a calculator or a model with one.",
  long_reasoning: "Send it to a larger model, or split it into at most three short factual questions.",
  chit_chat: "Answer it yourself, and send only commands and factual questions here.",
  out_of_scope: "Use another service; Bridle controls the home and answers from the sources that its owner set up.",
  underspecified: "Ask again, naming the device, document, file or subject.",
  unsupported_language: "Send it in a language that Bridle has in full, with the matching language tag.",
  tool_off: "Ask the owner to set documents_dir, git_dir, wikipedia, searxng_url or read_web_pages.",
};

/** Normalising drops these signs, so they are looked for in the sentence as it was given. */
const ARITHMETIC = /\d\s*[+*×÷^]\s*\(?\d|\d\s+[-/x]\s+\d|\d[a-z]?\s*=\s*[\d?]/;

/** The last word on a sentence that nothing took. Undefined for one that may have been meant as a command. */
export function decline(turn: Turn): Verdict | undefined {
  const { refusals, routing } = turn.language.research;
  const { vague, question, wish } = refusals;
  const sentence = normalise(turn.text, turn.language.grammar);
  if (isForeign(turn)) return declineAs("unsupported_language", turn);
  const declined = declinedKind(turn);
  if (declined) return declineAs(declined, turn);
  if (vague.test(sentence)) return declineAs("underspecified", turn);
  // With any source on, research has already answered a question or said that it found nothing.
  const forASource =
    routing.documents.test(sentence) ||
    routing.git.test(sentence) ||
    !(wish.test(sentence) || namesTheHome(sentence, turn));
  return question.test(sentence) && forASource ? declineAs("tool_off", turn) : undefined;
}

export function declineAs(code: RefusalCode, turn: Turn, nextStep = NEXT_STEPS[code]): Verdict {
  return refusal({ ...say(turn, code), nextStep });
}

export function declinedKind({ text, language }: Turn): Declined | undefined {
  const sentence = normalise(text);
  const kind = DECLINED.find((code) => language.research.refusals.declined[code].test(sentence));
  return kind ?? (ARITHMETIC.test(text) ? "mathematics" : undefined);
}

export function isDeclined(turn: Turn): boolean {
  return declinedKind(turn) !== undefined;
}

/** Small talk, code, an essay: no reader of commands will make anything of it. An errand may still be one. */
export function isFarFromHome(turn: Turn): boolean {
  return (declinedKind(turn) ?? "out_of_scope") !== "out_of_scope";
}

export function isForeign(turn: Turn): boolean {
  return !hasRules(turn) || turn.language.research.refusals.foreign.test(normalise(turn.text, turn.language.grammar));
}
