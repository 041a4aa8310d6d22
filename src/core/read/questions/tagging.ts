import { exactlyNamed } from "../../text/matching.ts";
import { nameIndex } from "../../text/name-index.ts";
import { atomTexts, isSyllable, keyOf } from "../../text/normalise.ts";
import { hasRole, settleSenses } from "../../text/senses.ts";
import { isUnknown, type Token, tagWith } from "../../text/tagger.ts";
import type { Turn } from "../../turn.ts";
import { type QuestionWord, RESULTS } from "./words.ts";

export type Tagged = Token<QuestionWord>;

/** The domains of entities that are commonly called by an everyday word, such as "Home" or "Sun". */
export const WORLDLY = ["weather", "zone", "sun"];

/** Whether a settled token helps to say what is asked about. A word that nobody knows may be a name. */
export function isNaming(token: Tagged | undefined): boolean {
  return token !== undefined && (token.word ? token.word.kind !== undefined : token.number === undefined);
}

/** Tags normalised text as a command is tagged, but with the words of questions and the names of sensors too. */
export function tagQuestion(text: string, turn: Turn, parts = true): Tagged[] {
  const tagged = tagWith(text, turn, turn.language.questionWords, "everything", parts);
  const { postpositions, spaced } = turn.language.grammar;
  const tokens = withUnknownsWhole(postpositions ? withoutEndings(tagged) : tagged, spaced);
  const narrowed = tokens.map((_, index) => asAsked(tokens, index, turn));
  return settleSenses(narrowed, nameIndex(turn, "everything"), true);
}

/** A token without the senses that it cannot have in a question. */
function asAsked(tokens: readonly Tagged[], index: number, turn: Turn): Tagged {
  const [token, after] = [tokens[index] as Tagged, tokens[index + 1]];
  const { word, text, from, to } = token;
  const bearers = token.name ? exactlyNamed(text, turn, "everything") : [];
  // A floor called Outside has lights, and the weather is not on it.
  const isOfThings = (other: Tagged): boolean =>
    other !== token && Boolean(other.word?.kind ?? other.word?.test ?? other.word?.quantifier ?? other.name);
  if (token.place && word?.outside && !tokens.some(isOfThings)) return { text, from, to, word };
  // A sensor that is called after its room does not hide the room.
  if (token.place && bearers.every(({ domain }) => domain.endsWith("sensor")) && !hasRole(token, "home"))
    return { ...token, name: undefined };
  // The "lock" of "did I lock the door" is no second subject.
  if (!word || (word.kind && !(hasRole(after, "article", "it") && verbOf(token, turn)?.test))) return token;
  if (word.readAs && !token.name && !token.part) return { text: word.readAs, from, to, part: true };
  // A household word, such as "attic", is a name that this home may lack. It is not strange.
  if (word.role === "noun") return { ...token, part: token.part || text.length > 1 };
  // "Out" is where the weather is, and otherwise what a person or a light is.
  if (word.test && word.outside) {
    const isOfAir = tokens.some((other) => other.word?.measure ?? other.word?.sky ?? other.word?.topic === "weather");
    return { text, from, to, word: isOfAir ? { outside: true } : { test: word.test } };
  }
  // Before an article, "open" is a verb, and the "on" of "the light on the porch" tests nothing.
  const governs = hasRole(after, "article", "it") && !after?.word?.preposition;
  const governing =
    governs && (word.preposition ? { ...word, test: undefined, role: "link" as const } : verbOf(token, turn));
  if (governing) return { text, from, to, word: governing };

  // "Temperature" is what is asked, though a sensor be called that, unless a name goes on from it.
  const saysWhat = (word.measure ?? word.topic ?? word.sky ?? word.period) !== undefined;
  const pair = `${text} ${after?.text}`;
  const leadsName = isNaming(after) && pair.length > 3 && nameIndex(turn, "everything").isPart(atomTexts(pair));
  return {
    ...token,
    name: !saysWhat && bearers.some(({ domain }) => !WORLDLY.includes(domain)),
    place: token.place && word.role !== "home",
    part: token.part && !word.form && (leadsName || (word.role !== undefined && !word.test)),
  };
}

function verbOf({ text, word }: Tagged, turn: Turn): QuestionWord | undefined {
  const { verb, role, direction } = turn.language.grammar.words.get(keyOf(text)) ?? {};
  if (isSyllable(text) || word?.opens || word?.asks || word?.role === "filler") return undefined;
  if (!(verb ?? direction ?? (role === "set" && !word?.setting))) return undefined;
  return { test: (verb && RESULTS[verb]) ?? word?.test, requests: true };
}

/** Where verbs have more endings than can be listed, what clings to a predicate is taken for one. */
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

/** The tagger finds small words inside one that it does not know, where a word may be one character. */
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
      const isInside = leadsToUnknown(index) && !hasRole(token, "link", "and") && !token.word?.exists;
      const endsShort = last.text.length === 1 && hasRole(token, "and") && !token.word?.or && !goesOn;
      whole.push(isUnknown(token) || isInside || endsShort ? joined(whole.splice(-1), token) : token);
    } else {
      const start = whole.findLastIndex((each, at) => whole[at - 1]?.to !== each.from);
      const endsWord = isSpaced && isUnknown(token) && whole.slice(start).every(isPiece);
      whole.push(endsWord ? joined(whole.splice(start), token) : token);
    }
  }
  return whole;
}
