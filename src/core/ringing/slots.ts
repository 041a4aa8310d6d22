import { constantSlot, numberSlot, type Slot, textSlot } from "../slots/slot.ts";
import { isAboutTime, whenSlot, withoutClock } from "../slots/time.ts";
import { exactlyNamed, placesNamed } from "../text/matching.ts";
import { atomsOf, keyPart, normalise } from "../text/normalise.ts";
import { hasRole, isNoun } from "../text/senses.ts";
import { type Token, tag, textOf } from "../text/tagger.ts";
import type { Turn } from "../turn.ts";
import { holdsTime, timeIn, timeSlot } from "./times.ts";

const SMALL_WORDS = ["filler", "polite", "article"];

/** Whether some words are nothing but a part's phrases and small talk, in any number and order. */
function isRunOf(part: string, words: string, { language }: Turn): boolean {
  const keys = atomsOf(words).map(({ text }) => keyPart(text));
  const reached = new Set([0]);
  for (const start of reached) {
    let key = "";
    for (const [index, each] of keys.slice(start, start + 8).entries()) {
      key += each;
      const isSmall = key === "," || SMALL_WORDS.includes(language.grammar.words.get(key)?.role ?? "");
      if (isSmall || language.phrasebook.choiceOf(part, key) !== undefined) reached.add(start + index + 1);
    }
  }
  return reached.has(keys.length);
}

function runSlot(part: string): Slot<true> {
  return { padding: true, maxAtoms: 12, fits: (words, turn) => isRunOf(part, words, turn), read: () => true };
}

export function holdsPhrase(part: string, words: string, { language }: Turn): boolean {
  return language.phrasebook.findAll(part, atomsOf(words)).length > 0;
}

const shortText = textSlot({ maxWords: 5 });

/** What a timer or an alarm is called: a few words that ask for nothing and tell no time. */
const nameSlot: Slot<string> = {
  ...shortText,
  fits(words, turn) {
    if (words.includes(",") || holdsPhrase("ring_reserved", words, turn)) return false;
    if (isRunOf("ring_wanting", words, turn) || isRunOf("ring_asking", words, turn)) return false;
    if (cutsWord(words, turn)) return false;
    const tokens = tag(words, turn);
    // A syllable inside a word is not the small word that it sounds like.
    const whole = tokens.filter(({ text }) => !turn.language.grammar.spaced || ` ${words} `.includes(` ${text} `));
    if (whole.some((token) => isAboutTime(token) || hasRole(token, "not", "question", "reported", "trigger")))
      return false;
    if (whole[0] === tokens[0] && hasRole(tokens[0], "article", "and", "then", "statement")) return false;
    return (
      numberSlot.read(words, turn) === undefined && !holdsTime(words, turn) && shortText.fits?.(words, turn) === true
    );
  },
};

/** Whether they are only a piece of a word, or of a device's name, that stands in the sentence. */
function cutsWord(words: string, turn: Turn): boolean {
  const { grammar } = turn.language;
  const text = normalise(turn.text, grammar);
  if (grammar.spaced) return text.includes(words) && !` ${text}`.includes(` ${words}`);
  const [from, to] = [text.indexOf(words), text.indexOf(words) + words.length];
  const isCut = (token: Token): boolean => (token.from < from && token.to > from) || (token.from < to && token.to > to);
  return words.length < 2 || tag(text, turn).some((token) => isNoun(token) && isCut(token));
}

/** Why it is wanted: "so that the tea is not too strong". It asks for nothing. */
const reasonSlot: Slot<string> = {
  ...textSlot({ maxWords: 12 }),
  fits: (words, turn) =>
    !holdsPhrase("ring_reserved", words, turn) &&
    !holdsTime(words, turn) &&
    !tag(words, turn).some(({ word }) => word?.verb ?? word?.direction),
};

/** What a timer is for: "to check the oven". "To turn off the oven" is a later command, and no timer. */
export const purposeSlot: Slot<string> = {
  ...shortText,
  fits: (words, turn) => [reasonSlot, shortText].every((slot) => slot.fits?.(words, turn)),
};

function lengthOf(words: string, turn: Turn): number | undefined {
  const said = timeIn(words, turn);
  const { durationMs, delayMs, ...others } = (said?.hour === undefined ? said : withoutClock(words, turn)) ?? {};
  const isAlone = Object.values(others).every((value) => value === undefined);
  return isAlone && (durationMs === undefined || delayMs === undefined) ? (durationMs ?? delayMs) : undefined;
}

/** In milliseconds. */
const lengthSlot: Slot<number> = { occurs: whenSlot.occurs, read: lengthOf };

/** A length that may come in two pieces, a number and a unit: "two more minutes". */
const splitLengthSlot: Slot<number> = {
  maxAtoms: 8,
  read: (words, turn) => withoutClock(words, turn)?.durationMs,
  fits: (words, turn) =>
    (numberSlot.read(words, turn) ?? lengthOf(words, turn) ?? withoutClock(`1 ${words}`, turn)?.durationMs) !==
    undefined,
};

/** The id of one room. A person stands for the room that bears their name. */
const roomSlot: Slot<string> = {
  maxAtoms: 8,
  read(words, turn) {
    const tokens = tag(words, turn);
    const said = textOf(
      tokens.slice(
        Math.max(
          tokens.findIndex((token) => token.place || !hasRole(token, "article")),
          0,
        ),
      ),
    );
    if (tokens.every((token) => hasRole(token, "filler", "article", "aside", "here", "statement"))) return undefined;
    const people = exactlyNamed(said, turn, "everything").filter(({ domain }) => domain === "person");
    const names = [said, ...people.map(({ name }) => name.split(" ")[0] ?? name)];
    const areaIds = names.map((name) => placesNamed(name, turn).flatMap((place) => place.areaIds));
    const [only, another] = new Set(areaIds.find((found) => found.length > 0));
    return another ? undefined : only;
  },
};

/** The slots that the patterns of timers, alarms and reminders share. */
export const SHARED_SLOTS = {
  wanting: runSlot("ring_wanting"),
  idling: runSlot("ring_idling"),
  asking: runSlot("ring_asking"),
  name: nameSlot,
  place: roomSlot,
  reason: reasonSlot,
  when: timeSlot,
  length: lengthSlot,
  more: splitLengthSlot,
  all: constantSlot(),
  plural: constantSlot(),
  /** From 1, or -1 for the last. */
  position: constantSlot<number>(),
  /** No word says that it is about a timer or an alarm, so it counts only where one fits. */
  implied: constantSlot(),
  /** Its word for a timer or an alarm may also mean a device. */
  shared: constantSlot(),
};
