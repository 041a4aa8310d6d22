import { type Reply, say } from "../../reply.ts";
import { asSpoken } from "../../text/normalise.ts";
import { hasRole, isNoun } from "../../text/senses.ts";
import { isUnknown, type Token } from "../../text/tagger.ts";
import type { Turn } from "../../turn.ts";

const MAX_WORDS = 4;

/** Quotes the words that could not be placed as they were said, if they stand together, and otherwise nothing. */
export function notPlaced(text: string, tokens: readonly Token[], unplaced: readonly Token[], turn: Turn): Reply {
  const [from, to] = [unplaced[0]?.from ?? 0, unplaced.at(-1)?.to ?? 0];
  const between = tokens.filter((token) => token.from >= from && token.to <= to);
  const together = between.length > 0 && between.length <= Math.min(MAX_WORDS, unplaced.length + 1);
  return together
    ? say(turn, "unplaced_words", { words: asSpoken(turn.text, text.slice(from, to), turn.language.grammar) })
    : say(turn, "not_understood");
}

/** The name that was not found, if the unknown words stand together where a name would. */
export function unknownName(
  text: string,
  tokens: readonly Token[],
  unknown: readonly Token[],
  turn: Turn,
): string | undefined {
  let start = tokens.findIndex(({ from }) => from === unknown[0]?.from);
  let end = tokens.findIndex(({ from }) => from === unknown.at(-1)?.from);
  while (isNameWord(tokens[start - 1]) || isInside(tokens[start - 1], tokens[start])) start--;
  while (isNameWord(tokens[end + 1]) || isInside(tokens[end + 1], tokens[end])) end++;
  while (end > start && hasRole(tokens[end], "filler", "link", "too", "to")) end--;
  const words = tokens.slice(start, end + 1);
  const [first, last] = [words[0], words.at(-1)];
  const together = words.every((token) => isNameWord(token) || token.text.length === 1);
  // "Remind" and "than" are no names: one holds a known noun, or is all that the verb could be about.
  const before = tokens[start - 1];
  const follows = hasRole(before, "article", "link", "all", "and", "set") || before?.word?.verb !== undefined;
  const isObject =
    (follows || turn.language.grammar.postpositions || !turn.language.grammar.spaced) &&
    (hasRole(before, "article") ||
      !tokens.some((token) => !words.includes(token) && (token.word?.kind ?? (token.name && !token.place))));
  // 阁楼的灯
  const owns = !turn.language.grammar.spaced && hasRole(tokens[end + 1], "link") && isNoun(tokens[end + 2]);
  const isName =
    together &&
    words.filter(isNameWord).length <= MAX_WORDS &&
    (isObject || owns || words.some((token) => isNoun(token) || hasRole(token, "noun")));
  return first && last && isName ? text.slice(first.from, last.to) : undefined;
}

function isNameWord(token: Token | undefined): boolean {
  return token !== undefined && (isNoun(token) || isUnknown(token)) && !token.word?.verb;
}

/** The tagger will have found words inside an unknown one: the 热 of 电热毯, the 고 of 차고. */
function isInside(token: Token | undefined, neighbour: Token | undefined): boolean {
  if (token?.text.length !== 1 || token.word?.verb) return false;
  const touches = token.from === neighbour?.to || token.to === neighbour?.from;
  return touches && (token.word?.suffix === true || !token.word?.role);
}
