import { exactlyNamed } from "../../text/matching.ts";
import { nameIndex } from "../../text/name-index.ts";
import { atomTexts, isSyllable, keyOf } from "../../text/normalise.ts";
import { isUnknown, type Token, tagWith } from "../../text/tagger.ts";
import type { Turn } from "../../turn.ts";
import { type QuestionRole, type QuestionWord, RESULTS } from "./words.ts";

export type Tagged = Token<QuestionWord>;

/** The domains of entities that are commonly called by an everyday word, such as "Home" or "Sun". */
export const WORLDLY = ["weather", "zone", "sun"];

export function plays(token: Tagged | undefined, ...roles: readonly QuestionRole[]): boolean {
  const role = token?.word?.role;
  return role !== undefined && roles.includes(role);
}

/** Whether a settled token helps to say what is asked about. A word that nobody knows may be a name. */
export function isNaming(token: Tagged | undefined): boolean {
  return token !== undefined && (token.word ? token.word.kind !== undefined : token.number === undefined);
}

/** Tags normalised text, and leaves each token one sense: a word, a number, or (part of) a name. Kinds keep both. */
export function tagQuestion(text: string, turn: Turn, parts: boolean): Tagged[] {
  const tagged = tagWith(text, turn, turn.language.questions.words, "everything", parts);
  const { postpositions, spaced } = turn.language.grammar;
  const tokens = withUnknownsWhole(postpositions ? withoutEndings(tagged) : tagged, spaced);
  return tokens.map((token, index) => {
    const { word, number, text, from, to } = token;
    const [before, after] = [tokens[index - 1], tokens[index + 1]];
    // "Out" is where the weather is, and otherwise what a person or a light is.
    if (word?.test && word.role === "outside") {
      const isOfAir = tokens.some((other) => other.word?.measure ?? other.word?.sky ?? other.word?.topic === "weather");
      return { text, from, to, word: isOfAir ? { role: word.role } : { test: word.test } };
    }
    // Before an article, "open", "lock" and "set" are verbs.
    const acts = !word?.preposition && plays(after, "article", "it") && verbOf(token, turn);
    if (acts) return { text, from, to, word: acts };
    if (word?.kind || (!word && number === undefined)) return token;
    // A household word, such as "attic", is a name that this home may lack. It is not strange.
    if (plays(token, "noun") && text.length > 1) return { ...token, word: undefined, part: true };
    if (isName(token, before, after, turn)) return { ...token, word: undefined, number: undefined };
    // The "on" of "the light on the porch" tests nothing.
    if (word?.preposition && plays(after, "article", "it")) return { text, from, to, word: { role: "link" } };
    const isCounted = number !== undefined && (after?.word?.unit ?? after?.word?.timeUnitMs ?? plays(after, "oclock"));
    return word && !isCounted ? { text, from, to, word } : { text, from, to, number };
  });
}

function verbOf({ text, word }: Tagged, turn: Turn): QuestionWord | undefined {
  const { verb, role, direction } = turn.language.grammar.words.get(keyOf(text)) ?? {};
  if (isSyllable(text) || word?.opens || word?.asks || word?.role === "filler") return undefined;
  const test = (verb && RESULTS[verb]) ?? word?.test;
  if (!(verb ?? direction ?? (role === "set" && !word?.setting))) return undefined;
  return word || test ? { test, requests: true } : { role: "elsewhere" };
}

/** Korean has more endings than can be listed, so what clings to a predicate is taken for one. */
function withoutEndings(tokens: readonly Tagged[]): Tagged[] {
  let inPredicate = false;
  return tokens.filter((token, index) => {
    const { word } = token;
    inPredicate &&= token.from === tokens[index - 1]?.to;
    if (inPredicate && (isUnknown(token) || (token.text.length === 1 && (!word || word.kind)))) return false;
    inPredicate ||=
      !word?.requests &&
      Boolean(word?.test ?? word?.asks ?? word?.form ?? word?.comparison ?? word?.tense ?? word?.extreme);
    return true;
  });
}

/** The tagger finds small words inside one that it does not know: the 과 of 사과, the 地 of 拖地机. */
function withUnknownsWhole(tokens: readonly Tagged[], isSpaced: boolean): Tagged[] {
  const whole: Tagged[] = [];
  const isPiece = ({ text, word }: Tagged): boolean =>
    text.length === 1 && isSyllable(text) && !word?.kind && (!word?.test || (isSpaced && word.requests === true));
  const leadsToUnknown = (index: number): boolean => {
    const [token, next] = [tokens[index], tokens[index + 1]];
    return (
      token !== undefined &&
      isPiece(token) &&
      next?.from === token.to &&
      (isUnknown(next) || (isSpaced && leadsToUnknown(index + 1)))
    );
  };
  const joined = (pieces: readonly Tagged[], last: Tagged): Tagged => ({
    text: [...pieces, last].map(({ text }) => text).join(""),
    from: pieces[0]?.from ?? last.from,
    to: last.to,
  });
  for (const [index, token] of tokens.entries()) {
    const [last, next] = [whole.at(-1), tokens[index + 1]];
    const goesOn = next?.from === token.to;
    if (last?.to !== token.from) whole.push(token);
    else if (isUnknown(last)) {
      const isInside = leadsToUnknown(index) && !plays(token, "link", "exists", "and");
      const endsShort = last.text.length === 1 && plays(token, "and") && !goesOn;
      whole.push(isUnknown(token) || isInside || endsShort ? joined(whole.splice(-1), token) : token);
    } else {
      const start = whole.findLastIndex((each, at) => whole[at - 1]?.to !== each.from);
      const endsWord = isSpaced && isUnknown(token) && whole.slice(start).every(isPiece);
      whole.push(endsWord ? joined(whole.splice(start), token) : token);
    }
  }
  return whole;
}

function isName(token: Tagged, before: Tagged | undefined, after: Tagged | undefined, turn: Turn): boolean {
  const { word } = token;
  if (plays(token, "noun") || (token.place && !plays(token, "home"))) return true;
  const saysWhat = (word?.measure ?? word?.topic ?? word?.sky ?? word?.period) !== undefined;
  if (token.name && !saysWhat) {
    return exactlyNamed(token.text, turn, "everything").some(({ domain }) => !WORLDLY.includes(domain));
  }
  // Taking the "back" of "the back light" for a word would widen the question to every light.
  if (plays(token, "aside") && after?.word?.kind && !isNaming(before)) return true;
  if (plays(token, "article", "link", "and", "pause") || word?.form) return false;
  return (
    (isNaming(after) && inOneName(token, after, turn)) ||
    (!saysWhat && !word?.test && isNaming(before) && inOneName(before, token, turn))
  );
}

function inOneName(first: Tagged | undefined, second: Tagged | undefined, turn: Turn): boolean {
  if (!first || !second || (isSyllable(first.text) && first.text.length + second.text.length < 3)) return false;
  return nameIndex(turn, "everything").isPart(atomTexts(`${first.text} ${second.text}`));
}
