import { deviceOf } from "../home.ts";
import { exactlyNamed } from "../resolving/matching.ts";
import { inFocus } from "../resolving/selection.ts";
import type { Turn } from "../turn.ts";
import { isPerson } from "./facts.ts";
import { pointsBack } from "./find.ts";
import type { Finding } from "./finding.ts";
import { isDetection, measureOf } from "./measures.ts";
import { isAbout, type Question } from "./question.ts";
import { tellReadings } from "./readings.ts";
import { describeStates, testStates } from "./states.ts";
import { isWeather, weatherNow } from "./weather.ts";
import { is, isNot } from "./words.ts";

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
  const finding = tellReadings({ ...question, measures: ["duration"] }, turn);
  return finding?.source && { ...finding, unsure: tense !== "future" && tests.length === 0 && !question.ending };
}

/** "Is Ana in?" tests being at home, "any leaks?" a detector, and "is anyone in the hall?" its motion sensor. */
export function withImpliedTest(question: Question, turn: Turn): Question {
  const { subjects, measures, tests, form, scope, negated } = question;
  const named = subjects.flatMap(({ name }) => (name ? exactlyNamed(name, turn, "everything") : []));
  const ofPeople = isAbout(question, "people") || form === "who";
  const inRoom = subjects.length > 0 ? subjects.every(({ name, kind }) => !name && !kind) : scope === "here";
  const implied = (aspect: "home" | "detected") => [{ ...is(aspect), is: !negated }];
  if (ofPeople && inRoom && tests.every(({ aspects }) => aspects[0] === "home")) {
    return {
      ...question,
      form: undefined,
      quantifier: question.quantifier ?? "any",
      measures: ["motion"],
      tests: implied("detected"),
    };
  }
  if (measures.some(isDetection)) {
    const quantifier = question.quantifier ?? (form || named.length > 0 ? undefined : "any");
    return { ...question, quantifier, tests: tests[0]?.aspects.includes("detected") ? tests : implied("detected") };
  }
  const [sensor] = named.filter(({ domain }) => domain === "sensor");
  if (
    tests[0]?.aspects[0] === "low" &&
    measures.length === 0 &&
    !(sensor && measureOf(deviceOf(turn.home, sensor)) !== "battery")
  )
    return { ...question, measures: ["battery"] };
  if (
    measures[0] === "battery" &&
    question.comparison?.direction === -1 &&
    question.comparison.value === undefined &&
    subjects.length < 2
  )
    return { ...question, comparison: undefined, tests: [is("low")] };
  // 집에 없는 사람 누구야 asks who is not.
  if (ofPeople && form && question.quantifier === "none" && tests.length === 0)
    return { ...question, topics: ["people"], quantifier: undefined, tests: [isNot("home")] };
  if (ofPeople && tests[0]?.aspects[0] === "home") return { ...question, topics: ["people"] };
  if (tests.length > 0 || measures.length > 0) return question;
  const isOfSomeone = named.length > 0 && named.every(isPerson);
  if (isOfSomeone) return form || !scope ? question : { ...question, tests: implied("home") };
  const isWhoIsHome =
    ofPeople && subjects.length === 0 && (scope ?? question.quantifier ?? (form === "where" || undefined));
  return isWhoIsHome
    ? { ...question, topics: ["people"], tests: form === "where" ? [is("home"), is("home")] : implied("home") }
    : question;
}
