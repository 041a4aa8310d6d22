import { type Flow, lookUp } from "../needs.ts";
import { followedBy } from "../reply.ts";
import { declinedKind } from "../research/decline.ts";
import type { Turn, Verdict } from "../turn.ts";
import { normalise } from "../understanding/normalise.ts";
import { isAboutCalendar, readCalendars } from "./calendar.ts";
import { convert, tellClock } from "./clock.ts";
import type { Finding } from "./finding.ts";
import { completed, isFragment, lastQuestion } from "./follow-up.ts";
import { isHistory, readHistory } from "./history.ts";
import { isAboutList, readLists } from "./lists.ts";
import { isPresent } from "./periods.ts";
import { presentState, timeLeft } from "./present.ts";
import { isAbout, type Question } from "./question.ts";
import { type Sentence, sentencesOf } from "./read-question.ts";
import { forecast, isForecast, sunTimes } from "./weather.ts";
import { explainLast } from "./why.ts";

/** The trace names this many of the entities that an answer rests on. */
const MAX_TRACED = 20;

interface Answer extends Finding {
  readonly question: Question;
}

/**
 * Answers a question from the home's own data. Undefined for a sentence that is none, or that is for the recogniser or
 * the owner's other sources. The verdict holds words and memory, never a plan or a question that a "yes" could act on.
 */
export function* answerQuestion(turn: Turn): Flow<Verdict | undefined> {
  let fallback: readonly Answer[] | undefined;
  for (const sentence of sentencesOf(normalise(turn.text), turn)) {
    const answers = yield* answersTo(sentence, turn);
    if (answers?.every(({ source, unsure }) => source && !unsure)) return verdictOf(answers, turn);
    fallback ??= answers;
  }
  if (!fallback || declinedKind(turn)) return undefined;
  if (fallback.some(({ unsure }) => unsure)) {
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
    const isHeading =
      mood === "heading" &&
      !said.strange &&
      said.tests.length === 0 &&
      !said.comparison &&
      !(said.period && isAbout(said, "time", "date"));
    if (mood === "command" || !(mood === "question" || isHeading || goesOn)) return undefined;
    const question = last ? completed(said, last, turn) : said;
    const finding = yield* findingFor(question, turn);
    if (!finding) return undefined;
    const isOfEvents = finding.source === "calendar" && !isAbout(question, "calendar");
    answers.push({ ...finding, question: isOfEvents ? { ...question, topics: ["calendar"] } : question });
  }
  return answers;
}

function* findingFor(question: Question, turn: Turn): Flow<Finding | undefined> {
  const { form, terms, period, tense } = question;
  if (form === "how_long" && question.measures[0] === "battery")
    return presentState({ ...question, form: "what" }, turn);
  if (isAbout(question, "myself"))
    return { ...(yield* explainLast(turn)), unsure: question.strange && question.tests.length === 0 };
  if (isAbout(question, "sunrise", "sunset")) return sunTimes(question, turn);
  const plain = tellClock(question, turn) ?? convert(question, turn);
  if (plain) return plain;
  if (isAboutList(question, turn)) return yield* readLists(question, turn);
  if (isForecast(question, turn)) return yield* forecast(question, turn);
  if (isAboutCalendar(question, turn)) return yield* readCalendars(question, turn);

  const remaining = timeLeft(question, turn);
  if (remaining) return remaining;
  const isNow =
    isPresent(period) && tense !== "future" && !["why", "when", "how_long", "how_often"].includes(form ?? "");
  const found = isHistory(question)
    ? yield* readHistory(question, turn)
    : isNow
      ? presentState(question, turn)
      : undefined;
  if (found?.source && !found.unsure) return found;
  const mayNameEvent =
    terms.length > 0 &&
    form !== "why" &&
    (period !== undefined || question.tests.length === 0) &&
    (question.measures.length === 0 || form === "when");
  const event = mayNameEvent ? yield* readCalendars(question, turn) : undefined;
  return event ?? (found && withDoubts(found, question));
}

/** Words that nobody knows are a missing device only in a plain question about a state or a value. */
function withDoubts(finding: Finding, { strange, tests, terms, form, comparison }: Question): Finding | undefined {
  if (!strange || finding.source) return finding;
  if (terms.length > 4) return undefined;
  const isOfDevices = !form && !comparison && ["on", "locked"].includes(tests[0]?.aspects[0] ?? "");
  return { ...finding, unsure: !isOfDevices };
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
    remember: { ...focus, question: { at: turn.now, asked: last.question } },
  };
}
