import { deviceOf } from "../../core/home.ts";
import type { Frame } from "../../core/read/frame.ts";
import { dayOf, daySaid, momentSaid, spanOf } from "../../core/read/questions/periods.ts";
import { say } from "../../core/reply.ts";
import { askFor, type Handled, refused } from "../../core/skill.ts";
import { hidesHedge } from "../../core/slots/hedge.ts";
import type { Span } from "../../core/states/lookups.ts";
import { atomsOf, normalise } from "../../core/text/normalise.ts";
import { DAY_MS } from "../../core/time/calendar.ts";
import { MAX_DAYS_AHEAD, nextInstant } from "../../core/time/next-instant.ts";
import { hasMoment, namesDay, type TimeSpec } from "../../core/time/time-spec.ts";
import type { Turn } from "../../core/turn.ts";
import type { SaidEvent } from "./slots.ts";

declare module "../../core/reply.ts" {
  interface ReplyDetails {
    event_ask_title: Nothing;
    event_ask_time: { title: string };
    event_bad_time: Nothing;
    event_repeats: Nothing;
  }
}

type EventFrame = Frame<{
  readonly event?: SaidEvent;
  readonly title?: SaidEvent;
  readonly calendar?: string;
  /** No word speaks of a calendar, so it is an event only with a day, and a title such as "meeting". */
  readonly implied?: boolean;
}>;

const USUAL_LENGTH_MS = 3_600_000;
/** "At 7" is in the evening, and "at 8" in the morning. */
const FIRST_MORNING_HOUR = 8;

/** With a day and no time of day, the event takes the whole day. */
export function addEvent(frame: EventFrame, turn: Turn): Handled {
  const { event, calendar, implied } = frame.slots;
  const title = frame.slots.title?.title || event?.title;
  const said: TimeSpec = { ...event?.when, ...frame.slots.title?.when, ...frame.when };
  const hasCalendar = turn.home.catalog.ofDomain("calendar").length > 0;
  if (implied && !(hasCalendar && namesDay(said) && holds("event_word", title, turn))) return undefined;
  if (event && !turn.dialogue.pending && hidesHedge(event.title, turn)) return undefined;
  if (!hasCalendar) return refused(say(turn, "none_there", { kind: "calendar" }));
  if (!title) return askFor("title", frame, say(turn, "event_ask_title"), turn);
  if (said.days) return refused(say(turn, "event_repeats"));

  const isTimed = (hasMoment(said) && (said.delayMs ?? 1) % DAY_MS !== 0) || said.hour !== undefined;
  const isVague =
    (said.week ?? said.months ?? said.month) !== undefined && (said.weekday ?? said.date ?? said.weekend) === undefined;
  if (isVague || (!isTimed && (said.daypart || !(namesDay(said) || said.delayMs))))
    return askFor("when", frame, say(turn, "event_ask_time", { title }), turn);
  const span = isTimed ? hoursOf(said, title, turn) : daysOf(said, turn);
  if (!span || !(span.end > span.start && span.end - turn.now <= 2 * MAX_DAYS_AHEAD * DAY_MS))
    return refused(say(turn, "event_bad_time"));

  const written = (at: number): string => {
    const { epochDay, hour, minute } = dayOf(at, turn);
    const wall = new Date(epochDay * DAY_MS + (hour * 60 + minute) * 60_000).toISOString();
    return wall.slice(0, isTimed ? 19 : 10).replace("T", " ");
  };
  const values = {
    summary: title.replace(/^./u, (first) => first.toUpperCase()),
    start: written(span.start),
    end: written(span.end),
    when: (isTimed ? momentSaid : daySaid)(span.start, turn),
  };
  const name = calendar ?? onlyWritable(turn);
  return {
    candidates: [{ target: { kind: "calendar", name }, wish: { type: "perform", task: "add_event", values } }],
  };
}

/** Most homes also have calendars that can only be read, such as the public holidays. */
function onlyWritable({ home, domains }: Turn): string | undefined {
  const [only, another] = home.catalog
    .ofDomain("calendar")
    .filter((entity) => domains.get("calendar")?.capabilities(deviceOf(home, entity)).tasks?.length);
  return only && !another ? normalise(only.name) : undefined;
}

function holds(part: string, title: string | undefined, { language }: Turn): boolean {
  return language.phrasebook.findAll(part, atomsOf(normalise(title ?? ""))).length > 0;
}

function hoursOf({ until, durationMs, ...said }: TimeSpec, title: string, turn: Turn): Span | undefined {
  const isLate = holds("event_in_evening", title, turn);
  const { hour = 0, eitherHalf, daypart } = said;
  const half = isLate || hour % 12 < FIRST_MORNING_HOUR ? "pm" : "am";
  const isOpen = eitherHalf && !daypart && said.day !== 0;
  const start = nextInstant(isOpen ? { ...said, daypart: half } : said, turn);
  if (start === undefined) return undefined;
  const end = until ? nextInstant(until, { ...turn, now: start }) : start + (durationMs ?? USUAL_LENGTH_MS);
  return end === undefined ? undefined : { start, end };
}

function daysOf({ durationMs, delayMs, ...said }: TimeSpec, turn: Turn): Span | undefined {
  const { start, end } = spanOf(delayMs ? { day: delayMs / DAY_MS } : said, false, turn);
  const first = dayOf(start, turn);
  // There is no 31 April.
  if (said.back || end <= turn.now || (said.date ?? first.date) !== first.date) return undefined;
  const days = Math.ceil((durationMs ?? 0) / DAY_MS);
  return { start, end: days > 1 ? spanOf({ day: first.offset + days }, false, turn).start : end };
}
