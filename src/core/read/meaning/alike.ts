import { type Flow, lookUp } from "../../needs.ts";
import type { Turn } from "../../turn.ts";

const MAX_TEXTS = 60;
/** "The dentist" and "teeth cleaning" pass, and "milk" and "bread" do not. */
const ALIKE = 0.65;

/** Each text's likeness in meaning to a question. Undefined where no embedding model answers. */
export function* likenessOf(
  question: string,
  texts: readonly string[],
  turn: Turn,
): Flow<readonly number[] | undefined> {
  if (!turn.model || texts.length === 0) return undefined;
  const found = yield* lookUp("likeness", { question, texts: texts.slice(0, MAX_TEXTS) });
  return found.ok ? found.value : undefined;
}

/** The items that some words speak of without naming them: those with the title that is nearest in meaning, if it is near. */
export function* alikeInMeaning<Item>(
  words: string,
  items: readonly Item[],
  titleOf: (item: Item) => string,
  turn: Turn,
): Flow<Item[]> {
  const titles = [...new Set(items.map(titleOf))];
  const likeness = (yield* likenessOf(words, titles, turn)) ?? [];
  const best = Math.max(ALIKE, ...likeness);
  return items.filter((item) => titleOf(item) === titles[likeness.indexOf(best)]);
}
