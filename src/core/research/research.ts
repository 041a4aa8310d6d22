import { type Flow, lookUp } from "../needs.ts";
import { answerQuestion } from "../read/questions/reader.ts";
import { followedBy, say } from "../reply.ts";
import { normalise } from "../text/normalise.ts";
import type { Turn, Verdict } from "../turn.ts";
import { gitQuery } from "./ask-git.ts";
import { readingsOf } from "./carry.ts";
import { declineAs, declinedKind, isDeclined, isForeign } from "./decline.ts";
import { gather } from "./gather.ts";
import { answered, type Inquiry, type SourceAnswer } from "./inquiry.ts";
import type { SourceName } from "./lookups.ts";
import { keysOf, queryOf } from "./query.ts";
import { inquiryOf, namesTheHome, without } from "./route.ts";

export const MAX_STEPS = 3;

/**
 * Answers from beyond the home. Undefined for a sentence that asks nothing of the sources. Whatever the evidence says,
 * the verdict holds only words: it has no plan, and leaves nothing in memory for a later "yes" to act on.
 */
export function* research(turn: Turn, only?: readonly SourceName[]): Flow<Verdict | undefined> {
  const { refusals, routing, readsSources } = turn.language.research;
  const sentence = normalise(turn.text, turn.language.grammar);
  const declined = declinedKind(turn);
  // A greeting or an errand may still turn out to be a command, as "good night" can be. These never do.
  if (declined && declined !== "chit_chat" && declined !== "out_of_scope") return declineAs(declined, turn);
  if (refusals.foreign.test(sentence)) return declineAs("unsupported_language", turn);
  const asks = refusals.question.test(sentence) || routing.summary.test(sentence) || routing.web.test(sentence);
  if (!asks || !readsSources || refusals.vague.test(sentence) || isForeign(turn) || declined) return undefined;

  const found = yield* lookUp("sources", {});
  const sources = found.ok ? found.value.filter((source) => !only || only.includes(source)) : [];
  if (sources.length === 0) return routing.summary.test(sentence) ? declineAs("tool_off", turn) : undefined;
  const texts = questionsIn(turn);
  if (texts.length > MAX_STEPS) return declineAs("long_reasoning", turn);
  turn.note("question", { steps: texts, sources });
  const verdict = yield* answerInTurn(texts, sources, turn);
  const mayBeCommand = refusals.wish.test(sentence) && namesTheHome(sentence, turn);
  return mayBeCommand && verdict?.outcome !== "answered" ? undefined : verdict;
}

/** A part that asks nothing, such as "the boiler shows F22", belongs to the question after it. */
function questionsIn({ text, language }: Turn): string[] {
  const { refusals, routing } = language.research;
  const questions: string[] = [];
  let opening = "";
  for (const part of text.split(routing.nextStep)) {
    opening = `${opening} ${part}`.trim();
    const sentence = normalise(part);
    const { terms, kind } = queryOf(without(sentence, routing.documents, routing.web), language);
    const leadsIn = questions.length === 0 && kind === undefined && keysOf({ terms }).length === 0;
    if (leadsIn || !(refusals.question.test(sentence) || routing.summary.test(sentence))) continue;
    questions.push(opening);
    opening = "";
  }
  return opening === "" ? questions : [...questions.slice(0, -1), `${questions.at(-1) ?? ""} ${opening}`.trim()];
}

function* answerInTurn(
  texts: readonly string[],
  sources: readonly SourceName[],
  turn: Turn,
): Flow<Verdict | undefined> {
  let answer: Verdict | undefined;
  let last: { inquiry: Inquiry; sourced: SourceAnswer } | undefined;
  for (const text of texts) {
    const inquiry = inquiryOf(text, sources, turn);
    const toldAlready = last?.sourced.commit && !turn.language.research.routing.files.test(inquiry.sentence);
    if (toldAlready && keysOf(gitQuery(inquiry, turn)).length === 0 && inquiry.named === undefined) continue;

    const readings: Inquiry[] = last ? readingsOf(inquiry, last.inquiry, last.sourced.passage, turn) : [inquiry];
    const atHome: Verdict | undefined =
      texts.length > 1 && readings.includes(inquiry) ? yield* answerQuestion({ ...turn, text }, isDeclined) : undefined;
    last =
      atHome?.outcome === "answered"
        ? { inquiry, sourced: { verdict: answered(atHome.reply.speech) } }
        : yield* firstAnswered(readings, turn);
    const verdict = last?.sourced.verdict;
    if (verdict?.outcome !== "answered") {
      const rest = say(turn, "partly_answered");
      return answer ? { ...answer, reply: { ...followedBy(answer.reply, rest), code: rest.code } } : verdict;
    }
    if (!answer) answer = verdict;
    else if (!answer.reply.speech.includes(verdict.reply.speech))
      answer = { ...answer, reply: followedBy(answer.reply, verdict.reply) };
  }
  return answer;
}

function* firstAnswered(
  readings: readonly Inquiry[],
  turn: Turn,
): Flow<{ inquiry: Inquiry; sourced: SourceAnswer } | undefined> {
  let tried: { inquiry: Inquiry; sourced: SourceAnswer } | undefined;
  for (const inquiry of readings) {
    const sourced = yield* gather(inquiry, turn);
    tried = sourced && { inquiry, sourced };
    if (sourced && sourced.verdict.reply.code !== "no_support") break;
  }
  return tried;
}
