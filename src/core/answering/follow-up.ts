import { deviceOf } from "../home.ts";
import { DIALOGUE_MS } from "../memory.ts";
import { kindsOf } from "../resolving/kinds.ts";
import { inFocus } from "../resolving/selection.ts";
import type { Turn } from "../turn.ts";
import { sensedKinds } from "./find.ts";
import { measureOf } from "./measures.ts";
import { hasPredicate, isAbout, type Question, type Subject } from "./question.ts";

/** The last question, unless it has lapsed or a command has come since. */
export function lastQuestion({ dialogue: { question, last }, now }: Turn): Question | undefined {
  const isFresh = question && now - question.at <= DIALOGUE_MS && question.at >= (last?.at ?? 0);
  return isFresh ? (question.asked as Question) : undefined;
}

/** Nouns or a time and nothing else: "and the kitchen?", "tomorrow?". */
export function isFragment(question: Question): boolean {
  const { form, topics, subjects, period, scope, unit } = question;
  const saysSomething = subjects.length > 0 || (period ?? scope ?? unit) !== undefined;
  return (
    saysSomething &&
    (question.continues === true || !(form || question.whole)) &&
    topics.length === 0 &&
    !hasPredicate(question)
  );
}

/** A question with what it leaves out filled in from the one before. */
export function completed(question: Question, last: Question, turn: Turn): Question {
  const { subjects, period, scope, unit, continues, points } = question;
  if (isFragment(question)) {
    const moves = subjects.length > 0 || scope !== undefined;
    const [model] = inFocus(turn);
    const measure = model && subjects.every(isOnlyPlace) ? measureOf(deviceOf(turn.home, model)) : undefined;
    return {
      ...last,
      subjects: moves ? subjects.map((subject) => alike(subject, last, turn)) : last.subjects,
      measures: last.measures.length === 0 && measure && moves ? [measure] : last.measures,
      scope: moves ? scope : last.scope,
      points: moves ? undefined : last.points,
      terms: moves ? question.terms : last.terms,
      strange: moves ? question.strange : last.strange,
      period: period ?? last.period,
      order: period ? undefined : last.order,
      unit: unit ?? last.unit,
    };
  }
  const isBare = subjects.length === 0 && !scope;
  // "Where is it?", of the event that was just found.
  if (
    isBare &&
    isAbout(last, "calendar") &&
    !period &&
    !question.order &&
    !hasPredicate(question) &&
    (question.ending || question.topics.length === 0) &&
    question.form !== "what"
  )
    return { ...last, form: question.form, ending: question.ending };
  const isHeading = !question.whole && !question.form;
  if (isBare && (continues || isHeading || points === "there") && !isAbout(question, "people")) {
    const rooms = inFocus(turn).flatMap(({ areaId }) => turn.home.catalog.area(areaId)?.name ?? []);
    const isOfRoom = points === "there" || (question.measures.length > 0 && inFocus(turn)[0]?.domain === "sensor");
    const places = last.subjects.flatMap(({ place }) => place ?? []);
    const there = (places.length > 0 ? places : rooms.slice(0, 1)).map((place) => ({ place }));
    if (hasPredicate(question) && !question.sky && question.topics.length === 0) {
      const isOutside = isAbout(last, "weather") || last.sky !== undefined;
      return {
        ...question,
        subjects: isOfRoom && there.length > 0 ? there : last.subjects,
        scope: isOutside ? "outside" : last.scope,
        period: period ?? last.period,
      };
    }
  }
  // "And which are on downstairs?" is still about the lights.
  const lacksKind = subjects.every(isOnlyPlace) && question.tests.length > 0 && question.measures.length === 0;
  const isCounted = question.form === "which" || question.form === "count" || continues;
  if (!lacksKind || !isCounted || question.topics.length > 0 || !last.subjects[0]?.kind) return question;
  return {
    ...question,
    subjects: subjects.length > 0 ? subjects.map((each) => alike(each, last, turn)) : last.subjects,
  };
}

function isOnlyPlace({ name, kind }: Subject): boolean {
  return !name && !kind;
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
