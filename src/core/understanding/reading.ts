import type { Target } from "../candidate.ts";
import { nameIndex } from "../names/name-index.ts";
import { isSyllable } from "../names/normalise.ts";
import type { Turn } from "../turn.ts";
import { withoutObservation } from "./antecedent.ts";
import { parseList } from "./lists.ts";
import { type Parse, parse } from "./parse.ts";
import { withoutRemarks, withSlipsMended, withSynonyms } from "./repairs.ts";
import { hasRole, isNoun, settleSenses } from "./senses.ts";
import { isUnknown, type Token, tag } from "./tagger.ts";
import { targetsOf } from "./targets.ts";

export interface Reading {
  readonly parse: Parse;
  readonly tokens: readonly Token[];
  /** What was changed to get it, for the trace. */
  readonly repair?: "synonym" | "observation" | "remark" | "slip";
}

/** The ways to read a normalised sentence, the most literal first. The caller stops at the first that fits the home. */
export function* readingsOf(text: string, turn: Turn): Generator<Reading> {
  const list = parseList(text, turn);
  if (list) {
    yield { parse: list, tokens: [] };
    return;
  }
  const tokens = tag(text, turn);
  yield* readingsOfTokens(text, tokens, turn);
  // A piece of a name may have swallowed the verb: the 开门 of a button called 单元门开门.
  if (tokens.some(({ part, text }) => part && isSyllable(text)))
    yield* readingsOfTokens(text, tag(text, turn, false), turn);
  for (const reworded of withSynonyms(text, turn))
    yield* readingsOfTokens(reworded, tag(reworded, turn), turn, "synonym");
  const aimed = withoutObservation(text, turn);
  if (aimed) yield* readingsOfTokens(aimed, tag(aimed, turn), turn, "observation");
  const shorter = withoutRemarks(text, turn);
  if (shorter) yield* readingsOfTokens(shorter, tag(shorter, turn), turn, "remark");
  const mended = withSlipsMended(text, tokens, turn);
  if (!mended) return;
  for (const reading of readingsOfTokens(mended, tag(mended, turn), turn, "slip")) {
    if (!("request" in reading.parse)) continue;
    const { request } = reading.parse;
    const candidates = request.candidates.map(({ target, wish }) => ({ target: { ...target, loose: true }, wish }));
    yield { ...reading, parse: { request: { ...request, candidates } } };
  }
}

function* readingsOfTokens(
  text: string,
  tagged: readonly Token[],
  turn: Turn,
  repair?: Reading["repair"],
): Generator<Reading> {
  const names = nameIndex(turn, "controls");
  const asNames = settleSenses(tagged, names, true);
  yield { parse: parse(text, asNames, turn), tokens: asNames, repair };
  const asWords = settleSenses(tagged, names, false);
  const differs = asWords.some(
    (token, index) => token.word !== asNames[index]?.word || token.number !== asNames[index]?.number,
  );
  if (differs) yield { parse: parse(text, asWords, turn), tokens: asWords, repair };
}

/** The targets in a phrase that should hold nothing else. */
export function readPhrase(text: string, turn: Turn): Target[] | undefined {
  const tokens = settleSenses(tag(text, turn), nameIndex(turn, "controls"), true);
  const harmless = (token: Token): boolean =>
    hasRole(token, "filler", "polite", "aside", "article", "link", "it", "all", "here", "pause", "set", "tag");
  return tokens.every((token) => !isUnknown(token) && (isNoun(token) || harmless(token)))
    ? targetsOf(tokens, turn)
    : undefined;
}
