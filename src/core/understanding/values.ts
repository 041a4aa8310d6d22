import type { Choice, Quantity } from "../action.ts";
import type { Amount, Level } from "../candidate.ts";
import type { Kind } from "../domain.ts";
import type { NameIndex } from "./name-index.ts";
import { atomTexts } from "./normalise.ts";
import { hasRole, isNoun } from "./senses.ts";
import type { Token } from "./tagger.ts";

export interface SaidAmount extends Amount {
  /** "To 20" is a value, "by 20" a step; with neither, the verb decides. */
  readonly marker?: "to" | "by";
  readonly quantity?: Quantity;
  /** It was said as a share of the whole, such as "half". */
  readonly fraction?: boolean;
}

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
  implies?: Kind;
  isRange?: boolean;
  /** Two of its words disagree. */
  clash?: boolean;
}

/** Reads a clause's values, and returns the other tokens. A number that belongs to a name comes back as a piece of it. */
export function takeValues(tokens: readonly Token[], names: NameIndex, postpositions: boolean): [Values, Token[]] {
  const values: Values = { amounts: [], options: [] };
  const rest: Token[] = [];
  const put = <Key extends "direction" | "level">(key: Key, value: Values[Key]): void => {
    values.clash ||= value !== undefined && values[key] !== undefined && values[key] !== value;
    values[key] ??= value;
  };

  for (const [index, token] of tokens.entries()) {
    const { word, number, preference } = token;
    if (preference) {
      values.amounts.push({ ...preference.amount, marker: "to", quantity: preference.quantity });
    } else if (number !== undefined && !word) {
      const amount = amountAt(tokens, index, number, postpositions);
      if (isValue(amount, tokens, index, names)) values.amounts.push(amount);
      else rest.push({ ...token, text: String(number), number: undefined, part: true });
    } else if (word?.value !== undefined) {
      const last = values.amounts.at(-1);
      // 二十四度半
      if (last && word.value === 50 && tokens[index - 1]?.word?.unit)
        values.amounts.splice(-1, 1, { ...last, value: last.value + 0.5 });
      else
        values.amounts.push({
          value: word.value,
          unit: word.unit ?? "percent",
          marker: markerOf(tokens, index, postpositions),
          fraction: !word.unit,
        });
    } else {
      rest.push(token);
    }
    // "In five" is a time with no unit, and "for Max" is somebody.
    const bare = word?.level ?? (tokens[index + 1]?.word?.unit || isNoun(tokens[index + 1]) ? undefined : number);
    values.clash ||=
      bare !== undefined && !postpositions && ["delay", "duration"].includes(tokens[index - 1]?.word?.marks ?? "");
    if (!word) continue;
    // A unit with no number is a number that was not heard.
    const counted = [tokens[index - 1], tokens[index + 1]].some(
      (other) => (other?.number ?? other?.word?.value) !== undefined,
    );
    values.clash ||= word.unit !== undefined && !counted && !word.role && !word.quantity && word.value === undefined;
    // 调到高 names a level, where 调高 is a step.
    const asLevel =
      word.direction &&
      !word.quantity &&
      !postpositions &&
      hasRole(tokens[index - 1], "to") &&
      !tokens[index - 1]?.word?.verb;
    put("direction", asLevel ? undefined : word.direction);
    put("level", asLevel ? (word.direction === 1 ? "high" : "low") : undefined);
    put("level", word.level);
    const named = word.quantity !== undefined && !word.direction && !word.level && !word.hints;
    if (named)
      values.clash ||=
        values.quantityNamed === true && values.quantity !== word.quantity && word.quantity !== "color_temperature";
    values.quantity = named ? word.quantity : (values.quantity ?? word.quantity);
    values.quantityNamed ||= named;
    values.size ??= word.size;
    values.implies ??= word.implies;
    if (word.option) values.options.push({ option: word.option, choice: word.choice });
    else if (word.choice && (values.choice === undefined || word.choice !== "mode")) values.choice = word.choice;
  }
  // A "warmer" colour temperature is a lower one.
  const byWarmth = tokens.some(({ word }) => word?.direction && word.quantity === "temperature");
  if (values.quantity === "color_temperature" && byWarmth) values.direction = values.direction === 1 ? -1 : 1;
  const [low, high] = values.amounts;
  values.isRange =
    values.amounts.length === 2 && (low?.unit ?? high?.unit) === (high?.unit ?? low?.unit) && high?.unit !== "percent";
  return [values, rest];
}

function amountAt(tokens: readonly Token[], index: number, value: number, postpositions: boolean): SaidAmount {
  const [before, after] = [tokens[index - 1]?.word, tokens[index + 1]?.word];
  const unit = (before?.leading ? before.unit : undefined) ?? after?.unit;
  return { value, unit, marker: markerOf(tokens, index, postpositions) };
}

function markerOf(tokens: readonly Token[], index: number, postpositions: boolean): "to" | "by" | undefined {
  const outwards = postpositions ? tokens.slice(index + 1) : tokens.slice(0, index).reverse();
  const next = outwards.find((token) => !token.word?.unit && !hasRole(token, "filler", "article", "aside"));
  return hasRole(next, "to", "between") ? "to" : hasRole(next, "by") ? "by" : undefined;
}

/** A bare number beside a noun is a part of its name, so that "plinth 15" never sets plinth 1 to 15. */
function isValue(amount: SaidAmount, tokens: readonly Token[], index: number, names: NameIndex): boolean {
  if (amount.unit || amount.marker) return true;
  if (tokens[index - 1]?.word?.numbers || tokens[index + 1]?.word?.numbers) return false;
  const beside = (step: number): Token | undefined =>
    tokens[index + (hasRole(tokens[index + step], "link") ? 2 : 1) * step];
  const nouns = [beside(-1), beside(1)].filter((token) => isNoun(token)) as Token[];
  if (nouns.length === 0) return true;
  const numbered = nouns.some((noun) => names.holding(atomTexts(noun.text))?.some((entity) => /\d/.test(entity.name)));
  const measured = tokens.some(({ word }) => word?.quantity ?? word?.direction ?? word?.option);
  const set =
    (amount.value >= 10 || tokens.some((token) => hasRole(token, "set"))) && !tokens.some(({ word }) => word?.verb);
  return !numbered && (measured || set) && !tokens.slice(index + 1).some(({ number }) => number !== undefined);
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
