import type { Kind } from "../domain.ts";
import type { Measure } from "../read/questions/question.ts";
import type { Wording } from "../replying/wording.ts";
import type { Status } from "../states/facts.ts";
import type { Change, PastRequest } from "../states/lookups.ts";
import type { LocalTime } from "../time/calendar.ts";

/** More items of a list than this are counted, not read. */
export const MAX_ITEMS = 20;

/** What several things are counted as. Undefined is "device". */
export type Sort = Kind | "person" | "battery" | "sensor" | undefined;

/** A day in the home's zone. */
export interface Day extends LocalTime {
  /** Days from today. */
  readonly offset: number;
}

export interface SaidEvent {
  readonly summary: string;
  /** Already in words: the day, the time, or both. */
  readonly when: string;
}

export interface Outlook {
  readonly day: string;
  readonly condition?: string;
  readonly high?: string;
  readonly low?: string;
  /** Of rain or snow, in percent. */
  readonly chance?: number;
}

/** A language's sentences about devices and sensors. Names come as the home has them, values already in words. */
export interface StatePhrasing {
  /** Puts a yes or a no before a sentence. */
  verdict(holds: boolean, sentence: string): string;
  are(names: readonly string[], status: Status, sort?: Sort): string;
  allAre(status: Status, sort: Sort): string;
  /** With no status, how many there are. The count may be zero. */
  counted(details: { count: number; sort: Sort; status?: Status; place?: string }): string;
  thereAre(names: readonly string[]): string;
  inMode(name: string, mode: string): string;
  playing(name: string, title: string, artist?: string): string;
  /** A person in a zone, or a device in a room. */
  located(name: string, place: string, sort: Sort): string;
  /** With no measure, the name says what is measured. */
  reading(details: { name: string; value: string; measure?: Measure; setting?: boolean }): string;
  outside(measure: Measure, value: string): string;
  range(low: string, high: string): string;
  extreme(name: string, direction: 1 | -1, value: string): string;
  converted(from: string, to: string): string;
  /** A temperature with its scale named. */
  degrees(value: number, unit: string): string;
  noReading(measure: Measure | undefined, of?: string): string;
  noValue(name: string): string;
  readonly noPeople: string;
  readonly noneLikeThat: string;
  readonly someUnreachable: string;
  readonly cannotTell: string;
}

/** A language's sentences about the clock, the weather, lists, calendars and the past. */
export interface DiaryPhrasing {
  time(clock: string): string;
  date(day: Day): string;
  /** As an adverb: "tomorrow", "on Friday", "on 3 May". */
  day(day: Day): string;
  /** A day in words, if any, with a time of day. */
  at(day: string | undefined, clock: string): string;
  sun(event: "sunrise" | "sunset", when: string): string;
  /** Home Assistant's conditions, such as `partlycloudy`. */
  readonly conditions: Readonly<Record<string, string>>;
  weather(condition: string, temperature?: string): string;
  outlook(outlook: Outlook): string;
  items(list: string, items: readonly string[]): string;
  itemCount(list: string, count: number): string;
  onList(list: string, items: readonly string[]): string;
  notOnList(item: string, list?: string): string;
  events(events: readonly SaidEvent[]): string;
  eventCount(count: number): string;
  event(event: SaidEvent): string;
  eventEnds(event: SaidEvent): string;
  eventLasts(summary: string, duration: string): string;
  eventPlace(summary: string, place?: string): string;
  eventNote(note: string): string;
  noEvent(words: string): string;
  changed(details: { name: string; status: Status; when?: string; cause?: Change["cause"] }): string;
  since(name: string, status: Status, duration: string): string;
  times(name: string, status: Status, count: number): string;
  ranged(name: string, low: string, high: string): string;
  was(name: string, value: string, when: string): string;
  /** The record of a span begins later than the span does. */
  onlySince(when: string): string;
  more(count: number): string;
  /** `days` is how far back the search went, where the question did not say. */
  noChange(name?: string, days?: number): string;
  lastRequest(request: PastRequest): string;
  readonly unknownCause: string;
  /** What the home lacks, or could not read. */
  readonly missing: Readonly<
    Record<"weather" | "forecast" | "calendar" | "events" | "history" | "past_request" | "lookup", string>
  >;
}

export interface Phrasing extends StatePhrasing, DiaryPhrasing {
  readonly wording: Wording;
}
