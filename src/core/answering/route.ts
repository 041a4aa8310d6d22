import type { Flow } from "../needs.ts";
import { isPresent } from "../read/questions/periods.ts";
import { isAbout, type Question } from "../read/questions/question.ts";
import type { Finding } from "../states/finding.ts";
import type { Turn } from "../turn.ts";
import { isAboutCalendar, readCalendars } from "./calendar.ts";
import { convert, tellClock } from "./clock.ts";
import { forecast, isForecast } from "./forecast.ts";
import { isHistory, readHistory } from "./history.ts";
import { isAboutList, readLists } from "./lists.ts";
import { presentState, timeLeft } from "./present.ts";
import { sunTimes } from "./weather.ts";
import { explainLast } from "./why.ts";

/** More unknown words than this are a sentence about something else, not the name of a device. */
const MAX_NAME_WORDS = 4;

/** Takes a question to the data that could answer it. Undefined where none of the home's could. */
export function* findingFor(question: Question, turn: Turn): Flow<Finding | undefined> {
  if (isAbout(question, "myself")) return yield* explainLast(question, turn);
  if (isAbout(question, "sunrise", "sunset")) return sunTimes(question, turn);
  const plain = tellClock(question, turn) ?? convert(question, turn);
  if (plain) return plain;
  if (isAboutList(question, turn)) return yield* readLists(question, turn);
  if (isForecast(question, turn)) return yield* forecast(question, turn);
  if (isAboutCalendar(question, turn)) return yield* readCalendars(question, turn);

  const found = yield* ofDevices(question, turn);
  if (found?.source && !found.unsure) return found;
  const event = mayNameEvent(question) ? yield* readCalendars(question, turn) : undefined;
  return event ?? (found && withDoubts(found, question));
}

function* ofDevices(question: Question, turn: Turn): Flow<Finding | undefined> {
  const { form, period, tense } = question;
  const remaining = timeLeft(question, turn);
  if (remaining) return remaining;
  // A meter that counts the day or the month holds its total as its state.
  const isMeter = question.measures.some((measure) => measure === "energy" || measure === "power");
  if (isMeter && period && !question.extreme && Object.values(period).every((value) => value === 0))
    return presentState({ ...question, measures: ["energy"] }, turn);
  if (isHistory(question)) return yield* readHistory(question, turn);
  const isOfTime = form === "why" || form === "when" || form === "how_long" || form === "how_often";
  return isPresent(period) && tense !== "future" && !isOfTime ? presentState(question, turn) : undefined;
}

/** "When is the dentist?" has no word for a calendar. */
function mayNameEvent({ terms, form, period, tests, measures }: Question): boolean {
  const isOfState = (tests.length > 0 && !period) || (measures.length > 0 && form !== "when");
  return terms.length > 0 && form !== "why" && !isOfState;
}

/** Only a device is on or locked. With any other question, unknown words may be for the documents or the web. */
function withDoubts(finding: Finding, { strange, tests, terms, form, comparison }: Question): Finding | undefined {
  if (!strange || finding.source) return finding;
  if (terms.length > MAX_NAME_WORDS) return undefined;
  const isOfDevice = !form && !comparison && ["on", "locked"].includes(tests[0]?.aspects[0] ?? "");
  return { ...finding, unsure: !isOfDevice };
}
