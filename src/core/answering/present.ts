import { withImpliedTest } from "../read/questions/implied.ts";
import type { Question } from "../read/questions/question.ts";
import { pointsBack } from "../states/find.ts";
import type { Finding } from "../states/finding.ts";
import { isDetection } from "../states/measures.ts";
import { inFocus } from "../text/focus.ts";
import type { Turn } from "../turn.ts";
import { describeStates } from "./overview.ts";
import { tellReadings } from "./readings.ts";
import { testStates } from "./states.ts";
import { isWeather, weatherNow } from "./weather.ts";

/** Answers from the states as they are now, which needs no lookup. Questions and conditions share it. */
export function presentState(asked: Question, turn: Turn): Finding | undefined {
  if (isWeather(asked, turn)) return weatherNow(asked, turn);
  const question = withImpliedTest(asked, turn);
  const { tests, measures, comparison, setting, subjects, form } = question;
  const [test] = tests;
  if (question.topics.some((topic) => topic !== "people" && topic !== "rooms")) return undefined;
  if (form === "who" && !test) return undefined;
  const needsSubject = question.points === "it" || !test || test.aspects[0] === "on";
  if (needsSubject && pointsBack(question) && inFocus(turn).length === 0 && !comparison) return undefined;

  const isTested = measures.every(
    (measure) => isDetection(measure) || (measure === "battery" && test?.aspects[0] === "low"),
  );
  if (test && isTested && !comparison && !question.extreme) return testStates(question, test, turn);
  if (measures.length > 0 || (comparison ?? setting ?? question.unit) !== undefined)
    return tellReadings(question, turn);
  return subjects.length > 0 || question.points === "it" ? describeStates(question, turn) : undefined;
}

/** "How long until the dishwasher is done?", where a sensor says. */
export function timeLeft(question: Question, turn: Turn): Finding | undefined {
  const { form, tense, tests, subjects } = question;
  const isOfEnd = tests.every((test) => test.aspects[0] === "running" && !test.is);
  if ((form !== "how_long" && form !== "when") || tense === "past" || !isOfEnd || subjects.length === 0)
    return undefined;
  // 얼마나 됐어, "how long has it been", said of a battery, asks how far it has come.
  if (question.measures[0] === "battery") return tellReadings(question, turn);
  const finding = tellReadings({ ...question, measures: ["duration"] }, turn);
  return finding?.source && { ...finding, unsure: tense !== "future" && tests.length === 0 && !question.ending };
}
