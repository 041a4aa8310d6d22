import { findingFor } from "../../answering/route.ts";
import { type Flow, lookUp } from "../../needs.ts";
import { followedBy } from "../../reply.ts";
import type { Finding } from "../../states/finding.ts";
import { normalise } from "../../text/normalise.ts";
import type { Turn, Verdict } from "../../turn.ts";
import { completed, isFragment, lastQuestion } from "./follow-up.ts";
import { isAbout, type Question } from "./question.ts";
import { type Sentence, sentencesOf } from "./sentences.ts";

/** The trace names this many of the entities that an answer rests on. */
const MAX_TRACED = 20;

interface Answer extends Finding {
  readonly question: Question;
}

/**
 * Answers a question from the home's own data. Undefined for a sentence that is none, or that is for the recogniser or
 * the owner's other sources. The verdict holds words and memory, never a plan or a question that a "yes" could act on.
 * A sentence that `isDeclined`, such as a sum or a request for code, gets a sure answer or none.
 */
export function* answerQuestion(turn: Turn, isDeclined: (turn: Turn) => boolean): Flow<Verdict | undefined> {
  let fallback: readonly Answer[] | undefined;
  for (const sentence of sentencesOf(normalise(turn.text, turn.language.grammar), turn)) {
    const answers = yield* answersTo(sentence, turn);
    if (answers?.every(({ source, unsure }) => source && !unsure)) return verdictOf(answers, turn);
    fallback ??= answers;
  }
  if (!fallback || isDeclined(turn)) return undefined;
  // "How warm is it in Paris?" names no room of this home, but the web may know it.
  if (fallback.some(({ source, unsure, question }) => !source && unsure && question.strange)) {
    const sources = yield* lookUp("sources", {});
    if (sources.ok && sources.value.length > 0) return undefined;
  }
  return verdictOf(fallback, turn);
}

function* answersTo({ questions, mood }: Sentence, turn: Turn): Flow<Answer[] | undefined> {
  const answers: Answer[] = [];
  for (const said of questions) {
    const last = answers.at(-1)?.question ?? lastQuestion(turn);
    const goesOn = last && (said.continues || (isFragment(said) && !said.strange));
    const asks = mood === "question" || (mood === "heading" && isHeading(said));
    if (mood === "command" || !(asks || goesOn)) return undefined;
    const question = last ? completed(said, last, turn) : said;
    const finding = yield* findingFor(question, turn);
    if (!finding) return undefined;
    // An event that was found by its words alone is what "where is it?" goes on from.
    const isOfEvents = finding.source === "calendar" && !isAbout(question, "calendar");
    answers.push({ ...finding, question: isOfEvents ? { ...question, topics: ["calendar"] } : question });
  }
  return answers;
}

/** A heading asks if every word of it is known, and none of them could be an order. */
function isHeading(question: Question): boolean {
  const { strange, tests, comparison, period } = question;
  return !strange && tests.length === 0 && !comparison && !(period && isAbout(question, "time", "date"));
}

function verdictOf(answers: readonly Answer[], turn: Turn): Verdict {
  const [first, ...rest] = answers as [Answer, ...Answer[]];
  const last = rest.at(-1) ?? first;
  turn.note("question", { asked: answers.map(({ question }) => question) });
  for (const { source, entities, reply } of answers) {
    const entityIds = entities?.slice(0, MAX_TRACED).map(({ id }) => id);
    turn.note("evidence", source ? { source, entityIds } : { source: "states", error: reply.code });
  }
  const focus = last.focus && { focus: { at: turn.now, entityIds: last.focus.map(({ id }) => id) } };
  return {
    outcome: answers.some(({ source }) => source) ? "answered" : "refused",
    reply: followedBy(first.reply, ...rest.map(({ reply }) => reply)),
    remember: { ...focus, question: { at: turn.now, asked: { ...last.question, unsure: last.unsure } } },
  };
}
