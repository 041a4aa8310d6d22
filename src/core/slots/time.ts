import type { Timing } from "../candidate.ts";
import { hasRole, isNoun } from "../text/senses.ts";
import { type Token, tag } from "../text/tagger.ts";
import { clockAt, isStepOrTime, onItsDay, type Stretch } from "./clock-time.ts";
import type { Slot } from "./slot.ts";

export interface Timed {
  /** The sentence without its words of time. */
  readonly rest: readonly Token[];
  readonly timing?: Timing;
  /** Some word of time could not be placed, so nothing may happen now. */
  readonly unplaced: boolean;
  /** The time opens the sentence, and so holds for all of it. */
  readonly leads: boolean;
  /** It opens a later part of the sentence, and so does not hold for what came before. */
  readonly midway: boolean;
}

export function isAboutTime({ word, text }: Token): boolean {
  if (!word) return text.includes(":");
  const { timeUnitMs, day, weekday, daypart, hour, role } = word;
  return (
    (timeUnitMs ?? day ?? weekday ?? daypart ?? hour) !== undefined ||
    (role === "oclock" && !word.size) ||
    role === "vague_time"
  );
}

/** Takes a delay, a clock time and a duration out of a sentence. */
export function takeTiming(tokens: readonly Token[], postpositions: boolean): Timed {
  if (!tokens.some((token) => isAboutTime(token) || hasRole(token, "at", "past", "oclock"))) {
    return { rest: tokens, unplaced: tokens.some(({ word }) => word?.needsTime), leads: false, midway: false };
  }
  const taken = new Set<Token | undefined>();
  const timing: { -readonly [Key in keyof Timing]: Timing[Key] } = {};
  let unplaced = false;
  for (let index = 0; index < tokens.length; index++) {
    unplaced ||= isStepOrTime(tokens, index);
    const clock = clockAt(tokens, index);
    const found = clock ?? spanAt(tokens, index);
    if (!found) continue;
    const [before, after] = [tokens[index - 1], tokens[found.end]];
    const markers = [before, after?.word?.preposition ? undefined : after].filter(
      (token) => token?.word?.marks && token.word.marks !== "now",
    );
    const key = clock ? "at" : markers.some((token) => token?.word?.marks === "delay") ? "delayMs" : "durationMs";
    const afterVerb = postpositions || tokens.slice(0, index).some((token) => token.word?.verb);
    unplaced ||= key in timing || (key === "durationMs" && markers.length === 0 && !afterVerb);
    // 开到九点 is "until nine", and "every ten minutes" is no duration.
    unplaced ||= hasRole(postpositions ? after : before, "to") || hasRole(before, "all");
    Object.assign(timing, { [key]: found.value });
    for (const token of [...tokens.slice(index, found.end), ...markers]) taken.add(token);
    if (hasRole(before, "at")) taken.add(before);
    index = found.end - 1;
  }
  if (timing.at) timing.at = onItsDay(timing.at, tokens, taken);
  // The 이따 of "이따 아홉 시에" is placed by the time beside it.
  if (timing.at)
    for (const token of tokens) if (token.word?.needsTime && hasRole(token, "vague_time")) taken.add(token);
  const rest = tokens.filter((token) => !taken.has(token));
  unplaced ||=
    rest.some((token) => isAboutTime(token) || hasRole(token, "past")) ||
    (timing.at !== undefined && timing.delayMs !== undefined);
  unplaced ||= timing.at !== undefined && (timing.at.hour > 23 || timing.at.minute > 59);
  unplaced ||= (timing.at ?? timing.delayMs) !== undefined && rest.some(({ word }) => word?.marks === "now");
  const first = tokens.find((token) => !hasRole(token, "filler", "polite"));
  unplaced ||= taken.size === 0 && rest.some(({ word }) => word?.needsTime);
  const midway =
    !timing.durationMs &&
    opensLaterPart(
      tokens,
      tokens.findIndex((token) => taken.has(token)),
    );
  return { rest, timing: taken.size > 0 ? timing : undefined, unplaced, leads: taken.has(first), midway };
}

/** "Turn on the kettle, and in five minutes the toaster", "turn on the kettle, then the toaster in five minutes". */
function opensLaterPart(tokens: readonly Token[], timeAt: number): boolean {
  const verbAt = tokens.findIndex(({ word }) => word?.verb);
  const between = verbAt < 0 ? [] : tokens.slice(verbAt, Math.max(timeAt, 0));
  const goesOn = tokens.slice(timeAt).some((token) => isNoun(token) || token.word?.verb);
  return between.some((token) => hasRole(token, "then") || (goesOn && hasRole(token, "and", "pause")));
}

/** "An hour", "2 hours and 10 minutes", 한 시간 반. */
function spanAt(tokens: readonly Token[], start: number): Stretch<number> {
  let [value, end, unitMs] = [0, start, 0];
  for (let at = start; ; ) {
    const { number, word } = tokens[at] ?? {};
    const counted = number === undefined ? undefined : tokens[at + 1]?.word?.timeUnitMs;
    if (counted && number) [value, unitMs, end] = [value + number * counted, counted, at + 2];
    else if (word?.timeUnitMs && word.value)
      [value, unitMs, end] = [value + word.timeUnitMs * word.value, word.timeUnitMs, at + 1];
    else if (word?.value === 50 && unitMs && at === end) [value, unitMs, end] = [value + unitMs / 2, 0, at + 1];
    else return value > 0 ? { value: Math.round(value), end } : undefined;
    at = hasRole(tokens[end], "and") ? end + 1 : end;
  }
}

/** When something is to happen. */
export const whenSlot: Slot<Timing> = {
  read(words, turn) {
    const { rest, timing, unplaced } = takeTiming(tag(words, turn), turn.language.grammar.postpositions);
    return !unplaced && rest.every((token) => hasRole(token, "filler", "link", "article")) ? timing : undefined;
  },
};
