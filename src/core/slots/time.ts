import type { Speaking } from "../language.ts";
import type { Role } from "../text/grammar.ts";
import { kindsOf, widerKind } from "../text/kinds.ts";
import { exactlyNamed } from "../text/matching.ts";
import { atomsOf, keyPart } from "../text/normalise.ts";
import { hasRole, isNoun } from "../text/senses.ts";
import { isUnknown, type Token, tag } from "../text/tagger.ts";
import { specOf } from "../time/time-facts.ts";
import { type Stretch, TimeScanner } from "../time/time-scanner.ts";
import { hasMoment, type TimeSpec } from "../time/time-spec.ts";
import type { Turn } from "../turn.ts";
import type { Slot } from "./slot.ts";

export interface Timed {
  /** The sentence without its words of time. */
  readonly rest: readonly Token[];
  /** The sentence without "every day", "until six" and their like, which would else make it no plain request. */
  readonly forMood: readonly Token[];
  readonly timing?: TimeSpec;
  /** It is made of two times, which fit only a command and its opposite: "on at seven and off at eleven". */
  readonly paired: boolean;
  /** Some word of time could not be placed, so nothing may happen now. */
  readonly unplaced: boolean;
  /** The time opens the sentence, and so holds for all of it. */
  readonly leads: boolean;
  /** No verb follows it. */
  readonly trails: boolean;
  /** It opens a later part of the sentence, and so does not hold for what came before. */
  readonly midway: boolean;
}

export interface FoundTime extends Stretch {
  readonly spec: TimeSpec;
  /** Its words may as well be a value: "at 7", "ten minutes". */
  readonly bare: boolean;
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

/** The phrases of time in some normalised text, from the left. `timeOf` makes one time of them. `opens`: one must begin the text. */
export function findTimes(
  text: string,
  { language }: Speaking,
  { alone = false, opens = false, accepts = (_: FoundTime): boolean => true } = {},
): FoundTime[] {
  const scanner = new TimeScanner(text, language);
  const found: FoundTime[] = [];
  for (let index = 0; index < scanner.atoms.length; index = scanner.after(index)) {
    if ((scanner.atoms[index]?.from ?? 0) < (found.at(-1)?.to ?? 0)) continue;
    const phrases = scanner.phrasesAt(index, alone).map((stretch) => {
      const says = (name: string): boolean => stretch.facts.some(([key]) => key === name);
      const bare = (says("bare") && !says("daypart")) || (says("bare_from") && says("bare_until"));
      return { ...stretch, spec: specOf(stretch.facts) as TimeSpec, bare };
    });
    const phrase = phrases.find(accepts);
    if (phrase) found.push(phrase);
    else if (opens && index === 0) break;
  }
  return found;
}

/** Undefined where the phrases disagree. */
export function timeOf(phrases: readonly Stretch[]): TimeSpec | undefined {
  return specOf(phrases.flatMap(({ facts }) => facts));
}

/** Most sentences have no word that could be a part of a time. "50 percent" is none. */
function mayTellTime(token: Token, index: number, tokens: readonly Token[]): boolean {
  if (token.number === undefined) return isAboutTime(token) || hasRole(token, "at", "trigger") || isUnknown(token);
  const next = tokens[index + 1];
  return next?.word?.unit !== "percent" || isAboutTime(next);
}

/** Takes the time out of a command. */
export function takeTiming(text: string, tokens: readonly Token[], turn: Turn): Timed {
  const phrases = tokens.some(mayTellTime)
    ? findTimes(text, turn, { accepts: (phrase) => isTime(phrase, tokens) })
    : [];
  const dated = phrases.some(({ spec }) => spec.hour === undefined && spec.durationMs === undefined);
  const found = phrases.filter((phrase) => dated || !mayBeValue(phrase, tokens, turn));
  const single = found.length > 0 ? timeOf(found) : undefined;
  const timing = single ?? startAndEnd(found, tokens);
  const isPlaced = (token: Token): boolean =>
    timing?.hour !== undefined && token.word?.needsTime === true && hasRole(token, "vague_time");
  const rest = outside(found, tokens, text, turn).filter((token) => !isPlaced(token));
  const marked = found.filter(({ spec, bare }) => !bare || spec.until);
  const first = tokens.find((token) => !hasRole(token, "filler", "polite"));
  const timeAt = tokens.findIndex(({ to }) => to > (found[0]?.from ?? Infinity));
  const startsNow = single !== undefined && isAfterNow(tokens.slice(0, Math.max(timeAt, 0)));
  const unplaced =
    rest.some((token) => isAboutTime(token) || hasRole(token, "past")) ||
    tokens.some((_, index) => isStepOrTime(tokens, index)) ||
    (found.length === 0
      ? rest.some(({ word }) => word?.needsTime)
      : !timing || timing.back === true || found.some((phrase) => isStrayLength(phrase, tokens, turn))) ||
    (timing !== undefined && hasMoment(timing) && !startsNow && rest.some(({ word }) => word?.marks === "now"));
  return {
    rest,
    forMood: tokens.filter(
      (token) =>
        !marked.some((phrase) => overlaps(token, phrase) && (token.to <= phrase.to || hasRole(token, "trigger"))),
    ),
    timing,
    trails: !tokens.slice(timeAt).some(({ word }) => word?.verb && !word.preposition),
    paired: timing !== single,
    unplaced,
    leads: (found[0]?.from ?? Infinity) <= (first?.from ?? 0),
    midway: timing !== undefined && hasMoment(timing) && (startsNow || opensLaterPart(tokens, timeAt)),
  };
}

/** Whether the words before a time end as in "on now and off at eleven", where the time is the second verb's alone. */
function isAfterNow(before: readonly Token[]): boolean {
  const now = before.findLastIndex(({ word }) => word?.marks === "now");
  const [joint, verb, more] = before.slice(now + 1).filter((token) => token.word?.verb || !hasRole(token, "set", "it"));
  const isFirstWhole = now > 0 && before.slice(0, now).some(({ word }) => word?.verb);
  return isFirstWhole && hasRole(joint, "and", "then", "pause") && verb?.word?.verb !== undefined && !more;
}

function startAndEnd(found: readonly FoundTime[], tokens: readonly Token[]): TimeSpec | undefined {
  const [, second, third] = found.filter(({ spec }) => hasMoment(spec));
  const joint = tokens.findLast((token) => token.to <= (second?.from ?? 0) && hasRole(token, "and", "then", "pause"));
  if (!joint || third) return undefined;
  const isEnd = ({ from, spec }: FoundTime): boolean => from >= joint.to && !spec.days;
  const [start, until] = [timeOf(found.filter((phrase) => !isEnd(phrase))), timeOf(found.filter(isEnd))];
  if (!start || !until || start.until || start.durationMs || until.until || until.durationMs || until.delayMs)
    return undefined;
  return { ...start, until };
}

function overlaps(token: Token, { from, to }: Stretch): boolean {
  return token.from < to && token.to > from;
}

/** The tokens that no phrase covers. One that a phrase cuts in two is tagged anew. */
function outside(phrases: readonly Stretch[], tokens: readonly Token[], text: string, turn: Turn): Token[] {
  return tokens.flatMap((token) => {
    const cuts = phrases.filter((phrase) => overlaps(token, phrase));
    if (cuts.length === 0) return token;
    const [start, end] = [Math.min(...cuts.map(({ from }) => from)), Math.max(...cuts.map(({ to }) => to))];
    const piece = (from: number, to: number): Token[] =>
      from < to
        ? tag(text.slice(from, to), turn).map((own) => ({ ...own, from: own.from + from, to: own.to + from }))
        : [];
    return [...piece(token.from, start), ...piece(end, token.to)];
  });
}

/** False where its words belong to a name, an amount or a step: "the morning room", "at 7 percent". */
function isTime(phrase: FoundTime, tokens: readonly Token[]): boolean {
  const own = tokens.filter((token) => overlaps(token, phrase));
  const isInside = ({ from, to }: Token): boolean => from >= phrase.from && to <= phrase.to;
  const isNamed = (token: Token): boolean =>
    isNoun(token) || token.word?.option !== undefined || token.preference !== undefined;
  if (own.some((token) => isNamed(token) && (!isInside(token) || own.length === 1))) return false;
  // "For a sec"
  if (own.length === 1 && own[0]?.text.includes(" ") && hasRole(own[0], "filler") && !isAboutTime(own[0])) return false;
  // A piece of a longer word is no time.
  if (own.every((token) => token.word && !isInside(token) && !isAboutTime(token) && !hasRole(token, "trigger")))
    return false;
  if (own.every(({ number, text }) => number !== undefined && !text.includes(":"))) return false;
  const last = tokens.indexOf(own.at(-1) as Token);
  const next = tokens[last + 1]?.word;
  if (tokens[last]?.number !== undefined && ((next?.unit && !next.leading) || next?.timeUnitMs)) return false;
  if (tokens[last]?.word?.unit && !isInside(tokens[last])) return false;
  const isLittle = tokens[last]?.word?.size !== undefined && !(own.length > 1 && isInside(tokens[last]));
  return !countsSteps(tokens, last - 1) && !(isLittle && phrase.spec.hour !== undefined && !phrase.spec.daypart);
}

/** Whether "at 7" may be a setting, as in "set the volume at 7". A step needs none, and nor does "heating on". */
function mayBeValue(phrase: FoundTime, all: readonly Token[], turn: Turn): boolean {
  const { hour, minute, until } = phrase.spec;
  if (!phrase.bare || hour === undefined || minute) return false;
  const tokens = all.filter((token) => !overlaps(token, phrase));
  if (!until && all.some((token) => overlaps(token, phrase) && hasRole(token, "by"))) return isStep(tokens, turn);
  const switches = tokens.some(({ word }) => word?.verb);
  const lacksValue = tokens.some(
    ({ word }) => word?.quantity ?? (word?.option && !(switches && word.choice !== "color")),
  );
  const hasValue = tokens.some((token) => hasRole(token, "to") || (token.word?.direction && !until));
  if (until) return !hasValue && (!switches || lacksValue);
  return hour > 12 || (lacksValue && !hasValue);
}

/** Where one word is both "by" and "at", its number is the size of a step. A blind that goes up has no need of one. */
function isStep(tokens: readonly Token[], turn: Turn): boolean {
  const isCover = ({ word, name, text }: Token): boolean => {
    const kinds = name ? exactlyNamed(text, turn).flatMap((entity) => kindsOf(entity, turn)) : [word?.kind];
    return kinds.some((kind) => kind && (widerKind(kind) ?? kind) === "cover");
  };
  const hasSize = tokens.some(({ number, word }) => (number ?? word?.size) !== undefined);
  return tokens.some(({ word }) => word?.direction) && !hasSize && !tokens.some(isCover);
}

/** "Every ten minutes" and "to ten minutes" are no durations, and nor is a bare length before the verb. */
function isStrayLength({ spec, bare, from, to }: FoundTime, tokens: readonly Token[], turn: Turn): boolean {
  if ((spec.durationMs ?? spec.delayMs ?? spec.vague) === undefined) return false;
  const { postpositions } = turn.language.grammar;
  const before = tokens.filter((token) => token.to <= from);
  const marker = postpositions ? tokens.find((token) => token.from >= to) : before.at(-1);
  if (hasRole(before.at(-1), "all") || (bare && hasRole(marker, "to"))) return true;
  // In "zet de ventilator tien minuten aan" it stands between the two halves of the verb.
  const isEnclosed =
    before.some((token) => hasRole(token, "set", "polite", "keep")) &&
    tokens.find((token) => token.from >= to)?.word?.verb !== undefined;
  return bare && !postpositions && !isEnclosed && !before.some(({ word }) => word?.verb);
}

/** Where one word is both "point" and "o'clock", the "two points" after "turn it up" are the size of the step. */
function countsSteps(tokens: readonly Token[], start: number): boolean {
  const [count, point] = [tokens[start], tokens[start + 1]];
  if (count?.number === undefined || !hasRole(point, "oclock") || !point?.word?.size) return false;
  const before = tokens.slice(0, start).findLast((token) => !hasRole(token, "filler", "link"));
  return before?.word?.direction !== undefined;
}

/** Such a step may as well be the time of a command that runs on from it. */
function isStepOrTime(tokens: readonly Token[], start: number): boolean {
  if (!countsSteps(tokens, start)) return false;
  const acts = ({ word }: Token): boolean => (word?.verb ?? word?.direction) !== undefined || word?.role === "set";
  const next = tokens.slice(start + 2).find((token) => acts(token) || hasRole(token, "and", "then", "pause"));
  return next !== undefined && acts(next);
}

/** "Turn on the kettle, and in five minutes the toaster", "turn on the kettle, then the toaster in five minutes". */
function opensLaterPart(tokens: readonly Token[], timeAt: number): boolean {
  const verbAt = tokens.findIndex(({ word }) => word?.verb);
  const between = verbAt < 0 ? [] : tokens.slice(verbAt, Math.max(timeAt, 0));
  const goesOn = tokens.slice(timeAt).some((token) => isNoun(token) || token.word?.verb);
  return between.some((token) => hasRole(token, "then") || (goesOn && hasRole(token, "and", "pause")));
}

const IDLE: readonly Role[] = ["filler", "link", "article", "pause", "at"];

/** When something is to happen, or for how long. It may say only a part of that, such as the day. */
export const whenSlot: Slot<TimeSpec> = {
  maxAtoms: 28,
  // After "set a timer for", a piece of a name such as "morning" may be a time as well.
  occurs: (sentence, turn) => tag(sentence, turn).some((token, at, all) => token.part || mayTellTime(token, at, all)),
  read: (words, turn) => wholeTime(words, turn),
};

/** The same where no hour of the day is wanted. In some languages "two hours" is also two o'clock. */
export function withoutClock(words: string, turn: Turn): TimeSpec | undefined {
  return wholeTime(words, turn, ({ spec }) => spec.hour === undefined);
}

function wholeTime(words: string, turn: Turn, accepts?: (phrase: FoundTime) => boolean): TimeSpec | undefined {
  const [first] = atomsOf(words);
  const word = first && turn.language.grammar.words.get(keyPart(first.text));
  // Only a small word may stand before the time, so most words end the search at once.
  const mayBeIdle = word === null || (word !== undefined && IDLE.includes(word.role as Role));
  const found = findTimes(words, turn, { alone: true, opens: !mayBeIdle, accepts });
  if (found.length === 0) return undefined;
  const gaps = [0, ...found.map(({ to }) => to)].map((from, index) => words.slice(from, found[index]?.from).trim());
  const isIdle = (token: Token): boolean => hasRole(token, ...IDLE);
  return gaps.every((gap) => gap === "" || tag(gap, turn).every(isIdle)) ? timeOf(found) : undefined;
}
