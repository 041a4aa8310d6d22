import { exactlyNamed } from "../../text/matching.ts";
import { atomTexts, isSyllable } from "../../text/normalise.ts";
import { isUnknown } from "../../text/tagger.ts";
import type { Turn } from "../../turn.ts";
import { withSynonyms } from "../repairs.ts";
import { isSensible, takeNumbers } from "./numbers.ts";
import { type Comparison, FORMS, type Question, type Test } from "./question.ts";
import { withoutRemarks } from "./remarks.ts";
import { subjectsOf } from "./subjects.ts";
import { isNaming, plays, type Tagged, tagQuestion } from "./tagging.ts";
import type { QuestionWord } from "./words.ts";

const MAX_CLAUSES = 3;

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
    if (tokens.some((token) => plays(token, "elsewhere"))) return;
    const clauses = clausesOf(tokens);
    if (clauses.length > MAX_CLAUSES) continue;
    const questions = clauses.flatMap((clause) => questionOf(clause, turn) ?? []);
    if (questions.length < clauses.length) continue;
    yield { questions, mood: moodOf(tokens, turn), either: tokens.some((token) => plays(token, "or")) };
  }
}

function moodOf(tokens: readonly Tagged[], turn: Turn): Sentence["mood"] {
  const first = tokens.find((token) => !plays(token, "filler", "polite", "pause", "and"));
  // Where verbs inflect, as in Korean, one that asks has another form than one that orders.
  const isOrder = turn.language.grammar.postpositions && tokens.some(({ word }) => word?.requests);
  if (first?.word?.requests || isOrder) return "command";
  const isSubject = (token: Tagged): boolean => (isNaming(token) && !isUnknown(token)) || plays(token, "it");
  const leads = (index: number): boolean => {
    const before = tokens.slice(0, index);
    return !before.slice(before.findLastIndex((token) => plays(token, "pause")) + 1).some(isSubject);
  };
  if (tokens.some(({ word }, index) => word?.asks ?? word?.form ?? (word?.opens && leads(index)))) return "question";
  if (tokens.some(({ word }) => word?.requests)) return "command";
  const says = (role: "tag" | "polite"): boolean => tokens.some((token) => plays(token, role));
  if (says("tag") && !says("polite")) return "question";
  const heads = ({ word, name, text }: Tagged): boolean | undefined =>
    word?.heads ?? (name && exactlyNamed(text, turn, "everything").every(({ domain }) => domain === "sensor"));
  return tokens.some(heads) ? "heading" : "other";
}

function* taggings(text: string, turn: Turn): Generator<Tagged[]> {
  yield tagQuestion(text, turn, true);
  // A piece of a name may have swallowed a word: the 温度 of 卧室温度.
  if (atomTexts(text).some(isSyllable)) yield tagQuestion(text, turn, false);
  for (const reworded of withSynonyms(text, turn)) yield tagQuestion(reworded, turn, true);
}

/** Splits where both sides have a subject and something asked of it. */
function clausesOf(tokens: readonly Tagged[]): (readonly Tagged[])[] {
  const isWhole = (part: readonly Tagged[]): boolean =>
    part.some((token) => isNaming(token) || token.word?.topic || token.word?.sky || plays(token, "outside")) &&
    part.some(({ word, number }) => word?.test ?? word?.measure ?? word?.sky ?? number);
  const cut = tokens.findIndex(
    (token, index) =>
      plays(token, "and", "or", "tag", "pause") && isWhole(tokens.slice(0, index)) && isWhole(tokens.slice(index + 1)),
  );
  return cut < 0 ? [tokens] : [tokens.slice(0, cut), ...clausesOf(tokens.slice(cut + 1))];
}

function questionOf(clause: readonly Tagged[], turn: Turn): Question | undefined {
  const { rest: tokens, period, amounts } = takeNumbers(clause);
  if (amounts.length > 1 || (period && !isSensible(period))) return undefined;
  const all = <Key extends keyof QuestionWord>(key: Key): NonNullable<QuestionWord[Key]>[] => [
    ...new Set(tokens.flatMap(({ word }) => (word?.[key] === undefined ? [] : [word[key]]))),
  ];
  const played = all("role");
  const role = <Role extends NonNullable<QuestionWord["role"]>>(...roles: Role[]): Role | undefined =>
    roles.find((each) => played.includes(each));
  const negated = role("not") !== undefined;
  const opening = tokens.find((token) => !plays(token, "filler", "polite", "pause"));
  // A bare number is compared only in a yes-or-no question or a conversion. In any other it is a code: "what is F22?".
  const isCode = all("form").includes("what") && all("comparison").length === 0 && amounts.some(({ unit }) => !unit);
  if (isCode) return undefined;
  const leanings = role("than", "or", "and") ? all("leans").map((direction) => ({ direction })) : [];
  const [order] = all("order");
  return {
    form: FORMS.find((form) => all("form").includes(form)),
    topics: all("topic"),
    subjects: subjectsOf(tokens, turn),
    scope: role("outside", "here", "home"),
    points: role("there", "it"),
    quantifier:
      (["none", "all", "any"] as const).find((each) => all("quantifier").includes(each)) ?? existential(tokens),
    tests: testsOf(all("test"), negated),
    negated: negated || undefined,
    // "The air" is its quality only if nothing else is asked of it.
    measures: all("measure").filter((measure, _, said) => measure !== "air_quality" || said.length === 1),
    setting: all("setting")[0],
    comparison: comparisonOf([...all("comparison"), ...leanings], amounts[0], negated),
    extreme: all("extreme")[0],
    unit: all("unit").findLast((unit) => unit !== "°" && unit !== "%"),
    sky: all("sky")[0],
    tense: period?.spanMs && order === "last" ? "past" : all("tense")[0],
    period,
    order: period?.spanMs ? undefined : order,
    becomes: all("becomes")[0] ?? (negated ? undefined : all("requests")[0]),
    ending: all("ending")[0],
    whole: all("asks")[0] ?? all("opens")[0],
    continues: all("continues")[0] ?? (plays(opening, "and") || undefined),
    terms: runsOf(tokens.filter(isTerm)),
    strange: tokens.some(isUnknown) || undefined,
  };
}

/** An item may be "batteries" or "vacuuming", which are also words of questions. */
function isTerm(token: Tagged): boolean {
  const { kind, measure, test } = token.word ?? {};
  return kind !== "list" && (isNaming(token) || measure !== undefined || (test?.aspects[0] === "running" && test.is));
}

/** 有灯开着吗 asks for any; 灯有没有关 does not. */
function existential(tokens: readonly Tagged[]): "any" | undefined {
  const at = tokens.findIndex((token) => plays(token, "exists"));
  const isBare = !tokens.some((token) => isNaming(token) && !token.place);
  return at >= 0 && (isBare || tokens.slice(at).some(isNaming)) ? "any" : undefined;
}

function testsOf(said: readonly Test[], negated: boolean): Test[] {
  const distinct = new Map(said.map((test) => [`${test.aspects[0]} ${test.is}`, test]));
  return [...distinct.values()].map((test) => (negated ? { ...test, is: !test.is } : test));
}

function comparisonOf(
  words: readonly Comparison[],
  amount: Pick<Comparison, "value" | "unit"> | undefined,
  negated: boolean,
): Comparison | undefined {
  const [said = amount && { direction: 0 as const }] = words;
  if (!said) return undefined;
  const { direction, orEqual }: Comparison = said;
  if (!negated || direction === 0) return { direction, orEqual, ...amount };
  return { direction: direction > 0 ? -1 : 1, orEqual: !orEqual, ...amount };
}

/** The tokens' texts, with those that touch in the sentence joined. */
function runsOf(tokens: readonly Tagged[]): string[] {
  const runs: string[] = [];
  for (const [index, { text, from }] of tokens.entries()) {
    runs.push(from === tokens[index - 1]?.to ? `${runs.pop()}${text}` : text);
  }
  return runs;
}
