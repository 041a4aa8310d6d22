import type { Word } from "./grammar.ts";
import type { Lexicon } from "./lexicon.ts";
import type { Token } from "./tagger.ts";

/**
 * Settles the small words that mean something else when they govern nothing: the "ein" of "schalte das Licht ein", the
 * "la" of "éteins-la", and the "auf" of "schließe die Tür auf", which makes one verb with a word before it.
 */
export function withParticlesSettled<Meaning extends object>(
  tagged: readonly Token<Meaning>[],
  lexicon: Lexicon<Meaning>,
): Token<Meaning>[] {
  const [tokens, words] = [tagged as readonly Token[], lexicon as Lexicon<Word>];
  const settled = [...tokens];
  for (const [index, { text, from, to, word }] of tokens.entries()) {
    const attached = word?.glued === "after" && tokens[index - 1]?.to === from;
    if (!attached && isGoverned(tokens[index + 1])) continue;
    const verbWith = (stem: Token): Word | null | undefined => words.get((stem.text + text).replaceAll(" ", ""));
    // The particle of one verb does not reach back over another.
    const nearest = tokens.slice(0, index).findLastIndex((it) => verbWith(it)?.separable || it.word?.role === "set");
    const stem = nearest >= 0 && verbWith(tokens[nearest] as Token)?.separable ? nearest : -1;
    const meaning = stem < 0 ? word?.alone : verbWith(tokens[stem] as Token);
    if (!meaning) continue;
    settled[index] = { text, from, to, word: meaning };
    if (stem >= 0) settled[stem] = { ...(tokens[stem] as Token), word: { role: "set" }, name: false, part: false };
  }
  return settled as Token<Meaning>[];
}

/** Whether a token begins a noun or a value, which the word before it would then belong to. */
function isGoverned(token: Token | undefined): boolean {
  if (!token?.word) return token !== undefined;
  const { kind, role, verb, quantity, direction, option, level, value, unit, choice, implies, timeUnitMs } = token.word;
  if (kind || token.name || token.place) return true;
  if (role) return ["article", "all", "noun", "other", "home"].includes(role);
  return (
    !verb &&
    !direction &&
    (quantity ?? option ?? level ?? value ?? unit ?? choice ?? implies ?? timeUnitMs) !== undefined
  );
}
