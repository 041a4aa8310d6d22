import type { Entity } from "../../core/home.ts";
import { type Flow, lookUp } from "../../core/needs.ts";
import { alikeInMeaning } from "../../core/read/meaning/alike.ts";
import { dayOf, daySaid, momentSaid, spanOf, waitSaid, zoneOf } from "../../core/read/questions/periods.ts";
import { isAbout, type Question, type Subject } from "../../core/read/questions/question.ts";
import { isPerson } from "../../core/states/facts.ts";
import { admitted, type Finding, lookupFailed, phrase, told, withVerdict } from "../../core/states/finding.ts";
import type { CalendarEvent, Span } from "../../core/states/lookups.ts";
import { namedAmong, search } from "../../core/states/search.ts";
import { exactlyNamed } from "../../core/text/matching.ts";
import { asSpoken, withoutEndMark } from "../../core/text/normalise.ts";
import { DAY_MS, instantIn } from "../../core/time/calendar.ts";
import type { Turn } from "../../core/turn.ts";

/** How far an event is looked for by its words, and how far ahead "what's coming up" reads. */
export const SEARCH_DAYS = 90;
const YEAR_MS = 366 * DAY_MS;
const UPCOMING_DAYS = 7;
const MAX_CALENDARS = 10;
const MAX_EVENTS_TOLD = 3;
const MAX_NOTE_LENGTH = 200;

interface Entry extends CalendarEvent {
  readonly span: Span;
}

/** Whether the words say that it is. Any other question may still turn out to name an event. */
export function isAboutCalendar(question: Question, turn: Turn): boolean {
  const { period, subjects, measures, tests, topics, order, sky } = question;
  if (isAbout(question, "calendar")) return true;
  const { named, terms } = namedAmong("calendar", question.terms, turn);
  const isIdle =
    measures.length === 0 && !question.comparison && !sky && tests.every(({ aspects }) => aspects[0] === "on");
  if (!isIdle || topics.some((topic) => topic !== "time" && topic !== "date")) return false;
  const isSomeone = ({ name = "" }: Subject): boolean => exactlyNamed(name, turn, "everything").some(isPerson);
  if (period && tests.length > 0 && subjects.length > 0 && subjects.every(isSomeone)) return true;
  // "What have I got tomorrow?", "what's next on Work?"
  return subjects.length === 0
    ? period !== undefined || (order !== undefined && question.form === "what")
    : named.length > 0 && terms.length === 0;
}

/** "When is the dentist?" has no word for a calendar. */
export function mayNameEvent(question: Question, turn: Turn): boolean {
  const { terms, form, period, tests, measures, sky } = question;
  const isOfState = (tests.length > 0 && !period && form !== "when") || (measures.length > 0 && form !== "when");
  const isOfOther =
    sky !== undefined || question.topics.some((topic) => !["time", "date", "people", "changes"].includes(topic));
  return terms.length > 0 && form !== "why" && !isOfState && !isOfOther && !isAboutCalendar(question, turn);
}

/** The events of a day or a week, the next one, or one that is found by its words. */
export function* readCalendars(question: Question, turn: Turn): Flow<Finding | undefined> {
  if (question.comparison) return undefined;
  const isCertain = isAboutCalendar(question, turn);
  const { named, terms } = isCertain
    ? namedAmong("calendar", question.terms, turn)
    : { named: [], terms: question.terms };
  const calendars = (named.length > 0 ? named : turn.home.catalog.ofDomain("calendar")).slice(0, MAX_CALENDARS);
  if (calendars.length === 0) return isCertain ? admitted(phrase(turn, "calendar_none"), terms.length > 0) : undefined;
  const span = spanFor(question, terms.length > 0, turn);
  const overlapping = yield* entriesIn(calendars, span, turn);
  if (!overlapping) return isCertain ? lookupFailed(turn) : undefined;
  // What runs on past noon is not this afternoon's.
  const isPartOfDay = question.period?.daypart !== undefined && question.period.hour === undefined;
  const entries = overlapping.filter(
    (entry) => !isPartOfDay || entry.span.start >= span.start || !entry.start.includes(":"),
  );

  const matches =
    terms.length > 0 ? search(terms, entries, (each) => [each.summary, each.location, each.description]) : undefined;
  // "Who am I eating with on Saturday?" need not share a word with the event.
  const isOfDay =
    question.period !== undefined &&
    question.tense !== "past" &&
    (question.form === "who" || question.form === "where");
  if (matches && matches.share < 0.5 && isOfDay && entries.length > 0)
    return { ...told("calendar", sentencesOf(entries, false, question, span, turn), calendars), unsure: true };
  // A birthday may be most of a year away.
  if (matches && matches.share < 0.5 && question.form === "when" && !question.period && question.tense !== "past") {
    const later = (yield* entriesIn(calendars, { start: span.end, end: turn.now + YEAR_MS }, turn)) ?? [];
    const { items, share } = search(terms, later, ({ summary }) => [summary]);
    if (share === 1) return told("calendar", sentencesOf(items.slice(0, 1), true, question, span, turn), calendars);
  }
  if (matches && matches.share < 0.5) {
    const words = asSpoken(turn.text, terms.join(turn.language.grammar.spaced ? " " : ""), turn.language.grammar);
    const alike = yield* alikeInMeaning(words, entries, ({ summary }) => summary, turn);
    if (alike.length > 0) {
      const sentences = sentencesOf(inOrder(alike, question, true, turn), true, question, span, turn);
      return { ...told("calendar", sentences, calendars), unsure: true };
    }
    return isCertain
      ? { ...told("calendar", [phrase(turn, "calendar_not_found", { words })], calendars), unsure: true }
      : undefined;
  }
  const chosen = inOrder(matches?.items ?? entries, question, matches !== undefined, turn);
  const finding = told("calendar", sentencesOf(chosen, matches !== undefined, question, span, turn), calendars);
  const holds = matches && question.period && matches.share === 1 ? true : undefined;
  return {
    ...withVerdict(finding, holds, question, turn),
    meant: { topics: ["calendar"] },
    unsure: matches && !isCertain && (matches.share < 1 || question.form === "what"),
  };
}

function spanFor({ period, tense, order }: Question, searches: boolean, turn: Turn): Span {
  const back = tense === "past";
  if (period) return spanOf(period, back, turn);
  const reach = (searches || order ? SEARCH_DAYS : UPCOMING_DAYS) * DAY_MS;
  // "When was the dentist, again?" may be about one that is still to come.
  if (back || (order === "last" && searches))
    return { start: turn.now - reach, end: turn.now + (searches && !order ? reach : 0) };
  const today = spanOf({ day: 0 }, false, turn);
  if (order === "first" || order === "last") return searches ? { start: turn.now, end: turn.now + reach } : today;
  return { start: searches ? today.start : turn.now, end: turn.now + reach };
}

function* entriesIn(calendars: readonly Entity[], span: Span, turn: Turn): Flow<Entry[] | undefined> {
  const entries: Entry[] = [];
  for (const { id } of calendars) {
    const found = yield* lookUp("calendar", { entityId: id, ...span });
    if (!found.ok) return undefined;
    for (const event of found.value) {
      entries.push({
        ...event,
        span: { start: instantIn(event.start, zoneOf(turn)), end: instantIn(event.end, zoneOf(turn)) },
      });
    }
  }
  return entries.filter((entry) => !Number.isNaN(entry.span.start)).sort((a, b) => a.span.start - b.span.start);
}

/** The one that "next", "first" or "last" picks. Of a repeating event, the coming one is meant. */
function inOrder(entries: readonly Entry[], question: Question, searched: boolean, turn: Turn): readonly Entry[] {
  const { order, tense, period, form } = question;
  const begun = entries.filter(({ span }) => span.start <= turn.now);
  if (order === "last") return entries.slice(-1);
  if (searched && tense === "past" && form !== "count" && begun.length > 0) return begun.slice(-1);
  if (order === "first") return entries.slice(0, 1);
  const coming = entries.filter(({ span }) => (order ? span.start : span.end) > turn.now);
  if (order === "next") return coming.slice(0, 1);
  if (!searched || period || form === "count" || form === "how_often") return entries;
  const pool = coming.length > 0 ? coming : entries;
  return pool.filter(({ summary }, index) => pool.findIndex((other) => other.summary === summary) === index);
}

function sentencesOf(
  entries: readonly Entry[],
  searched: boolean,
  question: Question,
  span: Span,
  turn: Turn,
): (string | undefined)[] {
  const { form, order } = question;
  if (entries.length === 0) return [phrase(turn, "calendar_empty")];
  const isOneDay = dayOf(span.start, turn).epochDay === dayOf(span.end - 1, turn).epochDay;
  const said = (entry: Entry, withDay = true): object => {
    const isAllDay = !entry.start.includes(":");
    const day = daySaid(isOneDay ? span.start : entry.span.start, turn);
    return { summary: entry.summary, when: isAllDay ? day : momentSaid(entry.span.start, turn, withDay) };
  };
  const agenda = (): string =>
    phrase(turn, "calendar_events", { events: entries.map((entry, index) => said(entry, !isOneDay || index === 0)) });
  if (form === "count" || form === "how_often") return [phrase(turn, "calendar_count", { count: entries.length })];
  if (!searched && !order && form !== "where" && form !== "who") return [agenda()];
  return entries.slice(0, MAX_EVENTS_TOLD).flatMap((entry) => {
    const { summary, location, description, span } = entry;
    if (form === "where") return phrase(turn, "calendar_place", { summary, place: location || undefined });
    if (form === "how_long" && question.tense !== "future")
      return phrase(turn, "calendar_lasts", { summary, length: span.end - span.start });
    if (question.ending && entry.end.includes(":"))
      return phrase(turn, "calendar_ends", { summary, when: momentSaid(span.end, turn) });
    const note = form === "who" && description && withoutEndMark(description.slice(0, MAX_NOTE_LENGTH));
    return [
      phrase(turn, "calendar_event", said(entry)),
      note ? phrase(turn, "calendar_note", { note }) : question.countdown ? waitSaid(span.start, turn) : undefined,
    ];
  });
}
