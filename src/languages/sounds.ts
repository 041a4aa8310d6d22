import { distance } from "fastest-levenshtein";
import type { Grammar } from "../core/text/grammar.ts";
import { type Replacement, replacing } from "./replacements.ts";

/**
 * For an alphabet: the same sound by the language's rules of spelling, or a letter off in a word of five, or two in a word
 * of eight. The first letter must be right.
 */
export function soundingBy(rules?: readonly Replacement[]): Grammar["soundsLike"] {
  const respell = replacing(rules, true);
  const soundOf = (word: string): string => respell(word).replace(/(.)\1/g, "$1");
  return (heard, meant) => {
    const apart = Math.abs(heard.length - meant.length);
    if (heard[0] !== meant[0] || apart > 2) return false;
    if (heard.length >= 4 && soundOf(heard) === soundOf(meant)) return true;
    const allowed = Math.min(heard.length, meant.length) >= 8 ? 2 : Math.max(heard.length, meant.length) >= 5 ? 1 : 0;
    if (apart > allowed || meant.includes("#")) return false;
    const swapped = allowed === 1 && [...heard].sort().join("") === [...meant].sort().join("");
    return distance(heard, meant) <= (swapped ? 2 : allowed);
  };
}
