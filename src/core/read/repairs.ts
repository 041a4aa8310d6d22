import { isAboutTime } from "../slots/time.ts";
import { keyOfAtoms, nameIndex, type Reach } from "../text/name-index.ts";
import { asSpoken, atomTexts, isSyllable } from "../text/normalise.ts";
import { hasRole, isNoun } from "../text/senses.ts";
import { isUnknown, type Token, tag } from "../text/tagger.ts";
import type { Turn } from "../turn.ts";

const MAX_SLIPS = 2;

/** The sentence with a word that this home does not use swapped for one that it does: "lounge" for "living room". */
export function* withSynonyms(text: string, turn: Turn, reach: Reach = "controls"): Generator<string> {
  const names = nameIndex(turn, reach);
  const known = (word: string): boolean =>
    names.isPart(atomTexts(word)) || names.places(keyOfAtoms(atomTexts(word))) !== undefined;
  const padded = ` ${text.replaceAll(",", " ,")} `;
  for (const group of turn.language.grammar.synonyms) {
    const edged = (word: string): string => (isSyllable(word) ? word : ` ${word} `);
    const said = group.find((word) => padded.includes(edged(word)));
    if (!said) continue;
    for (const other of group) {
      if (other !== said && known(other)) yield padded.replace(edged(said), edged(other)).replaceAll(" ,", ",").trim();
    }
  }
}

/** The sentence without the speaker's reason for asking, provided that the reason holds nothing that matters. */
export function withoutRemarks(text: string, turn: Turn): string | undefined {
  const matters = (token: Token): boolean =>
    token.place === true ||
    token.number !== undefined ||
    isAboutTime(token) ||
    hasRole(token, "reported", "trigger", "except", "except_after", "correction");
  const isIdle = (tokens: readonly Token[]): boolean =>
    !tokens.some(matters) &&
    !(tokens.some(({ word }) => word?.verb) && tokens.some(({ name, word }) => name ?? word?.kind));
  const rest = turn.language.grammar.phrases.remarks.reduce(
    (left, pattern) => left.replace(pattern, (remark) => (isIdle(tag(remark, turn)) ? " " : remark)),
    text,
  );
  // With its only device gone, the command would fall on whatever was moved last.
  const namesDevice = (words: string): boolean => tag(words, turn).some(({ name, word }) => name ?? word?.kind);
  return rest === text ||
    (namesDevice(text) && !tag(rest, turn).some((token) => isNoun(token) && !hasRole(token, "set")))
    ? undefined
    : rest.replace(/^[ ,]+|[ ,]+$/g, "");
}

/** The sentence with each unknown word replaced by the one name in this home that it sounds like. */
export function withSlipsMended(
  text: string,
  tokens: readonly Token[],
  turn: Turn,
  reach: Reach = "controls",
): string | undefined {
  // With no spaces to go by, a misheard name may fall into pieces that are all known.
  const pieces = tokens.filter(
    ({ part, name, place, word, text }) => part && !name && !place && !word && isSyllable(text),
  );
  const slips = tokens.some(isUnknown) ? tokens.filter(isUnknown) : pieces.slice(-1);
  const acts = tokens.some(
    ({ word, number }) => (word?.verb ?? word?.direction ?? word?.option ?? number) !== undefined,
  );
  if ((!acts && reach === "controls") || slips.length === 0 || slips.length > MAX_SLIPS) return undefined;
  let mended = text;
  for (const slip of slips.toReversed()) {
    const fix = isSyllable(slip.text)
      ? mendCharacters(mended, slip, turn, reach)
      : mendWord(mended, slip, tokens, turn, reach);
    mended = fix ?? mended;
  }
  return mended === text ? undefined : mended;
}

function mendWord(text: string, slip: Token, tokens: readonly Token[], turn: Turn, reach: Reach): string | undefined {
  const { soundsLike } = turn.language.grammar;
  const following = tokens[tokens.indexOf(slip) + 1];
  const next = following && text.startsWith(following.text, following.from) ? following : undefined;
  // A word may also have been split in two: "lan turn".
  for (const end of next && !isNoun(next) && !next.word?.verb ? [slip.to, next.to] : [slip.to]) {
    const heard = text.slice(slip.from, end).replaceAll(" ", "");
    const meant = new Set<string>();
    for (const word of nameIndex(turn, reach).vocabulary()) {
      if (soundsLike(heard, word) || soundsLike(heard, `${word}s`)) meant.add(word.replace(/s$/, ""));
    }
    const [word] = meant;
    if (meant.size === 1) return `${text.slice(0, slip.from)}${word}${text.slice(end)}`;
  }
  return undefined;
}

/** With no spaces to go by, every stretch around the unknown characters is tried, and the longest name wins. */
function mendCharacters(text: string, slip: Token, turn: Turn, reach: Reach): string | undefined {
  const { soundsLike } = turn.language.grammar;
  const unspaced = (to?: number): string => text.slice(0, to).replaceAll(" ", "");
  const [joined, start, end] = [unspaced(), unspaced(slip.from).length, unspaced(slip.to).length];
  const fixes = new Set<string>();
  let longest = Math.max(2, slip.text.length);
  for (const name of nameIndex(turn, reach).vocabulary()) {
    if (name.length < longest) continue;
    for (let from = Math.max(0, end - name.length); from <= start; from++) {
      if (!soundsLike(joined.slice(from, from + name.length), name)) continue;
      if (name.length > longest) fixes.clear();
      longest = name.length;
      fixes.add(joined.slice(0, from) + name + joined.slice(from + name.length));
    }
  }
  const [fix, another] = fixes;
  let at = 0;
  return fix && !another ? text.replace(/[^ ]/g, () => fix.charAt(at++)) : undefined;
}

/** The sentence without the filler at its ends, or the name that is called after it: "..., Bob". */
export function withoutPadding(text: string, turn: Turn): string {
  const tokens = tag(text, turn);
  const [pause, last] = tokens.filter((token) => !hasRole(token, "tag")).slice(-2);
  const isCalled = hasRole(pause, "pause") && last && isUnknown(last) && isProperName(last, turn);
  const words = tokens
    .slice(0, isCalled ? tokens.indexOf(last) : undefined)
    .filter((token) => isNoun(token) || token.word?.suffix || !hasRole(token, "filler", "pause"));
  return text.slice(words.find((token) => !hasRole(token, "correction"))?.from ?? 0, words.at(-1)?.to ?? 0);
}

/** Written with a capital, in a language that does not give one to every noun. */
function isProperName({ text }: Token, { text: sentence, language }: Turn): boolean {
  return !language.grammar.naming?.compounds && /^\p{Lu}\p{Ll}+$/u.test(asSpoken(sentence, text));
}
