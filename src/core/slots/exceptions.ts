import { hasRole, isNoun } from "../text/senses.ts";
import type { Token } from "../text/tagger.ts";

export interface Excepted {
  readonly rest: readonly Token[];
  /** The words of each "except", which may hold several targets. */
  readonly exceptions: readonly (readonly Token[])[];
}

function continuesNoun(token: Token | undefined): boolean {
  return (
    (isNoun(token) && !token?.word?.verb) ||
    hasRole(token, "article", "link", "here", "and", "pause", "filler", "aside")
  );
}

/** Takes "except the hall", 除了主卧 and 서재 빼고 out of a sentence. */
export function takeExceptions(tokens: readonly Token[]): Excepted {
  const rest: Token[] = [];
  const exceptions: Token[][] = [];
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index] as Token;
    if (hasRole(token, "except_after")) {
      exceptions.push(rest.splice(startOfLastTargets(rest)));
    } else if (opensException(tokens, index)) {
      const end = endOfException(tokens, index + 1, rest.some(isNoun));
      exceptions.push(tokens.slice(index + 1, end));
      index = hasRole(tokens[end], "except_end", "except_after") ? end : end - 1;
    } else {
      rest.push(token);
    }
  }
  return { rest, exceptions };
}

/** "But" and "not" open an exception when only nouns follow: "all but the hall", "the lamp, not the fan". */
function opensException(tokens: readonly Token[], index: number): boolean {
  if (hasRole(tokens[index], "except")) return true;
  if (!hasRole(tokens[index], "but", "not") || index === 0) return false;
  const following = tokens.slice(index + 1);
  const afterAll = hasRole(tokens[index - 1], "all", "everything");
  const names = following.some((token) => isNoun(token) || hasRole(token, "it", "here"));
  return names && (afterAll || following.every((token) => continuesNoun(token) || hasRole(token, "polite", "it")));
}

function endOfException(tokens: readonly Token[], start: number, targetSaid: boolean): number {
  let end = start;
  while (continuesNoun(tokens[end])) end++;
  const targetFollows = tokens.slice(end).some((token) => isNoun(token) || hasRole(token, "everything", "other"));
  // In 除了落地灯，客厅的灯都关掉 the last nouns are the target itself.
  const last = start + startOfLastTarget(tokens.slice(start, end));
  if (
    !targetSaid &&
    !targetFollows &&
    last > start &&
    !hasRole(tokens[last - 1], "and") &&
    !tokens.slice(0, start).some((token) => hasRole(token, "all", "everything"))
  )
    end = last;
  while (end > start && hasRole(tokens[end - 1], "and", "pause")) end--;
  return end;
}

/** Where the last of several targets in a row begins. */
function startOfLastTarget(tokens: readonly Token[], stopsAtRoom = false): number {
  let start = tokens.findLastIndex(isNoun);
  for (let at = start - 1; at >= 0; at--) {
    const token = tokens[at] as Token;
    if (!hasRole(token, "link", "filler") && (!isNoun(token) || token.name || token.word?.kind)) break;
    if (token.place && tokens[start]?.place) break;
    // In 客厅里落地灯之外的灯 the room holds for all of it.
    if (stopsAtRoom && token.word?.locates) break;
    if (isNoun(token)) start = at;
  }
  return Math.max(start, 0);
}

/** The same, reaching back over "and". */
function startOfLastTargets(tokens: readonly Token[]): number {
  if (!tokens.some(isNoun))
    return Math.max(
      tokens.findLastIndex((token) => hasRole(token, "here")),
      0,
    );
  const start = startOfLastTarget(tokens, true);
  const joined = hasRole(tokens[start - 1], "and") && isNoun(tokens[start - 2]);
  return joined ? startOfLastTargets(tokens.slice(0, start - 1)) : start;
}
