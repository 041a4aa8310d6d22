import { isOfNow } from "../../core/read/questions/periods.ts";
import type { Question, Subject } from "../../core/read/questions/question.ts";
import { pointsBack } from "../../core/states/find.ts";
import { admitted, type Finding, phrase } from "../../core/states/finding.ts";
import { withImpliedTest } from "../../core/states/implied.ts";
import { isDetection } from "../../core/states/measures.ts";
import { inFocus } from "../../core/text/focus.ts";
import type { Turn } from "../../core/turn.ts";
import { describeStates } from "./overview.ts";
import { tellReadings } from "./readings.ts";
import { testStates } from "./states.ts";

const HAVE_SETTINGS = ["climate", "air_conditioner", "heater", "fan"];
const SWITCHED = ["humidifier", "switch", "vacuum", "light"];

/** Answers from the states as they are now, which needs no lookup. Questions and conditions share it. */
export function presentState(asked: Question, turn: Turn): Finding | undefined {
  if (!isOfNow(asked) || asked.sky) return undefined;
  const question = withImpliedTest(asked, turn);
  const { tests, measures, comparison, setting, subjects, form } = question;
  const [test] = tests;
  if (question.topics.some((topic) => topic !== "people" && topic !== "rooms")) return undefined;
  if (form === "who" && !test) return undefined;
  const needsSubject = question.points === "it" || !test || test.aspects[0] === "on";
  if (needsSubject && pointsBack(question) && inFocus(turn).length === 0 && !comparison) return undefined;

  // "What's the aircon on?" asks for its setting.
  const isSet = ({ kind, plural }: Subject): boolean => !plural && kind !== undefined && HAVE_SETTINGS.includes(kind);
  if (form === "what" && test?.aspects[0] === "on" && test.is && measures.length === 0 && subjects.some(isSet))
    return describeStates({ ...question, tests: [] }, turn);

  const isTested = measures.every(
    (measure) => isDetection(measure) || (measure === "battery" && test?.aspects[0] === "low"),
  );
  if (test && isTested && !comparison && !question.extreme) return testStates(question, test, turn);
  if (measures.length > 0 || (comparison ?? setting ?? question.unit) !== undefined)
    return tellReadings(question, turn);
  const found = subjects.length > 0 || question.points === "it" ? describeStates(question, turn) : undefined;
  // That a thing is off does not say whether it is full.
  const isBeside = question.full && found?.entities?.every(({ domain }) => SWITCHED.includes(domain));
  return isBeside ? admitted(phrase(turn, "reading_none")) : found;
}
