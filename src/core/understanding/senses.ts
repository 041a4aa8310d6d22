import type { Role } from "./grammar.ts";
import { keyOfAtoms, type NameIndex } from "./name-index.ts";
import { atomsOf, isSyllable } from "./normalise.ts";
import type { Token } from "./tagger.ts";

export function hasRole(token: Token | undefined, ...roles: readonly Role[]): boolean {
  const role = token?.word?.role;
  return role !== undefined && roles.includes(role);
}

/** Whether a token, once its sense is settled, helps to say which device is meant. */
export function isNoun(token: Token | undefined): boolean {
  return token !== undefined && Boolean(token.name || token.place || token.part || token.word?.kind);
}

export function atomTexts(text: string): string[] {
  return atomsOf(text).map((atom) => atom.text);
}

/**
 * Chooses between "this is a word" and "this is (part of) a name" for tokens that are both, like the "back" of
 * "the back light". A kind stays both, since "the lamp" may be either.
 */
export function settleSenses(tokens: readonly Token[], names: NameIndex, preferNames: boolean): Token[] {
  const domainOf = ({ name, text }: Token): string | undefined =>
    name ? names.named(keyOfAtoms(atomTexts(text)))?.[0]?.domain : undefined;
  const isClimate = (token: Token): boolean => token.word?.kind === "air_conditioner" || domainOf(token) === "climate";
  const isAlarm = (token: Token): boolean =>
    token.word?.verb === "arm" || token.word?.kind === "alarm" || domainOf(token) === "alarm_control_panel";
  return tokens.map((token, index) => {
    const { word, number, text, from, to } = token;
    if (
      word?.asMode &&
      !isNoun(tokens[index - 1]) &&
      tokens.slice(0, index).some(isClimate) &&
      !tokens.some((other) => hasRole(other, "and", "pause"))
    ) {
      return { text, from, to, word: { option: word.asMode } };
    }
    if (word?.kind && !word.verb && !word.role) return token;
    if (!word && number === undefined) return token;
    const [before, after] = [tokens[index - 1], tokens[index + 1]];
    const asName = { text, from, to, name: token.name, place: token.place, part: token.part };
    if (number !== undefined && isCounted(before, after)) return { text, from, to, number };
    // "To night" and "tonight" are one key, and only the second is a time.
    const isMode = word?.arms && !isNoun(after) && (word.day === undefined || text.includes(" "));
    if (isMode && tokens.some(isAlarm)) return { text, from, to, word: { option: word.arms } };
    if (preferNames && (token.name || token.place)) return asName;
    if (preferNames && token.part && (inOneName(before, token, names) || inOneName(token, after, names))) return asName;
    if (hasRole(token, "noun") || modifies(token, before, after)) return asName;
    const describes = preferNames && token.part && !word?.verb && !word?.role && isPlainNoun(after);
    return describes ? asName : word ? { text, from, to, word } : { text, from, to, number };
  });
}

function isCounted(before: Token | undefined, after: Token | undefined): boolean {
  const counter = (after?.word?.unit && !after.word.leading) || after?.word?.timeUnitMs || after?.word?.daypart;
  return (
    Boolean(counter || before?.word?.leading || before?.word?.kind) ||
    hasRole(after, "oclock") ||
    hasRole(before, "to", "by", "at")
  );
}

/** Taking the "back" of "the back light" or the 大 of 大灯 for a word would widen the target to every light. */
function modifies(token: Token, before: Token | undefined, after: Token | undefined): boolean {
  if (!isPlainNoun(after)) return false;
  if (hasRole(token, "aside")) return !isNoun(before);
  const { direction, option, quantity, verb } = token.word ?? {};
  const attached = token.to === after?.from && after.word?.kind !== undefined && !verb && !hasRole(before, "set");
  return attached && (option !== undefined || (token.text.length === 1 && (direction ?? quantity) !== undefined));
}

function isPlainNoun(token: Token | undefined): boolean {
  return isNoun(token) && (token?.word === undefined || (token.word.kind !== undefined && !token.word.verb));
}

function inOneName(first: Token | undefined, second: Token | undefined, names: NameIndex): boolean {
  if (!first || !second || !(isPlainNoun(first) || isPlainNoun(second))) return false;
  if (hasRole(first, "article", "link") || hasRole(second, "article", "link", "and")) return false;
  if (isSyllable(first.text) && first.text.length + second.text.length < 3) return false;
  return names.isPart(atomTexts(`${first.text} ${second.text}`));
}
