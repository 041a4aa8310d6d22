import type { Entity } from "../home.ts";
import { type Aspect, isAbout, isOnlyPlace, type Question, type Test } from "../read/questions/question.ts";
import { exactlyNamed, partlyNamed } from "../text/matching.ts";
import { normalise } from "../text/normalise.ts";
import type { Turn } from "../turn.ts";
import { isPerson } from "./facts.ts";
import { isDetection } from "./measures.ts";

/** A question with the test that goes without saying. */
export function withImpliedTest(question: Question, turn: Turn): Question {
  const named = question.subjects.flatMap(({ name }) => (name ? exactlyNamed(name, turn, "everything") : []));
  return (
    ofFullness(question, turn) ??
    ofDetectors(question, named) ??
    ofBatteries(question, named) ??
    ofPeople(question, named) ??
    question
  );
}

function implied(aspect: Aspect, isNegated: boolean | undefined): Test[] {
  return [{ aspects: [aspect], is: !isNegated }];
}

function asksOfAnyone(question: Question): boolean {
  return isAbout(question, "people") || question.form === "who";
}

/** "Is the dehumidifier full?" tests the sensor called Dehumidifier Tank Full. */
function ofFullness(question: Question, turn: Turn): Question | undefined {
  const { full, tests, measures, negated } = question;
  const [subject, another] = question.subjects;
  if (!full || !subject || another || subject.place || tests.length > 0 || measures.length > 0) return undefined;
  const sensors = partlyNamed(`${subject.name ?? subject.noun} ${full}`, turn, "everything");
  const subjects = sensors.flatMap(({ domain, name }) => (domain === "binary_sensor" ? { name: normalise(name) } : []));
  return subjects.length > 0
    ? { ...question, subjects, tests: [{ aspects: ["detected", "on"], is: !negated }] }
    : undefined;
}

/** "Any leaks?" tests the leak sensors, and "is anyone in the hall?" or "at the door?" its motion sensors. */
function ofDetectors(question: Question, named: readonly Entity[]): Question | undefined {
  const { subjects, measures, tests, form, scope, negated, quantifier } = question;
  const isOfRoom = subjects.length > 0 ? subjects.every(isOnlyPlace) : scope === "here";
  const detected = implied("detected", negated);
  const isDoor = subjects.some(({ kind }) => kind === "door") || named.some(({ domain }) => domain === "lock");
  const isAtDoor = isDoor && isAbout(question, "people") && !form && tests.length === 0 && measures.length === 0;
  if (isAtDoor || (asksOfAnyone(question) && isOfRoom && tests.every(({ aspects }) => aspects[0] === "home")))
    return { ...question, form: undefined, quantifier: quantifier ?? "any", measures: ["motion"], tests: detected };
  if (!measures.some(isDetection)) return undefined;
  return {
    ...question,
    quantifier: quantifier ?? (form || named.length > 0 ? undefined : "any"),
    tests: tests[0]?.aspects.includes("detected") ? tests : detected,
  };
}

/** "What is running low?" is about batteries, and a battery that is "lower" than nothing is low. */
function ofBatteries(question: Question, named: readonly Entity[]): Question | undefined {
  const { subjects, measures, tests, comparison } = question;
  const isOtherSensor = named.some(({ domain, deviceClass }) => domain === "sensor" && deviceClass !== "battery");
  if (tests[0]?.aspects[0] === "low" && measures.length === 0 && !isOtherSensor)
    return { ...question, measures: ["battery"] };
  const isLow = comparison?.direction === -1 && comparison.value === undefined && subjects.length < 2;
  return measures[0] === "battery" && isLow
    ? { ...question, comparison: undefined, tests: implied("low", false) }
    : undefined;
}

/** "Is Ana home?" and "is anyone in?" have a word for the place, or none, and no word for the test. */
function ofPeople(question: Question, named: readonly Entity[]): Question | undefined {
  const { subjects, measures, tests, form, scope, negated, quantifier } = question;
  if (measures.length > 0 || tests.some(({ aspects }) => aspects[0] !== "home")) return undefined;
  if (!asksOfAnyone(question)) {
    const isOfSomeone = named.length > 0 && named.every(isPerson) && scope && !form && tests.length === 0;
    return isOfSomeone ? { ...question, tests: implied("home", negated) } : undefined;
  }
  const ofEveryone = { ...question, topics: ["people"] } as const;
  if (tests.length > 0) return ofEveryone;
  if (subjects.length > 0) return undefined;
  // "Where is everyone?" asks of each whether they are in or out.
  if (form === "where") return { ...ofEveryone, tests: [...implied("home", false), ...implied("home", true)] };
  // 집에 없는 사람 누구야 asks who is not.
  if (form && quantifier === "none") return { ...ofEveryone, quantifier: undefined, tests: implied("home", true) };
  return (scope ?? quantifier) ? { ...ofEveryone, tests: implied("home", negated) } : undefined;
}
