import type { Speaking } from "../language.ts";
import { atomsOf, keyPart } from "./normalise.ts";
import { keysOf, type Pattern } from "./pattern.ts";

const MAX_ATOMS = 8;
const tables = new WeakMap<object, ReadonlyMap<string, string>>();

/**
 * Normalised text with each phrase of a part put in other words. The part's lines are like `(opens|is opened) {as=is open}`.
 * `at` is where the first such phrase stood, or -1.
 */
export function reworded(name: string, text: string, { language }: Speaking): { text: string; at: number } {
  const part = language.phrasebook.part(name);
  const table = typeof part === "object" ? tableOf(part) : undefined;
  const atoms = table ? atomsOf(text) : [];
  let [done, from, at] = ["", 0, -1];
  for (const [index, first] of atoms.entries()) {
    if (first.from < from) continue;
    let [key, found]: [string, [string, number] | undefined] = ["", undefined];
    for (const atom of atoms.slice(index, index + MAX_ATOMS)) {
      key += keyPart(atom.text);
      const other = table?.get(key);
      if (other !== undefined) found = [other, atom.to];
    }
    if (found) [done, from, at] = [done + text.slice(from, first.from) + found[0], found[1], at < 0 ? first.from : at];
  }
  return { text: done + text.slice(from), at };
}

function tableOf(part: Exclude<Pattern, string>): ReadonlyMap<string, string> {
  const known = tables.get(part);
  if (known) return known;
  const entries = ("any" in part ? part.any : [part]).flatMap((line) => {
    const pieces = typeof line === "object" && "all" in line ? line.all : [];
    const last = pieces.at(-1);
    const words = typeof last === "object" && "slot" in last ? String(last.value) : "";
    return words ? keysOf({ all: pieces.slice(0, -1) }).map((key) => [key, words] as const) : [];
  });
  return tables.set(part, new Map(entries)).get(part) as ReadonlyMap<string, string>;
}
