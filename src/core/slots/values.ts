import type { Choice, Quantity } from "../action.ts";
import type { Level } from "../candidate.ts";
import type { Kind } from "../domain.ts";
import type { Word } from "../text/grammar.ts";
import type { NameIndex } from "../text/name-index.ts";
import { hasRole, isNoun } from "../text/senses.ts";
import type { Token } from "../text/tagger.ts";
import { type SaidAmount, takeAmounts } from "./amount.ts";

/** Everything in a clause that says how much, or which setting. */
export interface Values {
  amounts: SaidAmount[];
  options: { readonly option: string; readonly choice?: Choice }[];
  quantity?: Quantity;
  /** The quantity was a noun of its own, as in "volume up", and not just a part of "louder". */
  quantityNamed?: boolean;
  choice?: Choice;
  direction?: 1 | -1;
  size?: "little" | "lot";
  level?: Level;
  prefers?: string;
  implies?: Kind;
  isRange?: boolean;
  /** Two of its words disagree. */
  clash?: boolean;
}

/** Reads a clause's values, and returns the other tokens. A number that belongs to a name comes back as a piece of it. */
export function takeValues(tokens: readonly Token[], names: NameIndex, postpositions: boolean): [Values, Token[]] {
  const [amounts, rest] = takeAmounts(tokens, names, postpositions);
  const values: Values = { amounts, options: [], clash: tokens.some((_, at) => isStray(tokens, at, postpositions)) };
  for (const [index, { word }] of tokens.entries()) {
    if (word) addWord(values, postpositions ? word : asLevelAfterTo(word, tokens[index - 1]));
  }
  // A level that has its own "to" is where a step ends, whichever way the verb points.
  if (tokens.some((token) => token.word?.level && hasRole(token, "to"))) values.direction = undefined;
  // A "warmer" colour temperature is a lower one.
  const byWarmth = tokens.some(({ word }) => word?.direction && word.quantity === "temperature");
  if (values.quantity === "color_temperature" && byWarmth) values.direction = values.direction === 1 ? -1 : 1;
  // "White noise" is no colour.
  const isOfLight = ["brightness", "color_temperature", undefined].includes(values.quantity);
  values.clash ||= !isOfLight && values.options.some(({ choice }) => choice === "color");
  // "Track 31" is no volume.
  const isBare = amounts.some(({ unit, marker }) => !unit && !marker) && !values.quantity && !values.direction;
  values.clash ||= isBare && values.implies === "media";
  const [low, high] = amounts;
  values.isRange =
    amounts.length === 2 && (low?.unit ?? high?.unit) === (high?.unit ?? low?.unit) && high?.unit !== "percent";
  return [values, rest];
}

/** Whether a token looks like a value, or leads up to one, and there is none. */
function isStray(tokens: readonly Token[], index: number, postpositions: boolean): boolean {
  const [before, { word, number }, after] = [tokens[index - 1], tokens[index] as Token, tokens[index + 1]];
  // "In five" is a time with no unit, and "for Max" is somebody.
  const bare = word?.level ?? (after?.word?.unit || isNoun(after) ? undefined : number);
  if (bare !== undefined && !postpositions && ["delay", "duration"].includes(before?.word?.marks ?? "")) return true;
  // "The kitchen range" has no range, and "turn off the lights in" was cut short.
  if (word?.role === "between" && !tokens.some((token) => token.number !== undefined)) return true;
  if (word?.preposition && word.role === "link" && !word.verb && (after?.word?.locates ?? !after)) return true;
  // A unit with no number is a number that was not heard.
  const counted = [before, after].some((other) => (other?.number ?? other?.word?.value) !== undefined);
  return word?.unit !== undefined && !counted && !word.role && !word.quantity && word.value === undefined;
}

/** 调到高 names a level, where 调高 is a step. */
function asLevelAfterTo(word: Word, before: Token | undefined): Word {
  const isLevel = word.direction && !word.quantity && hasRole(before, "to") && !before?.word?.verb;
  return isLevel ? { ...word, direction: undefined, level: word.direction === 1 ? "high" : "low" } : word;
}

function addWord(values: Values, word: Word): void {
  const named = word.quantity !== undefined && !word.direction && !word.level && !word.hints;
  const differs = (key: "direction" | "level" | "quantity"): boolean =>
    word[key] !== undefined && values[key] !== undefined && values[key] !== word[key];
  const secondQuantity = named && values.quantityNamed && differs("quantity") && word.quantity !== "color_temperature";
  values.clash ||= differs("direction") || differs("level") || secondQuantity;
  values.direction ??= word.direction;
  values.level ??= word.level;
  values.quantity = named ? word.quantity : (values.quantity ?? word.quantity);
  values.quantityNamed ||= named;
  values.size ??= word.size;
  values.prefers ??= word.prefers;
  values.implies ??= word.implies;
  if (word.option) values.options.push({ option: word.option, choice: word.choice });
  else if (word.choice && (values.choice === undefined || word.choice !== "mode")) values.choice = word.choice;
}

/** "From 24 to 22" is "to 22". */
export function withoutOrigin(tokens: readonly Token[], postpositions: boolean): readonly Token[] {
  const marker = tokens.findLastIndex(({ word }) => word?.origin);
  if (marker < 0 || !tokens.slice(marker).some((token) => hasRole(token, "to"))) return tokens;
  const isValue = (token: Token | undefined): boolean =>
    (token?.number ?? token?.word?.unit ?? token?.word?.option ?? token?.word?.level ?? token?.word?.choice) !==
    undefined;
  const step = postpositions ? -1 : 1;
  let last = marker;
  while (isValue(tokens[last + step])) last += step;
  return last === marker
    ? tokens
    : tokens.filter((_, at) => at < Math.min(marker, last) || at > Math.max(marker, last));
}
