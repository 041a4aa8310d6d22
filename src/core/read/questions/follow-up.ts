import { deviceOf } from "../../home.ts";
import { fresh } from "../../memory.ts";
import { sensedKinds } from "../../states/find.ts";
import { measureOf } from "../../states/measures.ts";
import { inFocus } from "../../text/focus.ts";
import { kindsOf } from "../../text/kinds.ts";
import type { Turn } from "../../turn.ts";
import { hasPredicate, isAbout, isOnlyPlace, type Question, type Subject } from "./question.ts";

/** The last question, unless it has lapsed or a command has come since. */
export function lastQuestion({ dialogue: { question, last }, now }: Turn): Question | undefined {
  return question && fresh(question, now) && question.at >= (last?.at ?? 0)
    ? (question.asked as unknown as Question)
    : undefined;
}

/** Nouns or a time and nothing else: "and the kitchen?", "tomorrow?". */
export function isFragment(question: Question): boolean {
  const { form, topics, subjects, period, scope, unit, continues, whole } = question;
  const saysSomething = subjects.length > 0 || (period ?? scope ?? unit) !== undefined;
  return saysSomething && (continues || !(form || whole)) && topics.length === 0 && !hasPredicate(question);
}

/** A question with what it leaves out filled in from the one before. */
export function completed(question: Question, last: Question, turn: Turn): Question {
  if (isFragment(question)) return askedAgain(question, last, turn);
  const isBare = question.subjects.length === 0 && !question.scope;
  const filled = isBare ? (ofSameEvent(question, last) ?? ofSameSubject(question, last, turn)) : undefined;
  return filled ?? ofSameKind(question, last, turn) ?? question;
}

/** The last question, of another subject, for another time or in another unit. */
function askedAgain({ subjects, period, scope, unit, terms, strange }: Question, last: Question, turn: Turn): Question {
  const again = {
    ...last,
    period: period ?? last.period,
    order: period ? undefined : last.order,
    unit: unit ?? last.unit,
  };
  if (subjects.length === 0 && !scope) return again;
  // After a sensor that was asked for by its name, another room means the same measure.
  const [model] = last.measures.length === 0 && subjects.every(isOnlyPlace) ? inFocus(turn) : [];
  const measure = model && measureOf(deviceOf(turn.home, model));
  return {
    ...again,
    subjects: subjects.map((subject) => alike(subject, last, turn)),
    measures: measure ? [measure] : last.measures,
    points: undefined,
    scope,
    terms,
    strange,
  };
}

/** "Where is it?", of the event that was just found. */
function ofSameEvent(question: Question, last: Question): Question | undefined {
  const { form, period, order, ending, topics } = question;
  const saysNoMore = !period && !order && !hasPredicate(question) && (ending || topics.length === 0);
  return isAbout(last, "calendar") && saysNoMore && form !== "what" ? { ...last, form, ending } : undefined;
}

/** "And the humidity?", "is it warm in there?". */
function ofSameSubject(question: Question, last: Question, turn: Turn): Question | undefined {
  const { continues, whole, form, points, measures, topics, sky, period } = question;
  const goesOn = continues || points === "there" || !(whole || form);
  if (!goesOn || !hasPredicate(question) || sky || topics.length > 0) return undefined;
  const [model] = inFocus(turn);
  const said = last.subjects.flatMap(({ place }) => place ?? []);
  const rooms = said.length > 0 ? said : [turn.home.catalog.area(model?.areaId)?.name ?? []].flat();
  const isOfRoom = rooms.length > 0 && (points === "there" || (measures.length > 0 && model?.domain === "sensor"));
  return {
    ...question,
    subjects: isOfRoom ? rooms.map((place) => ({ place })) : last.subjects,
    scope: isAbout(last, "weather") || last.sky ? "outside" : last.scope,
    period: period ?? last.period,
  };
}

/** "And which are on downstairs?" is still about the lights. */
function ofSameKind(question: Question, last: Question, turn: Turn): Question | undefined {
  const { subjects, tests, measures, topics, form, continues } = question;
  const lacksKind = subjects.every(isOnlyPlace) && tests.length > 0 && measures.length === 0 && topics.length === 0;
  if (!lacksKind || !(form === "which" || form === "count" || continues) || !last.subjects[0]?.kind) return undefined;
  return {
    ...question,
    subjects: subjects.length > 0 ? subjects.map((each) => alike(each, last, turn)) : last.subjects,
  };
}

/** A room takes the kind that was asked about before, and a kind takes the room. */
function alike(subject: Subject, last: Question, turn: Turn): Subject {
  const [before] = last.subjects;
  if (!isOnlyPlace(subject)) return subject.name || subject.place ? subject : { ...subject, place: before?.place };
  const [model] = before?.name ? inFocus(turn) : [];
  const kinds = model ? [...sensedKinds(model, turn), ...kindsOf(model, turn)] : [];
  const kind = before?.kind ?? kinds.find((each) => each !== "lamp");
  return { ...subject, kind, noun: before?.noun, plural: before?.plural };
}
