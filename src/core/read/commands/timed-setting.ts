import { partlyNamed } from "../../text/matching.ts";
import { isNoun } from "../../text/senses.ts";
import type { Token } from "../../text/tagger.ts";
import type { Turn } from "../../turn.ts";

const UNIT_MS: ReadonlyMap<unknown, number> = new Map([
  ["s", 1000],
  ["min", 60_000],
  ["h", 3_600_000],
  ["d", 86_400_000],
]);

/** In "set the chime length to 5 seconds" the span is the value of a device that counts in time, and no delay. */
export function withSpanAsValue(tokens: readonly Token[], turn: Turn): readonly Token[] {
  const at = tokens.findIndex(({ word }) => word?.timeUnitMs);
  const [count, span] = [tokens[at - 1], tokens[at]];
  if (!span?.word?.timeUnitMs || count?.word?.marks || tokens[at - 2]?.word?.marks || tokens[at + 1]?.word?.marks)
    return tokens;
  if (tokens.some(({ word }) => word?.verb)) return tokens;
  const name = tokens.filter(isNoun).filter(({ place }) => !place);
  const units = partlyNamed(name.map(({ text }) => text).join(" "), turn).map(({ id }) =>
    UNIT_MS.get(turn.home.stateOf(id).attributes.unit_of_measurement),
  );
  const [unitMs, other] = new Set(units);
  const times = span.word.value ?? count?.number;
  if (!unitMs || other || times === undefined) return tokens;
  const { text, from, to } = span;
  const value = { text, from, to, number: (times * span.word.timeUnitMs) / unitMs };
  return [...tokens.slice(0, span.word.value ? at : at - 1), value, ...tokens.slice(at + 1)];
}
