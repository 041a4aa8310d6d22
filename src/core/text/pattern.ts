import { keyOf } from "./normalise.ts";

/** A sentence's shape, as a language file writes it: `(a|b)`, `[optional]`, `<part>`, `{slot}` and `{slot=value}`. */
export type Pattern =
  | string
  | { readonly all: readonly Pattern[] }
  | { readonly any: readonly Pattern[] }
  | { readonly slot: string; readonly value?: string | number | boolean };

const SIGN = /[()[\]|]|<[^<>]*>|\{[^{}]*\}|[^\s()[\]|<{]+|\S/g;
const CLOSING: Readonly<Record<string, string>> = { "(": ")", "[": "]" };
const NOTHING: Pattern = { all: [] };

/** Throws, in words for a translator, where the pattern is not well formed. */
export function parsePattern(source: string, partNamed: (name: string) => Pattern): Pattern {
  const signs = (source.match(SIGN) ?? []).reverse();
  const until = (closing?: string): Pattern => {
    const alternatives: Pattern[][] = [[]];
    for (let sign = signs.pop(); sign !== closing; sign = signs.pop()) {
      if (sign === undefined) throw new Error(`a "${closing}" is missing`);
      if (sign === "|") alternatives.push([]);
      else alternatives.at(-1)?.push(piece(sign));
    }
    // A copy has none of the spare room that an array grows.
    const any = alternatives.map((all) => (all.length === 1 ? (all[0] as Pattern) : { all: all.slice() }));
    return any.length === 1 ? (any[0] as Pattern) : { any };
  };
  const piece = (sign: string): Pattern => {
    if (/^[)\]<{]$/.test(sign)) throw new Error(`the "${sign}" has no partner`);
    if (sign === "(") return until(CLOSING[sign]);
    if (sign === "[") return { any: [until(CLOSING[sign]), NOTHING] };
    if (sign.startsWith("<")) return partNamed(sign.slice(1, -1).trim());
    if (!sign.startsWith("{")) return sign === "," ? sign : keyOf(sign) || NOTHING;
    const [slot = "", value] = sign.slice(1, -1).split("=");
    return { slot: slot.trim(), value: value === undefined ? undefined : constantOf(value.trim()) };
  };
  return until();
}

function constantOf(text: string): string | number | boolean {
  return /^(?:true|false|-?\d+(?:\.\d+)?)$/.test(text) ? JSON.parse(text) : text;
}

/** Whether a sentence, as one key, holds the words that the pattern cannot do without. It spares most of the matching. */
export function couldMatch(pattern: Pattern, key: string): boolean {
  if (typeof pattern === "string") return key.includes(pattern);
  if ("slot" in pattern) return true;
  return "all" in pattern
    ? pattern.all.every((each) => couldMatch(each, key))
    : pattern.any.at(-1) === NOTHING || pattern.any.some((each) => couldMatch(each, key));
}

/** Every phrase of a pattern that has no slots, as keys. */
export function keysOf(pattern: Pattern): string[] {
  if (typeof pattern === "string") return [pattern];
  if ("slot" in pattern) return [];
  if ("any" in pattern) return pattern.any.flatMap(keysOf);
  return pattern.all
    .map(keysOf)
    .reduce((starts, ends) => starts.flatMap((start) => ends.map((end) => start + end)), [""]);
}

export function slotsIn(pattern: Pattern): string[] {
  if (typeof pattern === "string") return [];
  return "slot" in pattern ? [pattern.slot] : ("all" in pattern ? pattern.all : pattern.any).flatMap(slotsIn);
}

/** A block of a language file: one entry a line, and `#` begins a comment. */
export function linesOf(block: string): string[] {
  return block.split("\n").flatMap((line) => line.replace(/(?:^|\s)#.*/, "").trim() || []);
}
