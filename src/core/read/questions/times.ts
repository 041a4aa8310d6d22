import { type FoundTime, findTimes, isAboutTime, timeOf } from "../../slots/time.ts";
import { DAY_MS } from "../../time/calendar.ts";
import { MAX_DAYS_AHEAD } from "../../time/next-instant.ts";
import type { Turn } from "../../turn.ts";
import type { Period } from "./question.ts";
import { type Tagged, tagQuestion } from "./tagging.ts";

/** Tags a question, with each phrase of time as one token. The phrases are those that commands have. */
export function tagWithTimes(text: string, turn: Turn, parts = true): Tagged[] {
  const tokens = tagQuestion(text, turn, parts);
  const found = findTimes(text, turn, { accepts: (phrase) => isTime(phrase, tokens) });
  const isDated =
    found.some(({ bare }) => !bare) || tokens.some(({ word }) => word?.period ?? word?.tense ?? word?.topic);
  // "Is the thermostat at 20?" asks of a value.
  const phrases = found.filter(
    ({ bare, spec }) => !bare || spec.durationMs !== undefined || (isDated && !mayBeValue(tokens)),
  );
  if (phrases.length === 0) return tokens;
  const rest = phrases.reduce(
    (left, { from, to }) => left.slice(0, from) + " ".repeat(to - from) + left.slice(to),
    text,
  );
  const times = phrases.map(
    (time): Tagged => ({ text: text.slice(time.from, time.to), from: time.from, to: time.to, word: { time } }),
  );
  return [...tagQuestion(rest, turn, parts), ...times].sort((one, other) => one.from - other.from);
}

function mayBeValue(tokens: readonly Tagged[]): boolean {
  return tokens.some(({ word }) => word?.setting ?? word?.comparison);
}

/** False where its words belong to a name, to an amount or to a question's own word, as "how long until" is. */
function isTime({ from, to, spec }: FoundTime, tokens: readonly Tagged[]): boolean {
  const own = tokens.filter((token) => token.from < to && token.to > from);
  const isTaken = (token: Tagged): boolean => {
    const { name, place, word } = token;
    const isCut = token.from < from || token.to > to;
    const saysMore = word !== undefined && !word.role && !word.unit && !isAboutTime(token);
    // A question's evening is not the whole afternoon.
    return (
      ((isCut || own.length === 1) && Boolean(name || place || saysMore)) ||
      (Boolean(word?.period?.daypart) && spec.hour === undefined)
    );
  };
  const last = tokens.indexOf(own.at(-1) as Tagged);
  const isAmount = tokens[last]?.number !== undefined && tokens[last + 1]?.word?.unit !== undefined;
  return !own.some(isTaken) && !isAmount && !spec.sun && !spec.until?.sun && !spec.vague;
}

/** The time that a clause asks about. Null where it names none that a calendar has. */
export function periodIn(tokens: readonly Tagged[]): Period | null | undefined {
  const phrases = tokens.flatMap(({ word }) => word?.time ?? []);
  const own = tokens.flatMap(({ word }) => word?.period ?? []);
  const spec = phrases.length > 0 ? timeOf(phrases) : {};
  if (!spec) return null;
  if (phrases.length + own.length === 0) return undefined;
  const { delayMs, fadeMs, days, ...period }: Period = Object.assign({}, spec, ...own);
  const lengthMs = delayMs ?? fadeMs ?? period.durationMs ?? 0;
  if (Math.max(lengthMs / DAY_MS, Math.abs(period.day ?? 0)) > MAX_DAYS_AHEAD) return null;
  if (days)
    return days.join() === "0,6"
      ? { ...period, weekend: true }
      : days.length === 1
        ? { ...period, weekday: days[0] }
        : null;
  // "In 3 days" and "3 days ago" are single days, where "the next 3 days" is a span.
  if (delayMs && delayMs % DAY_MS === 0) return { ...period, day: (period.back ? -delayMs : delayMs) / DAY_MS };
  return lengthMs ? { ...period, durationMs: lengthMs } : period;
}
