import { type Flow, lookUp } from "../needs.ts";
import { declinedKind, isForeign } from "../research/decline.ts";
import { mayBeOfHome } from "../research/of-home.ts";
import { DECLINED } from "../research/refusal-words.ts";
import { namesTheHome } from "../research/route.ts";
import { type Token, tag } from "../text/tagger.ts";
import type { Decision, Turn, Verdict } from "../turn.ts";
import type { Utterance } from "./reader.ts";

export interface FallbackLookups {
  /** It fails unless Home Assistant finds, at that moment, that the agent cannot control the home. */
  fallback: {
    query: { readonly agentId: string; readonly text: string; readonly language: string };
    answer: { readonly speech: string };
  };
}

/** These say only that Bridle has no answer. Any other refusal is a decision, and stands. */
const NO_ANSWER: readonly string[] = [...DECLINED, "tool_off", "no_support"];

const MIN_WORDS = 3;

/** The answer of the owner's other agent. It is only words, and nothing has checked them. */
export function* askFallback(turn: Turn, utterance: Utterance): Flow<Decision | undefined> {
  const { fallbackAgent: agentId, text, languageTag: language } = turn;
  if (!agentId || mustStay(utterance, turn)) return undefined;
  const found = yield* lookUp("fallback", { agentId, text, language });
  turn.note("fallback", found.ok ? { agentId, unverified: true } : { agentId, error: found.error });
  if (!found.ok) return undefined;
  return { outcome: "answered", reply: { code: "unverified", speech: found.value.speech }, source: "fallback" };
}

/** A source's verdict, or the other agent's answer where the sources have none. */
export function* orFallback(verdict: Verdict | undefined, turn: Turn, utterance: Utterance): Flow<Verdict | undefined> {
  if (!verdict || !NO_ANSWER.includes(verdict.reply.code)) return verdict;
  return (yield* askFallback(turn, utterance)) ?? verdict;
}

/** An agent that cannot act may still say that it did, and one that cannot see the home may still describe it. */
function mustStay({ text, doubt }: Utterance, turn: Turn): boolean {
  if (doubt?.likeCommand || doubt?.negated || doubt?.asked || turn.dialogue.pending) return true;
  if (isForeign(turn) || namesTheHome(text, turn)) return true;
  const declined = declinedKind(turn);
  // The lists, locks and switches of a program are not the home's.
  if (declined === "code") return false;
  const tokens = tag(text, turn);
  const asks = declined !== undefined || turn.language.research.refusals.question.test(text);
  if (!asks && mayBeCommand(tokens)) return true;
  return tokens.some(({ word }) => word?.kind) || mayBeOfHome(turn.text, text, turn);
}

/** It has a verb of command or a number, or is so short that it is likelier misheard than meant: "Fuzz". */
function mayBeCommand(tokens: readonly Token[]): boolean {
  const isVerb = ({ word }: Token): boolean => word?.verb !== undefined && !word.preposition && !word.needsObject;
  return tokens.length < MIN_WORDS || tokens.some((token) => isVerb(token) || token.number !== undefined);
}
