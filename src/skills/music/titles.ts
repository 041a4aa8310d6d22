import type { Target } from "../../core/candidate.ts";
import { targetFor } from "../../core/resolve/target-for.ts";
import { beforePart, beginsWithPart, endsWithPart, phraseSlot } from "../../core/slots/phrases.ts";
import { isPart, numberSlot, type Slot, textSlot } from "../../core/slots/slot.ts";
import { whenSlot } from "../../core/slots/time.ts";
import { Matcher } from "../../core/text/matcher.ts";
import { exactlyNamed, matching, partlyNamed } from "../../core/text/matching.ts";
import { asSpoken, normalise } from "../../core/text/normalise.ts";
import { hasRole } from "../../core/text/senses.ts";
import { isUnknown, type Token, tag, textOf } from "../../core/text/tagger.ts";
import { hasMoment, type TimeSpec } from "../../core/time/time-spec.ts";
import type { Turn } from "../../core/turn.ts";
import { isHere, isPlayerKind, narrowed, playersFor } from "./players.ts";

const text = textSlot({ maxWords: 16 });

/** After a verb that can only mean music, anything may be a title. */
export const titleSlot: Slot<string> = {
  ...text,
  fits(words, turn) {
    const last = turn.language.grammar.words.get(words.slice(words.lastIndexOf(" ") + 1));
    return last?.role !== "article" && text.fits?.(words, turn) === true;
  },
};

/** After a verb that also switches things on, the words must say that they are music: "put on some smooth jazz". */
export const genreSlot: Slot<string> = {
  ...text,
  occurs: phraseSlot("music_genre").occurs,
  fits(words, turn) {
    const before = beforePart("music_genre", words, turn);
    return before !== undefined && isApartFromHome(tag(before, turn), turn);
  },
};

/** Words that mean nothing else, after such a verb: "put on Adele", but not "put on your coat" or "put on the oven". */
export const strangerSlot: Slot<string> = {
  ...text,
  occurs: (sentence, turn) => tag(sentence, turn).some(isUnknown),
  fits(words, turn) {
    const tokens = tag(words, turn);
    const isPlain = (token: Token): boolean =>
      !token.word?.role || token.word.suffix === true || hasRole(token, "and", "link");
    return words.length > 1 && tokens.some(isUnknown) && tokens.every(isPlain) && isApartFromHome(tokens, turn);
  },
};

/** A name with a capital that is no thing of a house: "put the Beatles on", but not "put the dinner on" or "the Dyson". */
export const properSlot: Slot<string> = {
  ...text,
  fits(words, turn) {
    const isOfHouse = (word: string): boolean =>
      turn.language.hearing.isThing(word) || partlyNamed(word, turn).length > 0;
    if (isPart("music_station", words, turn)) return true;
    const isProper = /^\p{Lu}/u.test(asSpoken(turn.text, words));
    return isProper && strangerSlot.fits?.(words, turn) === true && !words.split(" ").some(isOfHouse);
  },
};

/** A title with its artist, after such a verb: "put on Here Comes the Sun by the Beatles". */
export const creditedSlot: Slot<string> = {
  ...text,
  fits: (words, turn) =>
    creditsIn(words, turn).artist !== undefined && !tag(words, turn).some((token) => namesDevice(token, turn)),
};

function isApartFromHome(tokens: readonly Token[], turn: Turn): boolean {
  return !tokens.some(
    (token) =>
      namesDevice(token, turn) ||
      token.word?.verb ||
      (hasRole(token, "not", "not_but", "question", "reported", "trigger") && !token.word?.suffix),
  );
}

/** "Put the radio on" is about the plug of that name before it is about a source. */
export function namesSomeDevice(spoken: string, turn: Turn): boolean {
  const words = normalise(spoken, turn.language.grammar);
  return (
    partlyNamed(words, turn).length > 0 ||
    tag(words, turn).some((token) => namesDevice(token, turn) && token.word?.kind !== "tv")
  );
}

/** "Put on the white noise" is about the machine of that name, unless a player or another room is named. */
export function soundMachine(spoken: string, [room, another]: readonly Target[], turn: Turn): Target | undefined {
  const tokens = tag(normalise(spoken, turn.language.grammar), turn);
  const name = textOf(tokens.filter((token) => !hasRole(token, "article")));
  if (!isPart("music_ambience", name, turn) || another || room?.name || room?.kind || room?.all) return undefined;
  const machine = { ...room, name };
  const found = matching(machine, turn);
  if (found.some(({ domain }) => domain !== "switch" && domain !== "fan")) return undefined;
  const [only, other] = narrowed(found, (each) => isHere(each, turn));
  return other ? machine : only && targetFor(only, turn.home);
}

/** A scene called "Dinner" leaves "dinner music" a kind of music. */
function namesDevice({ word, name, text }: Token, turn: Turn): boolean {
  if (word?.kind) return word.kind !== "coffee" && word.kind !== "list";
  return name === true && exactlyNamed(text, turn).some(({ domain }) => domain !== "scene" && domain !== "script");
}

/** Whether the words ask for something to be looked for. "Play the next song" and "play the TV" do not. */
export function isTitle(spoken: string, turn: Turn): boolean {
  const words = normalise(spoken, turn.language.grammar);
  if (isPart("music_anything", words, turn) || isPart("music_no_title", words, turn)) return false;
  if (beginsWithPart("music_no_title_start", words, turn) || endsWithPart("music_no_title_end", words, turn))
    return false;
  if (!beginsAWord(spoken, turn)) return false;
  const tokens = tag(words, turn);
  const isAboutPlayer = ({ word, name, text }: Token): boolean =>
    isPlayerKind(word?.kind) ||
    word?.implies === "media" ||
    ["next", "previous", "play"].includes(word?.verb ?? "") ||
    (name === true && playersFor({ name: text }, turn).length > 0);
  const isAround = (token: Token): boolean =>
    Boolean(token.place || token.word?.suffix || token.word?.preposition || token.word?.closes) ||
    (token.word?.quantity === "volume" && token !== tokens[0]) ||
    hasRole(token, "article", "link", "it", "more", "here", "polite", "all", "pause", "aside", "set");
  if (tokens.some((token) => hasRole(token, "set") && isPart("music_genre", token.text, turn))) return true;
  return !(tokens.some(isAboutPlayer) && tokens.every((token) => isAboutPlayer(token) || isAround(token)));
}

/** A pattern may match the start of a word, or of a room's name: "play room lights on". */
function beginsAWord(spoken: string, turn: Turn): boolean {
  const sentence = normalise(turn.text, turn.language.grammar);
  const start = sentence.lastIndexOf(normalise(spoken, turn.language.grammar));
  if (start <= 0) return true;
  if (turn.language.grammar.spaced && sentence[start - 1] !== " ") return false;
  return !tag(sentence, turn).some(({ place, name, from, to }) => (place || name) && from < start && to > start);
}

/** When to play, or for how long. The ends of "Radio 2", "Manic Monday" and "Wonderful Tonight" are no times. */
export const playingTimeSlot: Slot<TimeSpec> = {
  ...whenSlot,
  read(words, turn) {
    const when = whenSlot.read(words, turn);
    if (!when || numberSlot.read(words, turn) !== undefined) return undefined;
    const [first] = tag(words, turn);
    if (hasRole(first, "article")) return undefined;
    const { postpositions, spaced } = turn.language.grammar;
    const isMarked = hasRole(first, "at") || Boolean(first?.word?.preposition || first?.word?.marks);
    const isPlain = when.day === 1 || (when.days ?? when.until) !== undefined || (when.day === 0 && hasMoment(when));
    const mayLackMark = (postpositions || !spaced) && (hasMoment(when) || when.durationMs !== undefined);
    return isMarked || isPlain || mayLackMark ? when : undefined;
  },
};

/** Whether a title trails off into a condition, a time or a second command, which must not be searched for and lost. */
export function hidesMore(spoken: string, turn: Turn): boolean {
  const tokens = tag(normalise(spoken, turn.language.grammar), turn);
  const isOfHome = (token: Token): boolean => namesDevice(token, turn) || hasRole(token, "home", "everything");
  const goesOn = tokens.some((token, at) => {
    const rest = tokens.slice(at + 1);
    if (at > 0 && hasRole(token, "trigger") && !hasRole(tokens[at - 1], "article"))
      return rest.length === 0 || rest.some((later) => isOfHome(later) || later.word?.verb);
    const { postpositions } = turn.language.grammar;
    const other = postpositions ? tokens.slice(0, at + 1) : rest;
    return (
      hasRole(token, "and", "then", "pause") &&
      other.some(isOfHome) &&
      other.some((each) => each.word?.verb ?? hasRole(each, "set"))
    );
  });
  const last = tokens.length > 1 ? tokens.at(-1) : undefined;
  return goesOn || hasRole(last, "vague_time") || last?.word?.day === 1;
}

/** "Dreams" of "Dreams by Fleetwood Mac". */
export function shortened(spoken: string, turn: Turn): string | undefined {
  const { title } = creditsIn(normalise(spoken, turn.language.grammar), turn);
  return title && asSpoken(spoken, title, turn.language.grammar);
}

function creditsIn(words: string, { language }: Turn): { title?: string; artist?: string } {
  const part = language.phrasebook.part("music_shorter");
  const match = part ? new Matcher(words).match(part, () => ({ maxAtoms: 48, fits: () => true })) : undefined;
  return Object.fromEntries(match?.filled.map((each) => [each.slot, each.words]) ?? []);
}
