import type { SpokenVerb } from "../../candidate.ts";
import { hasRole, isNoun } from "../../text/senses.ts";
import { isUnknown, type Token, textOf } from "../../text/tagger.ts";
import type { Turn } from "../../turn.ts";

const OPTION_VERBS: readonly SpokenVerb[] = ["turn_on", "on_or_open"];

/** In "set the washer to delicates" only the device knows the option, so it is passed on as text. */
export function takeFreeOption(
  tokens: readonly Token[],
  verb: SpokenVerb | undefined,
  turn: Turn,
): [string | undefined, readonly Token[]] {
  if (verb && !OPTION_VERBS.includes(verb)) return [undefined, tokens];
  let [start, end] = optionRegion(tokens, turn.language.grammar.postpositions);
  const padding = (token: Token | undefined): boolean =>
    hasRole(token, "filler", "polite", "article", "link", "tag", "set", "aside");
  while (start < end && (padding(tokens[start]) || isBareChoice(tokens[start])) && !tokens[start]?.word?.preposition)
    start++;
  while (end > start && (padding(tokens[end - 1]) || isBareChoice(tokens[end - 1]))) end--;
  const [region, others] = [tokens.slice(start, end), [...tokens.slice(0, start), ...tokens.slice(end)]];
  const subject = others.some(
    ({ name, place, part, word }) => (name && !place) || part || word?.choice || (word?.kind && word.kind !== "scene"),
  );
  const isOption = region.some(isUnknown)
    ? !others.some(isUnknown)
    : subject && region.some(isNoun) && others.some((token) => hasRole(token, "to"));
  // A number with its unit beside an unknown word is a value with a word too many, not the name of an option.
  if (!isOption || region.some(({ word }) => word?.unit ?? word?.verb ?? word?.preposition)) return [undefined, tokens];
  return [textOf(region), others];
}

/** Where an option would stand: after "to", before 로, after the "on" of "put it on X", or in "select X on the washer". */
function optionRegion(tokens: readonly Token[], postpositions: boolean): [start: number, end: number] {
  const marker = tokens.findLastIndex((token) => hasRole(token, "to"));
  if (marker >= 0 && !postpositions) return [marker + 1, tokens.length];
  if (marker >= 0)
    return [
      tokens.slice(0, marker - 1).findLastIndex(({ name, word }) => name ?? word?.kind ?? word?.choice) + 1,
      marker,
    ];
  const on = tokens.findLastIndex(({ word }) => word?.preposition && word.locates);
  const set = tokens.findIndex((token) => hasRole(token, "set"));
  const offersOptions = ({ name, part, word }: Token): boolean =>
    ((name ?? part) === true && word?.kind !== "light") || word?.kind === "tv";
  if (on < 0 || set < 0 || set + 1 >= on) {
    // "Washer program delicates", 洗衣机用轻柔模式
    const subject = tokens.findIndex(offersOptions);
    const named =
      tokens.slice(subject).some((token) => token.word?.choice) ||
      (tokens[subject]?.name && !tokens.some(({ word }) => word?.verb));
    return subject >= 0 && named ? [subject + 1, tokens.length] : [0, 0];
  }
  if (tokens.slice(set, on).some(offersOptions)) return [on + 1, tokens.length];
  return tokens.slice(on).some(offersOptions) ? [set + 1, on] : [0, 0];
}

function isBareChoice(token: Token | undefined): boolean {
  return token?.word?.choice !== undefined && !token.word.option;
}
