import type { Slot } from "../../core/slots/slot.ts";
import { type FoundTime, findTimes, timeOf } from "../../core/slots/time.ts";
import { partlyNamed } from "../../core/text/matching.ts";
import { asSpoken, atomsOf } from "../../core/text/normalise.ts";
import { namesDay, type TimeSpec } from "../../core/time/time-spec.ts";
import type { Turn } from "../../core/turn.ts";

export type SaidEvent = { readonly title: string; readonly when?: TimeSpec };

const MAX_EVENT_ATOMS = 60;

/** An event's title and its time, in any order: "dinner with Sam on Friday at 7". */
export const eventSlot: Slot<SaidEvent> = {
  free: true,
  maxAtoms: MAX_EVENT_ATOMS,
  fits: () => true,
  read(said, turn) {
    // Two pieces come with a space between them, over which a number must not run on.
    const words = turn.language.grammar.spaced ? said : said.replace(/(?<=\p{Lo}) (?=\p{Lo})/gu, ",");
    const times = findTimes(words, turn).filter((phrase, index, all) => !isOfTitle(phrase, all, index, words, turn));
    const pieces = [0, ...times.map(({ to }) => to)].map((from, index) =>
      trimmed(words.slice(from, times[index]?.from), turn),
    );
    const title = pieces.filter(Boolean).map((piece) => asSpoken(turn.text, piece, turn.language.grammar));
    const when = times.length > 0 ? timeOf(times) : undefined;
    return { title: title.join(turn.language.grammar.spaced ? " " : ""), when };
  },
};

/** The "evening" of "parents evening" and the "Sunday" of "Sunday lunch tomorrow" are no times. */
function isOfTitle(
  { spec, from, to }: FoundTime,
  all: readonly FoundTime[],
  index: number,
  words: string,
  turn: Turn,
): boolean {
  const says = (key: keyof TimeSpec): boolean => Object.keys(spec).join() === key;
  if (says("weekday")) return all.some((other) => other.spec.day !== undefined);
  if (!says("daypart") || words.slice(from, to).includes(" ")) return spec.sun !== undefined;
  const [before, after] = [all[index - 1], all[index + 1]];
  const followsDay = before && namesDay(before.spec) && before.spec.hour === undefined && from - before.to <= 1;
  const leadsHour = after?.spec.hour !== undefined && after.from - to <= 1 && turn.language.grammar.postpositions;
  return !followsDay && !leadsHour;
}

function trimmed(words: string, turn: Turn): string {
  const text = words.replace(/^[ ,]+|[ ,?]+$/g, "");
  const [first] = turn.language.phrasebook.findAll("event_before_title", atomsOf(text));
  const last = turn.language.phrasebook.findAll("event_after_title", atomsOf(text)).at(-1);
  if (first?.from === 0) return trimmed(text.slice(first.to), turn);
  return last?.to === text.length ? trimmed(text.slice(0, last.from), turn) : text;
}

/** A name, or a piece of one, that a calendar of this home has. */
export const calendarSlot: Slot<string> = {
  maxAtoms: 6,
  read: (words, turn) =>
    partlyNamed(words, turn, "controls", turn.home.catalog.ofDomain("calendar")).length > 0 ? words : undefined,
};
