import type { SpokenVerb, Target } from "../candidate.ts";
import type { Turn } from "../turn.ts";
import type { Clause } from "./clauses.ts";
import type { Role } from "./grammar.ts";
import { nameIndex } from "./name-index.ts";
import { isSyllable } from "./normalise.ts";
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

const OPTION_VERBS: readonly SpokenVerb[] = ["turn_on", "on_or_open"];

export function acts(frame: Frame): boolean {
  return frame.verb !== undefined || hasSetting(frame.values);
}

export function framesOf(clauses: readonly Clause[], turn: Turn): Frame[] {
  return clauses.map((clause, index) => {
    const listed = clause.joiner === "and" || clauses[index + 1]?.joiner === "and";
    return frameOf(listed ? withNumberAsName(clause) : clause, turn);
  });
}

/** In "lamps one and two" the bare number is a name, and not a value. */
function withNumberAsName(clause: Clause): Clause {
  const bare = clause.tokens.every(
    (token) =>
      token.number !== undefined ||
      token.word?.verb ||
      hasRole(token, "link", "filler", "article", "polite") ||
      (hasRole(token, "set") && isSyllable(token.text)),
  );
  const tokens = clause.tokens.map(({ number, ...token }) =>
    number === undefined ? token : { ...token, text: String(number), part: true },
  );
  return bare ? { ...clause, tokens } : clause;
}

function frameOf({ tokens: said, verb, joiner }: Clause, turn: Turn): Frame {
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
  return [region.map((token) => token.text).join(" "), others];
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
  const on = tokens.findLastIndex(({ word, text }) => word?.preposition && text === "on");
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
