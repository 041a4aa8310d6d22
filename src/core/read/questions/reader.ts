import { type Flow, lookUp } from "../../needs.ts";
import { followedBy } from "../../reply.ts";
import type { Told } from "../../states/finding.ts";
import { normalise } from "../../text/normalise.ts";
import type { Turn, Verdict } from "../../turn.ts";
import { fitToHome } from "../fit.ts";
import type { Reading } from "../frame.ts";
import { completed, isFragment, lastQuestion } from "./follow-up.ts";
import { hasPredicate, isAbout, type Question } from "./question.ts";
import { type Sentence, sentencesOf } from "./sentences.ts";

/** Who may answer a question, the most particular first. Each passes over one that is not for it. */
const INTENTS = [
  "history.why",
  "weather.sun",
  "clock.tell",
  "history.last_run",
  "lists.read",
  "weather.forecast",
  "calendar.read",
  "status.time_left",
  "history.usage",
  "history.read",
  "weather.now",
  "status.appliance",
  "status.read",
];
/** More unknown words than this are a sentence about something else, not the name of a device. */
const MAX_NAME_WORDS = 4;

function readingOf(name: string, { subjects, ...slots }: Question): Reading {
  const [skill = "", intent = ""] = name.split(".");
  return { frames: [{ skill, intent, act: "ask", targets: subjects, slots }], trust: "exact" };
}

/** A part of a longer sentence as a question. It must ask outright, in known words, and lean on nothing before it. */
export function* questionReadings(text: string, turn: Turn): Generator<Reading> {
  for (const { questions, mood } of sentencesOf(text, turn)) {
    const [question, another] = questions;
    if (mood !== "question" || !question || another || question.strange || isFragment(question)) continue;
    if (!question.form && !hasPredicate(question)) continue;
    if (question.subjects.length === 0 && question.tests.length > 0 && question.points) continue;
    yield* INTENTS.map((intent) => readingOf(intent, question));
  }
}

/** The first answer of some skills. */
export function* ask(intents: readonly string[], question: Question, turn: Turn): Flow<Told | undefined> {
  for (const intent of intents) {
    const fitted = yield* fitToHome(readingOf(intent, question), turn);
    if (fitted && "answers" in fitted) return fitted.answers[0] as Told;
  }
  return undefined;
}

/**
 * Answers a question from the home's own data: the first sure answer, else the most literal. Undefined for a sentence
 * that is none, or that is for the recogniser or the owner's other sources. One that `isDeclined` gets a sure answer or none.
 */
export function* answerQuestion(turn: Turn, isDeclined: (turn: Turn) => boolean): Flow<Verdict | undefined> {
  let fallback: readonly Told[] | undefined;
  for (const sentence of sentencesOf(normalise(turn.text, turn.language.grammar), turn)) {
    const answers = yield* answersTo(sentence, turn);
    if (answers?.every(isSure)) return verdictOf(answers, turn);
    fallback ??= answers;
  }
  if (!fallback || isDeclined(turn)) return undefined;
  // "How warm is it in Paris?" names no room of this home, but the web may know it.
  if (fallback.some(({ outcome, asked }) => outcome === "refused" && asked.unsure && asked.strange)) {
    const sources = yield* lookUp("sources", {});
    if (sources.ok && sources.value.length > 0) return undefined;
  }
  return verdictOf(fallback, turn);
}

function isSure({ outcome, asked }: Told): boolean {
  return outcome === "answered" && !asked.unsure;
}

function* answersTo({ questions, mood }: Sentence, turn: Turn): Flow<Told[] | undefined> {
  const answers: Told[] = [];
  for (const said of questions) {
    const last = answers.at(-1)?.asked ?? lastQuestion(turn);
    const goesOn = last && (said.continues || (isFragment(said) && !said.strange));
    const asks = mood === "question" || (mood === "heading" && isHeading(said));
    if (mood === "command" || !(asks || goesOn)) return undefined;
    const question = last ? completed(said, last, turn) : said;
    const first = yield* ask(INTENTS, question, turn);
    // "When is the dentist?" has no word for a calendar.
    const event = first && isSure(first) ? undefined : yield* ask(["calendar.search", "lists.search"], question, turn);
    const answer = event ?? first;
    if (!answer || (answer.outcome === "refused" && question.strange && question.terms.length > MAX_NAME_WORDS))
      return undefined;
    answers.push(answer);
  }
  return answers;
}

/** A heading asks if every word of it is known, and none of them could be an order. */
function isHeading(question: Question): boolean {
  const { strange, tests, comparison, period } = question;
  return !strange && tests.length === 0 && !comparison && !(period && isAbout(question, "time", "date"));
}

function verdictOf(answers: readonly Told[], turn: Turn): Verdict {
  const [first, ...rest] = answers as [Told, ...Told[]];
  turn.note("question", {
    asked: answers.map(({ asked }) => asked),
    frames: answers.map(({ frame }) => ({ ...frame, slots: {} })),
  });
  for (const { evidence } of answers) turn.note("evidence", evidence);
  return {
    outcome: answers.some(({ outcome }) => outcome === "answered") ? "answered" : "refused",
    reply: followedBy(first.reply, ...rest.map(({ reply }) => reply)),
    remember: (rest.at(-1) ?? first).remember,
  };
}
