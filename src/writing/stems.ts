// Manuals and configuration are often in English whatever their owner speaks, so a search always allows for its endings.
import { stemmer } from "stemmer";

export function withoutPossessives(text: string): string {
  return text.replace(/['’]s\b/g, "");
}

/** "One" and "Ines" would otherwise be found in every "on" and "in". */
export function stemOf(word: string): string {
  const stem = word.charCodeAt(0) < 128 ? stemmer(word) : word;
  return /^(?:in|on|an|at|to|of)$/.test(stem) ? word : stem;
}
