import { dayOf, spanOf } from "../read/questions/periods.ts";
import { hasPredicate, isAbout, type Question } from "../read/questions/question.ts";
import { type Finding, phrasingOf, told } from "../states/finding.ts";
import { converted, valueSaid } from "../states/units.ts";
import type { Turn } from "../turn.ts";

/** The time and the date, in the home's zone. */
export function tellClock(question: Question, turn: Turn): Finding | undefined {
  const { topics, subjects, period, order, tense, points } = question;
  const isOnlyClock = topics.length > 0 && topics.every((topic) => topic === "time" || topic === "date");
  if (!isOnlyClock || subjects.length > 0 || hasPredicate(question) || order || points === "there") return undefined;
  if (!isAbout(question, "date") && (tense || (period && period.day !== 0))) return undefined;
  const phrasing = phrasingOf(turn);
  const span = period && spanOf(period, tense === "past", turn);
  const at = !span ? turn.now : period.spanMs && tense !== "past" ? span.end : span.start;
  const { hour, minute } = dayOf(turn.now, turn);
  return told("clock", [
    isAbout(question, "time") ? phrasing.time(phrasing.wording.clock(hour, minute)) : undefined,
    isAbout(question, "date") ? phrasing.date(dayOf(at, turn)) : undefined,
  ]);
}

/** "What is 70 Fahrenheit in Celsius?" Bare degrees are in the other scale. */
export function convert({ subjects, comparison, unit }: Question, turn: Turn): Finding | undefined {
  if (subjects.length > 0 || !unit || comparison?.direction !== 0 || comparison.value === undefined) return undefined;
  const other = unit === "°C" ? "°F" : "°C";
  const from = { value: comparison.value, unit: (comparison.unit ?? "°") === "°" ? other : comparison.unit };
  if (!converted(from, unit) || from.unit === unit) return undefined;
  return told("arithmetic", [
    phrasingOf(turn).converted(valueSaid(from, from.unit, turn), valueSaid(from, unit, turn)),
  ]);
}
