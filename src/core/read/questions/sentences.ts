import { takeAmounts } from "../../slots/amount.ts";
import { takeExceptions } from "../../slots/exceptions.ts";
import { moodOf } from "../../slots/mood.ts";
import { exactlyNamed } from "../../text/matching.ts";
import { nameIndex } from "../../text/name-index.ts";
import { atomTexts, isSyllable } from "../../text/normalise.ts";
import { hasRole, isNoun } from "../../text/senses.ts";
import { isUnknown } from "../../text/tagger.ts";
import type { Turn } from "../../turn.ts";
import { withSynonyms } from "../repairs.ts";
import { type Comparison, FORMS, type Question, type Test } from "./question.ts";
import { withoutRemarks } from "./remarks.ts";
import { scopeOf, subjectsOf } from "./subjects.ts";
import { isNaming, type Tagged } from "./tagging.ts";
import { periodIn, tagWithTimes } from "./times.ts";
import type { QuestionWord } from "./words.ts";

const MAX_CLAUSES = 3;
const WRITTEN_UNITS: Readonly<Record<string, string>> = { percent: "%", degrees: "°", kelvin: "K" };

export interface Sentence {
  readonly questions: readonly Question[];
  /** A heading asks without a word that does: "bedroom temperature". Any other may go on from the last question. */
  readonly mood: "question" | "heading" | "command" | "other";
  /** Its clauses are joined by "or". */
  readonly either: boolean;
}

/** The ways to read normalised text as questions about the home, the most literal first. */
export function* sentencesOf(text: string, turn: Turn): Generator<Sentence> {
  for (const tagged of taggings(text, turn)) {
    const tokens = withoutRemarks(tagged);
    if (tokens.some(({ word }) => word?.elsewhere)) return;
    const clauses = clausesOf(tokens);
    if (clauses.length > MAX_CLAUSES) continue;
    const questions = clauses.flatMap((clause) => questionOf(clause, turn) ?? []);
    if (questions.length < clauses.length) continue;
    yield { questions, mood: moodIn(tokens, turn), either: tokens.some(({ word }) => word?.or) };
  }
}

function* taggings(text: string, turn: Turn): Generator<Tagged[]> {
  yield tagWithTimes(text, turn);
  // With no spaces to go by, a piece of a name may have swallowed a word.
  if (atomTexts(text).some(isSyllable)) yield tagWithTimes(text, turn, false);
  for (const reworded of withSynonyms(text, turn, "everything")) yield tagWithTimes(reworded, turn);
}

function moodIn(tokens: readonly Tagged[], turn: Turn): Sentence["mood"] {
  const first = tokens.find((token) => !hasRole(token, "filler", "polite", "pause", "and"));
  const orders = tokens.some(({ word }) => word?.requests);
  // Where verbs inflect, one that asks has another form than one that orders.
  if (first?.word?.requests || (orders && turn.language.grammar.postpositions)) return "command";
  let hasSubject = false;
  const cues = tokens.map((token): Tagged => {
    const { asks, form, opens, requests } = token.word ?? {};
    hasSubject = !hasRole(token, "pause") && (hasSubject || isNoun(token) || hasRole(token, "it"));
    if (asks || form || (opens && !hasSubject)) return { ...token, word: { role: "question" } };
    return requests ? { ...token, word: { role: "want" } } : token;
  });
  if (moodOf(cues) === "question") return "question";
  const heads = ({ word, name, text }: Tagged): boolean | undefined =>
    word?.heads ?? (name && exactlyNamed(text, turn, "everything").every(({ domain }) => domain === "sensor"));
  return orders ? "command" : tokens.some(heads) ? "heading" : "other";
}

/** Splits where both sides have a subject and something asked of it. */
function clausesOf(tokens: readonly Tagged[]): (readonly Tagged[])[] {
  const isWhole = (part: readonly Tagged[]): boolean =>
    part.some((token) => isNaming(token) || token.word?.topic || token.word?.sky || token.word?.outside) &&
    part.some(({ word, number }) => word?.test ?? word?.measure ?? word?.sky ?? number);
  const cut = tokens.findIndex(
    (token, index) =>
      hasRole(token, "and", "tag", "pause") && isWhole(tokens.slice(0, index)) && isWhole(tokens.slice(index + 1)),
  );
  return cut < 0 ? [tokens] : [tokens.slice(0, cut), ...clausesOf(tokens.slice(cut + 1))];
}

function questionOf(clause: readonly Tagged[], turn: Turn): Question | undefined {
  const period = periodIn(clause);
  const [amounts, uncounted] = takeAmounts(
    clause.map(forTheSlots),
    nameIndex(turn, "everything"),
    turn.language.grammar.postpositions,
  );
  const { rest, exceptions } = takeExceptions(uncounted);
  const tokens: readonly Tagged[] = rest;
  const except = exceptions.map((words) => subjectsOf(words, turn));
  if (amounts.length > 1 || period === null || except.some(({ length }) => !length)) return undefined;
  const all = <Key extends keyof QuestionWord>(key: Key): NonNullable<QuestionWord[Key]>[] => [
    ...new Set(tokens.flatMap(({ word }) => (word?.[key] === undefined ? [] : [word[key]]))),
  ];
  const [amount] = amounts.map(({ value, unit }) => ({ value, unit: unit && (WRITTEN_UNITS[unit] ?? unit) }));
  // A bare number is compared only in a yes-or-no question. In any other it is a code: "what is F22?".
  if (all("form").includes("what") && all("comparison").length === 0 && amount && !amount.unit) return undefined;
  const negated = all("role").includes("not");
  const opening = tokens.find((token) => !hasRole(token, "filler", "polite", "pause"));
  const leanings = all("than")[0] || all("role").includes("and") ? all("leans") : [];
  // "The lights except the kitchen" reach beyond the speaker's room.
  const scopes = [...tokens.map(scopeOf), except.flat().some(({ place }) => place) && "home"];
  const [order] = all("order");
  const amountAt = clause.findIndex(({ number }) => number !== undefined);
  return {
    form: FORMS.find((form) => all("form").includes(form)),
    topics: all("kind").includes("list") ? [...all("topic"), "list"] : all("topic"),
    subjects: subjectsOf(tokens, turn),
    except: except.length > 0 ? except.flat() : undefined,
    scope: (["outside", "here", "home"] as const).find((scope) => scopes.includes(scope)),
    points: all("there")[0] ? "there" : all("role").includes("it") ? "it" : undefined,
    quantifier:
      (["none", "all", "any"] as const).find((each) => all("quantifier").includes(each)) ?? existential(tokens),
    tests: testsOf(all("test"), negated),
    negated: negated || undefined,
    // "The air" is its quality only if nothing else is asked of it.
    measures: all("measure").filter((measure, _, said) => measure !== "air_quality" || said.length === 1),
    setting: all("setting")[0],
    full: tokens.find(({ word }) => word?.fills)?.text,
    comparison: comparisonOf(all("comparison")[0] ?? (leanings[0] && { direction: leanings[0] }), amount, negated),
    extreme: all("extreme")[0],
    unit: clause.findLast(
      ({ word }, at) =>
        word?.unit && !WRITTEN_UNITS[word.unit] && (!amount || at !== amountAt + (word.leading ? -1 : 1)),
    )?.word?.unit,
    sky: all("sky")[0],
    tense: period?.back || (period?.durationMs && order === "last") ? "past" : all("tense")[0],
    period,
    order: period?.durationMs ? undefined : order,
    becomes: all("becomes")[0] ?? (negated ? undefined : all("requests")[0]),
    ending: all("ending")[0],
    countdown: all("countdown")[0],
    whole: all("asks")[0] ?? all("opens")[0],
    continues: all("continues")[0] ?? ((hasRole(opening, "and") && !opening?.word?.or) || undefined),
    terms: runsOf(tokens.filter(isTerm)),
    strange: clause.some(isUnknown) || undefined,
  };
}

/** To the readers of targets and amounts, an unknown word is a piece of a name, and "above" marks a value as "to" does. */
function forTheSlots(token: Tagged, index: number, clause: readonly Tagged[]): Tagged {
  // What is asked comes after the exception: "are all the lights but the hall off?".
  const isAfterAll = clause.slice(0, index).some(({ word }) => word?.quantifier) && clause.slice(index).some(isNaming);
  if (hasRole(token, "but") && isAfterAll) return { ...token, word: { role: "except" } };
  if (isUnknown(token)) return { ...token, part: true };
  const marksValue = token.word?.comparison || token.word?.than || hasRole(token, "at");
  return marksValue ? { ...token, word: { ...token.word, role: "to" } } : token;
}

/** An item may be "batteries" or "vacuuming", which are also words of questions. */
function isTerm(token: Tagged): boolean {
  const { kind, measure, test } = token.word ?? {};
  return kind !== "list" && (isNaming(token) || measure !== undefined || (test?.aspects[0] === "running" && test.is));
}

/** "Is there a light on?" asks for any. The same word after the noun only makes a question. */
function existential(tokens: readonly Tagged[]): "any" | undefined {
  const at = tokens.findIndex(({ word }) => word?.exists);
  const isBare = !tokens.some((token) => isNaming(token) && !token.place);
  return at >= 0 && (isBare || tokens.slice(at).some(isNaming)) ? "any" : undefined;
}

function testsOf(said: readonly Test[], negated: boolean): Test[] {
  const distinct = new Map(said.map((test) => [`${test.aspects[0]} ${test.is}`, test]));
  return [...distinct.values()].map((test) => (negated ? { ...test, is: !test.is } : test));
}

function comparisonOf(
  word: Comparison | undefined,
  amount: Pick<Comparison, "value" | "unit"> | undefined,
  negated: boolean,
): Comparison | undefined {
  if (!word && !amount) return undefined;
  const said = { direction: 0 as const, ...word, ...amount };
  return negated && said.direction ? { ...said, direction: said.direction > 0 ? -1 : 1, orEqual: !said.orEqual } : said;
}

/** The tokens' texts, with those that touch in the sentence joined. */
function runsOf(tokens: readonly Tagged[]): string[] {
  const runs: string[] = [];
  for (const [index, { text, from }] of tokens.entries()) {
    runs.push(from === tokens[index - 1]?.to ? `${runs.pop()}${text}` : text);
  }
  return runs;
}
