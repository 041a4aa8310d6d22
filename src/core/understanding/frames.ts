import type { SpokenVerb, Target } from "../candidate.ts";
import type { Turn } from "../turn.ts";
import type { Clause } from "./clauses.ts";
import type { Role } from "./grammar.ts";
import { nameIndex } from "./name-index.ts";
import { hasRole, isNoun } from "./senses.ts";
import { isUnknown, type Token } from "./tagger.ts";
import { targetsOf } from "./targets.ts";
import { takeValues, type Values } from "./values.ts";
import { hasSetting } from "./wishes.ts";

/** A clause, read: what to do, and to what. Either may be missing until its neighbours have been looked at. */
export interface Frame {
  readonly verb?: SpokenVerb;
  readonly values: Values;
  readonly targets: readonly Target[];
  /** Its targets are those of the clause before. */
  readonly borrowed?: boolean;
  readonly joiner?: Role;
  /** Its verb comes before its nouns, and so also serves the nouns of the next clause. */
  readonly verbFirst: boolean;
  /** "Don't", "leave it on". */
  readonly negated: boolean;
  readonly unknown: readonly Token[];
  readonly tokens: readonly Token[];
}

export function acts(frame: Frame): boolean {
  return frame.verb !== undefined || hasSetting(frame.values);
}

export function frameOf({ tokens: said, verb, joiner }: Clause, turn: Turn): Frame {
  const { postpositions } = turn.language.grammar;
  const [option, tokens] = takeFreeOption(said, verb, turn);
  const [values, rest] = takeValues(tokens, nameIndex(turn, "controls"), postpositions);
  if (option) values.options.push({ option });
  const verbAt = tokens.findIndex((token) => token.word?.verb ?? token.word?.direction ?? hasRole(token, "set"));
  const lastAct = tokens.findLastIndex(({ word }) => word?.verb);
  const firstNoun = tokens.findIndex(isNoun);
  const kept = tokens.some((token) => hasRole(token, "keep"));
  return {
    verb,
    values,
    targets: targetsOf(rest, turn),
    joiner,
    verbFirst: verbAt >= 0 && (firstNoun < 0 || Math.max(verbAt, lastAct) < firstNoun),
    negated: kept || tokens.some((token) => hasRole(token, "not")),
    unknown: rest.filter(isUnknown),
    tokens,
  };
}

/** In "set the washer to delicates" only the device knows the option, so it is passed on as text. */
function takeFreeOption(
  tokens: readonly Token[],
  verb: SpokenVerb | undefined,
  turn: Turn,
): [string | undefined, readonly Token[]] {
  const marker = tokens.findLastIndex((token) => hasRole(token, "to"));
  if (marker < 0 || (verb && verb !== "turn_on" && verb !== "on_or_open")) return [undefined, tokens];
  const padding = (token: Token): boolean =>
    hasRole(token, "filler", "polite", "article", "link", "tag", "set", "aside");
  let [start, end] = [marker + 1, tokens.length];
  if (turn.language.grammar.postpositions) {
    const subject = tokens
      .slice(0, marker - 1)
      .findLastIndex((token) => token.name ?? token.word?.kind ?? token.word?.choice);
    [start, end] = [subject + 1, marker];
  }
  while (start < end && padding(tokens[start] as Token)) start++;
  while (end > start && (padding(tokens[end - 1] as Token) || isBareChoice(tokens[end - 1]))) end--;
  const region = tokens.slice(start, end);
  const before = tokens.slice(0, start);
  const unknown = region.some(isUnknown);
  const subject = before.some(
    (token) =>
      (token.name && !token.place) ||
      (token.word?.kind && token.word.kind !== "scene") ||
      token.word?.choice ||
      token.part,
  );
  const isOption = unknown ? before.every((token) => !isUnknown(token)) : subject && region.some(isNoun);
  // A number with its unit beside an unknown word is a value with a word too many, not the name of an option.
  if (!isOption || region.some(({ word }) => word?.unit ?? word?.verb)) return [undefined, tokens];
  return [region.map((token) => token.text).join(" "), [...before, ...tokens.slice(end)]];
}

function isBareChoice(token: Token | undefined): boolean {
  return token?.word?.choice !== undefined && !token.word.option;
}
