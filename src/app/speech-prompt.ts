import type { CatalogContents } from "../core/home.ts";

/** Whisper reads only the last 223 tokens of its prompt. */
export const MAX_PROMPT_TOKENS = 200;
/** These are asked about now and then; the other domains are spoken to every day. */
const SELDOM_NAMED = ["sensor", "binary_sensor", "number", "select", "button", "event", "update"];
/** Nobody says a serial number, an address or an id. */
const UNSPOKEN = /[_:/@#]|\d{4}|\d[a-z]+\d/i;
const LONG_WORD = 9;

/** An estimate that errs high, so that no tokeniser has to be shipped. The comma after the name counts. */
export function tokensOf(name: string): number {
  const parts = name.match(/[a-z]+|\S/gi) ?? [];
  const cost = (part: string): number => (/^[a-z]/i.test(part) ? part.length / 4 : part < "\u0800" ? 1 : 2);
  return parts.reduce((sum, part) => sum + Math.ceil(cost(part)), 1);
}

function wordsOf(name: string): string[] {
  return name.toLowerCase().match(/[\p{L}\p{M}]+/gu) ?? [];
}

function spokenNames(things: readonly { readonly name: string; readonly aliases: readonly string[] }[]): string[] {
  const names = things.flatMap(({ name, aliases }) => [name, ...aliases]).filter((name) => !UNSPOKEN.test(name));
  return names.map((name) => name.replace(/[^\p{L}\p{M}\p{N}'’&-]+/gu, " ").trim());
}

/** A long word that few names share, such as a brand, is the likeliest to be misheard. "Light" is in many. */
function mostDistinctiveFirst(names: readonly string[]): string[] {
  const uses = new Map<string, number>();
  for (const word of names.flatMap(wordsOf)) uses.set(word, (uses.get(word) ?? 0) + 1);
  const rarity = (word: string): number => Math.min(word.length, LONG_WORD) / Math.sqrt(uses.get(word) ?? 1);
  return names
    .map((name) => ({ name, score: Math.max(0, ...wordsOf(name).map(rarity)) - tokensOf(name) / 4 }))
    .sort((a, b) => b.score - a.score)
    .map(({ name }) => name);
}

/** This home's names as an initial prompt for Whisper: rooms and floors, then each name that brings a new word. */
export function speechPrompt({
  areas,
  floors,
  entities,
}: Pick<CatalogContents, "areas" | "floors" | "entities">): string {
  const chosen: string[] = [];
  const known = new Set<string>();
  let tokens = 0;
  const take = (names: readonly string[], upTo: number): void => {
    for (const name of names) {
      const words = wordsOf(name);
      if (words.every((word) => known.has(word)) || tokens + tokensOf(name) > upTo) continue;
      chosen.push(name);
      tokens += tokensOf(name);
      for (const word of words) known.add(word);
    }
  };
  take(spokenNames([...areas, ...floors]), MAX_PROMPT_TOKENS / 2);
  for (const seldom of [false, true]) {
    const some = entities.filter((each) => !each.entityCategory && SELDOM_NAMED.includes(each.domain) === seldom);
    take(mostDistinctiveFirst(spokenNames(some)), MAX_PROMPT_TOKENS);
  }
  return chosen.length > 0 ? `${chosen.join(", ")}.` : "";
}
