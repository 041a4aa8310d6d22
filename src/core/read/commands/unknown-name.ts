import { hasRole, isNoun } from "../../text/senses.ts";
import { isUnknown, type Token } from "../../text/tagger.ts";

const MAX_WORDS = 4;

/** The name that was not found, if the unknown words stand together where a name would. */
export function unknownName(text: string, tokens: readonly Token[], unknown: readonly Token[]): string | undefined {
  let start = tokens.findIndex(({ from }) => from === unknown[0]?.from);
  let end = tokens.findIndex(({ from }) => from === unknown.at(-1)?.from);
  while (isNameWord(tokens[start - 1]) || isInside(tokens[start - 1], tokens[start])) start--;
  while (isNameWord(tokens[end + 1]) || isInside(tokens[end + 1], tokens[end])) end++;
  while (end > start && hasRole(tokens[end], "filler", "link", "too", "to")) end--;
  const words = tokens.slice(start, end + 1);
  const [first, last] = [words[0], words.at(-1)];
  const together = words.every((token) => isNameWord(token) || token.text.length === 1);
  return first && last && together && words.filter(isNameWord).length <= MAX_WORDS
    ? text.slice(first.from, last.to)
    : undefined;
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
