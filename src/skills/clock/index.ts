import { dayOf, spanOf, waitSaid } from "../../core/read/questions/periods.ts";
import { hasPredicate, isAbout, type Question } from "../../core/read/questions/question.ts";
import { declareSkill } from "../../core/skill.ts";
import { answering, type Finding, phrase, told } from "../../core/states/finding.ts";
import type { Turn } from "../../core/turn.ts";

/** The time and the date in the home's zone, and how long it is until a day. */
export const clock = declareSkill({ id: "clock", slots: {}, asks: { tell: answering(tell) } });

function tell(question: Question, turn: Turn): Finding | undefined {
  const { topics, subjects, period, order, tense, points, form, countdown } = question;
  // The "on" of "what day is it on?" tests nothing.
  const tests = form === "when" && isAbout(question, "date") ? [] : question.tests;
  const isOnlyClock = topics.every((topic) => topic === "time" || topic === "date");
  if (!isOnlyClock || subjects.length > 0 || hasPredicate({ ...question, tests }) || order || points === "there")
    return undefined;
  const span = period && spanOf(period, tense === "past", turn);
  const at = !span ? turn.now : period.durationMs && tense !== "past" ? span.end : span.start;
  if (Number.isNaN(at)) return undefined;
  const date = phrase(turn, "clock_date", dayOf(at, turn));
  if (period && (countdown || (period.holiday && form === "when"))) return told("clock", [waitSaid(at, turn), date]);
  if (topics.length === 0 || (!isAbout(question, "date") && (tense || (period && period.day !== 0)))) return undefined;
  return told("clock", [
    isAbout(question, "time") ? phrase(turn, "clock_time", { time: dayOf(turn.now, turn) }) : undefined,
    isAbout(question, "date") ? date : undefined,
  ]);
}
