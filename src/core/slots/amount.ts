import type { Quantity } from "../action.ts";
import type { Amount } from "../candidate.ts";
import type { NameIndex } from "../text/name-index.ts";
import { atomTexts } from "../text/normalise.ts";
import { hasRole, isNoun } from "../text/senses.ts";
import type { Token } from "../text/tagger.ts";

export interface SaidAmount extends Amount {
  /** "To 20" is a value, "by 20" a step; with neither, the verb decides. */
  readonly marker?: "to" | "by";
  readonly quantity?: Quantity;
  /** It was said as a share of the whole, such as "half". */
  readonly fraction?: boolean;
}

/** A clause's numbers with their units, and its other tokens. */
export function takeAmounts(
  tokens: readonly Token[],
  names: NameIndex,
  postpositions: boolean,
): [SaidAmount[], Token[]] {
  const amounts: SaidAmount[] = [];
  const rest: Token[] = [];
  for (const [index, token] of tokens.entries()) {
    const { word, number, preference } = token;
    const last = amounts.at(-1);
    if (preference) {
      amounts.push({ ...preference.amount, marker: "to", quantity: preference.quantity });
    } else if (number !== undefined && !word) {
      const amount = amountAt(tokens, index, number, postpositions);
      if (isValue(amount, tokens, index, names)) amounts.push(amount);
      else rest.push({ ...token, text: String(number), number: undefined, part: true });
    } else if (word?.value === undefined) {
      rest.push(token);
    } else if (last && word.value === 50 && tokens[index - 1]?.word?.unit) {
      // 二十四度半
      amounts.splice(-1, 1, { ...last, value: last.value + 0.5 });
    } else {
      const marker = markerOf(tokens, index, postpositions);
      amounts.push({ value: word.value, unit: word.unit ?? "percent", marker, fraction: !word.unit });
    }
  }
  return [amounts, rest];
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
