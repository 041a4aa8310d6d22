import { nameIndex } from "../../text/name-index.ts";
import { isSyllable, normalise } from "../../text/normalise.ts";
import { hasRole, isNoun, settleSenses } from "../../text/senses.ts";
import { isUnknown, type Token, tag, tagWith } from "../../text/tagger.ts";
import type { Turn } from "../../turn.ts";
import { type Parse, parse } from "../commands/parse.ts";
import { excerptOf } from "./excerpt.ts";

/** More than this, and the sentence is about something else. Two syllables count as a word. */
const MAX_SKIPPED_WORDS = 3;

/** What the rule parser makes of a sentence once its cues are reworded and its stray words are skipped. */
export interface LooseReading {
  readonly parse: Parse;
  readonly tokens: readonly Token[];
  readonly skipped: readonly string[];
  readonly complaint: boolean;
  readonly doubtful: boolean;
}

/**
 * One reading for each meaning of the sentence's cues. Since the rule parser does the reading, its checks for
 * negation, questions, times and reported speech hold for all that the model is offered.
 */
export function looseReadings(turn: Turn): LooseReading[] {
  const text = normalise(turn.text);
  const cues = tagWith(text, turn, turn.language.cues, "controls").filter((token) => token.word && !token.name);
  const complaint = cues.some(({ word }) => word?.complaint);
  const doubtful = cues.some(({ word }) => word?.doubtful);
  // Reworded as a command, "it's stuffy?" would lose the only sign that it is a question.
  if (text.includes("?") && !tag(text, turn).some((token) => hasRole(token, "polite"))) return [];
  const meanings = Math.max(1, ...cues.map(({ word }) => word?.means.length ?? 0));
  const readings = Array.from({ length: meanings }, (_, index) => {
    const reworded = cues.reduceRight(
      (rest, { from, to, word }) =>
        `${rest.slice(0, from)} ${word?.means.at(index) ?? word?.means[0]} ${rest.slice(to)}`,
      text,
    );
    return read(normalise(reworded), turn);
  });
  return readings.flatMap((reading) => (reading ? { ...reading, complaint, doubtful } : []));
}

function read(text: string, turn: Turn): Omit<LooseReading, "complaint" | "doubtful"> | undefined {
  const all = settleSenses(tag(text, turn), nameIndex(turn, "controls"), true);
  if (all.some((token) => hasRole(token, "not", "keep"))) return undefined;
  const acts = all.some(
    ({ word, number }) => (word?.verb ?? word?.direction ?? word?.level ?? word?.option ?? number) !== undefined,
  );
  const tokens = (acts ? excerptOf(all) : undefined) ?? withoutStrays(all, acts, turn);
  if (!tokens) return undefined;
  const skipped = all.filter((token) => !tokens.includes(token)).map((token) => token.text);
  return { parse: parse(text, tokens, turn), tokens, skipped };
}

function withoutStrays(tokens: readonly Token[], acts: boolean, turn: Turn): Token[] | undefined {
  const size = tokens.filter(isUnknown).reduce((sum, { text }) => sum + (isSyllable(text) ? text.length / 2 : 1), 0);
  if (size > MAX_SKIPPED_WORDS || (!acts && !soundsLikeRequest(tokens, turn))) return undefined;
  if (tokens.some((token, index) => isUnknown(token) && mayMatter(tokens, index, acts, turn))) return undefined;
  return tokens.filter((token) => !isUnknown(token));
}

/**
 * Whether an unknown word stands where a name, a place, a unit or another command would. Skipping "closet" in "the
 * closet light" would turn an unknown device into a wrong one. In a sentence with no action, it may be the verb.
 */
function mayMatter(tokens: readonly Token[], index: number, acts: boolean, turn: Turn): boolean {
  const before = tokens.slice(0, index).findLast((token) => !isUnknown(token));
  const after = tokens.slice(index + 1).find((token) => !isUnknown(token));
  const governor = tokens.slice(0, index).findLast((token) => !isUnknown(token) && !hasRole(token, "article", "it"));
  const marker = turn.language.grammar.postpositions ? after : governor;
  if (hasRole(marker, "link", "to", "at", "by") || (isSyllable(after?.text ?? "") && hasRole(after, "link")))
    return true;
  if ([before, after].some((token) => token?.number !== undefined || hasRole(token, "and", "then", "but"))) return true;
  if (!acts) return isNoun(after) && !after?.name && !after?.place;
  const isObject =
    hasRole(before, "article") || (before?.word?.verb !== undefined && !tokens.slice(0, index).some(isNoun));
  const unknown = tokens[index] as Token;
  // With no spaces to go by, a known character beside it may belong to the same word, like the 热 of 电热毯.
  const fused = [before, after].some(
    (token) => token?.word?.direction && (token.to === unknown.from || token.from === unknown.to),
  );
  return isObject || fused || isNoun(before) || isNoun(after);
}

/** With no known action, the unknown word must stand where the verb would, or the sentence must ask for something. */
function soundsLikeRequest(tokens: readonly Token[], turn: Turn): boolean {
  const edge = turn.language.grammar.postpositions ? tokens.at(-1) : tokens[0];
  return (edge !== undefined && isUnknown(edge)) || tokens.some((token) => hasRole(token, "polite", "set", "want"));
}
