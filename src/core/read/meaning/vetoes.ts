import { moodOf } from "../../slots/mood.ts";
import type { Role } from "../../text/grammar.ts";
import { asSpoken, atomTexts, isSyllable, normalise } from "../../text/normalise.ts";
import { hasRole } from "../../text/senses.ts";
import { type Token, tag } from "../../text/tagger.ts";
import type { TimeSpec } from "../../time/time-spec.ts";
import type { Turn } from "../../turn.ts";
import type { Doubt } from "../frame.ts";
import { tagQuestion } from "../questions/tagging.ts";
import type { Meaning } from "./lookups.ts";
import type { Mentions } from "./mentions.ts";
import { hasSlot } from "./plain-sentences.ts";

/** How many words a "not" reaches over: "don't want the lamp off". */
const NEGATION_REACH = 3;
const OPPOSITES = [
  ["turn_on on_or_open start", "turn_off off_or_close stop"],
  ["open on_or_open", "close off_or_close"],
].map((pair) => pair.map((side) => side.split(" ")));

type Words = Pick<Mentions, "text" | "spoken" | "tokens">;
type Test = (said: Words, turn: Turn) => string | boolean;

/** Each bars an action, unless a near example has the same, as "why is it so dark?" and "it isn't warm enough" do. */
const MARKS: Readonly<Record<string, Test>> = {
  negation: ({ tokens }, turn) => negated(tokens, turn).some(({ word }) => word?.direction),
  question: questionIn,
  // A syllable of the past tense may as well tell what has just happened.
  past: (said, turn) =>
    questionWords(said, turn).some((token) => token.word?.tense === "past" && !isSyllable(token.text)),
  condition: ({ tokens }) => says(tokens, "trigger"),
  exception: ({ tokens }) => says(tokens, "except", "except_after"),
};

/** The form of a question, `true` for one that has none, or `false`. */
export function questionIn(sentence: Words, turn: Turn): string | boolean {
  const { text, tokens } = sentence;
  const words = questionWords(sentence, turn).filter((token) => !hasRole(token, "filler", "pause"));
  // Where a question word may stand anywhere, it means "nothing" beside a "not".
  const inPlace =
    words.some(({ word, text: said }) => word?.form && isSyllable(said)) && !says([...tokens, ...words], "not");
  const { opens, asks, form } = words[0]?.word ?? {};
  // A syllable that asks does so only at the end.
  const opensAsking = !isSyllable(text) && (opens ?? asks ?? form) !== undefined;
  const isQuestion =
    !says(tokens, "polite") && (text.includes("?") || hasRole(tokens.at(-1), "tag") || opensAsking || inPlace);
  return isQuestion && (form ?? true);
}

/** What in the sentence forbids this meaning, whichever device it turns out to be about. */
export function vetoOfMeaning(meaning: Meaning, said: Mentions, doubt: Doubt | undefined): string | undefined {
  const takes = (...slots: string[]): boolean => meaning.means.some((line) => hasSlot(line, ...slots));
  if (said.places.length > 1) return "several rooms";
  if (!takes("when") && isForAnotherTime(said)) return "time";
  // "One" is as often an article or a pronoun.
  if (!takes("when", "number", "text") && said.numbers.some((number) => number !== 1)) return "number";
  const familiar = meaning.near.flatMap((example) => atomTexts(normalise(example)));
  const unfamiliar = atomTexts(normalise(doubt?.missing ?? "")).some((word) => !familiar.includes(word));
  const isOrder = moodOf(said.tokens) === "request" && said.tokens.some(({ word }) => word?.verb);
  return unfamiliar && isOrder && !takes("text") ? "unknown name" : undefined;
}

/** What in the sentence forbids doing what `plain` says. A question may still be answered. */
export function vetoOfAction(plain: string, meaning: Meaning, said: Mentions, turn: Turn): string | undefined {
  const { tokens } = said;
  const examples = meaning.near.map((spoken) => {
    const text = normalise(spoken);
    return { text, spoken, tokens: tag(text, turn, false) };
  });
  for (const [mark, has] of Object.entries(MARKS))
    if (
      !(mark === "condition" && said.wishes) &&
      has(said, turn) &&
      !examples.some((example) => has(example, turn) === has(said, turn))
    )
      return mark;
  // "I can't hear what they say" reports nothing, and neither does "I can hardly hear what they say".
  const isLikeNearest = says(examples[0]?.tokens ?? [], "reported") || says(tokens, "not");
  if (says(tokens, "reported") && !(isLikeNearest && examples.some((each) => says(each.tokens, "reported"))))
    return "reported";
  const wanted = verbsIn(tag(normalise(plain), turn, false));
  const denied = negated(tokens, turn);
  const forbids =
    verbsIn(denied).some((verb) => wanted.includes(verb)) || (isCommandWord(denied[0]) && moodOf(tokens) === "request");
  // "I can't open my eyes" forbids nothing, which shows in the nearest example having the same words.
  const [idiom] = negated(examples[0]?.tokens ?? [], turn);
  if (forbids && !(idiom && idiom.text === denied[0]?.text && isCommandWord(idiom))) return "negation";
  const asked = moodOf(tokens) === "request" && denied.length === 0 ? verbsIn(tokens) : [];
  return asked.some((one) => wanted.some((other) => areOpposite(one, other))) ? "opposite" : undefined;
}

/** "It's freezing this morning" is about now, and "make it cosy tonight" is not. */
function isForAnotherTime({ tokens, times }: Mentions): boolean {
  const isRequest = moodOf(tokens) === "request";
  const isNow = ({ day, daypart, ...rest }: TimeSpec): boolean =>
    !day && !(daypart && isRequest) && Object.values(rest).every((value) => value === undefined);
  return !times.every(isNow) || says(tokens, "vague_time");
}

/** Without its apostrophe, "we're" is spelled like the "were" that asks and tells of the past. */
function questionWords({ text, spoken }: Words, turn: Turn): ReturnType<typeof tagQuestion> {
  return tagQuestion(text, turn).map((token) => {
    const isContracted = token.word?.tense && !hasRole(token, "not") && /['\u2019]/.test(asSpoken(spoken, token.text));
    return isContracted ? { ...token, word: undefined } : token;
  });
}

function negated(tokens: readonly Token[], turn: Turn): Token[] {
  const behind = turn.language.grammar.postpositions ? 1 : 0;
  return tokens.flatMap((token, at) => {
    if (!hasRole(token, "not", "not_but")) return [];
    const after = tokens.slice(at + 1, at + 1 + NEGATION_REACH);
    const end = after.findIndex((each) => hasRole(each, "pause"));
    return [
      ...(behind && token.word?.suffix ? tokens.slice(Math.max(0, at - 1), at) : []),
      ...after.slice(0, end < 0 ? undefined : end),
    ];
  });
}

function isCommandWord(token: Token | undefined): boolean {
  return hasRole(token, "set") || (token?.word?.verb !== undefined && !token.word.preposition);
}

function verbsIn(tokens: readonly Token[]): string[] {
  return tokens.flatMap(({ word }) => word?.verb ?? []);
}

function areOpposite(one: string, other: string): boolean {
  return OPPOSITES.some(
    ([on = [], off = []]) => (on.includes(one) && off.includes(other)) || (off.includes(one) && on.includes(other)),
  );
}

function says(tokens: readonly Token[], ...roles: Role[]): boolean {
  return tokens.some((token) => hasRole(token, ...roles));
}
