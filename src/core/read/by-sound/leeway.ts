// How far a stretch of words may be from an entry and still be taken for it, given what was heard clearly around it.
import { isSyllable } from "../../../writing/scripts.ts";
import type { Word } from "../../text/grammar.ts";
import { hasRole, isNoun } from "../../text/senses.ts";
import type { Token } from "../../text/tagger.ts";
import type { Turn } from "../../turn.ts";
import type { HeardWord } from "./standing.ts";
import { type Entry, type Sort, soundsOf } from "./vocabulary.ts";

/** Some words in a row, and the rest of their sentence. */
export interface Stretch {
  readonly words: readonly HeardWord[];
  readonly before: readonly HeardWord[];
  readonly after: readonly HeardWord[];
  /** It is made of real words, which somebody may have meant. */
  readonly isReal: boolean;
}

/** Times the language's tolerance. A name's other words bear out a poor match; nothing bears out a small word. */
const LEEWAY = { inName: 1.3, common: 1, name: 0.76, known: 0.65, rare: 0.62, small: 0.45, knownForOther: 0.35 };
/** The same, for a slip that may act unasked. A real word is taken for a name only if they are said almost alike. */
const CLOSE = { madeUp: 0.73, real: 0.6, realForName: 0.45 };

export function namesDevice({ name, place, part, word }: Token): boolean {
  return Boolean(name || place || word?.kind || word?.implies || (part && !word));
}

export function asksForAction(token: Token): boolean {
  return isAction(token.word) || hasRole(token, "set");
}

function isAction(word: Word | undefined): boolean {
  return (word?.verb ?? word?.direction ?? word?.quantity ?? word?.option) !== undefined;
}

/** The most that `leewayFor` can give each sort, so that nothing is measured in vain. A real word is no rare verb. */
export function widestLeeways({ words, before, after, isReal }: Stretch): Record<Sort, number> {
  const strange = words.filter(({ standing }) => standing === "strange").length;
  const isBesideName = [before.at(-1), after[0]].some(
    (word) => word && (isNoun(word.token) || word.standing === "strange"),
  );
  const name = strange === 0 ? LEEWAY.known : isBesideName ? LEEWAY.inName : LEEWAY.name;
  const isPlain = strange === words.length || isSyllable(words[0]?.text ?? "");
  return {
    common: strange === 0 ? LEEWAY.known : Math.max(name, LEEWAY.common),
    name,
    pair: Math.min(name, LEEWAY.name),
    sensor: isPlain ? LEEWAY.rare : -1,
    kind: isPlain ? LEEWAY.rare : -1,
    rare: isPlain && !isReal ? LEEWAY.rare : -1,
  };
}

/** Below zero where the entry could not stand there at all. */
export function leewayFor(entry: Entry, stretch: Stretch, isInName: boolean, turn: Turn): number {
  const { sort, word } = entry;
  const { words, before, isReal } = stretch;
  if (swallowsWord(entry, stretch, turn) || (!isInName && !isBorneOut(entry, stretch, turn))) return -1;
  const known = words.filter(({ standing }) => standing !== "strange").length;
  if (sort === "pair" && isReal && words.length === 1) return LEEWAY.small;
  if (isInName) return known === words.length ? LEEWAY.known : sort === "pair" ? LEEWAY.name : LEEWAY.inName;
  const isAtStart = sort === "common" && (before.length === 0 || words[0]?.standing === "fixed");
  if (known === words.length) return (sort === "name" && known > 1) || isAtStart ? LEEWAY.known : LEEWAY.knownForOther;
  const isOtherThing = sort === "name" && isReal && words.length === 1 && !word?.kind;
  if (opens(word) || isOtherThing || known > 1 || sort === "rare" || sort === "kind" || sort === "sensor")
    return LEEWAY.rare;
  if (word?.role && word.role !== "noun" && word.role !== "question") return LEEWAY.small;
  return sort === "name" || word?.option || (!word?.verb && words.length > 1) ? LEEWAY.name : LEEWAY.common;
}

export function closeLeewayFor({ sort, word }: Entry, { words, isReal }: Stretch, isInName: boolean): number {
  if (sort === "pair") return CLOSE.realForName;
  if (isReal && sort !== "common" && !word?.kind && !isAction(word)) return CLOSE.realForName;
  return words.length > 1 && !isInName ? CLOSE.realForName : isReal ? CLOSE.real : CLOSE.madeUp;
}

/** A noun or verb may be a piece of a longer word, as the "close" of "spring close" is, but it never just goes. */
function swallowsWord({ sort, sounds, word }: Entry, { words }: Stretch, turn: Turn): boolean {
  if (words[0]?.standing === "fixed" && !(sort === "common" && word?.verb)) return true;
  const firm = words.filter(({ standing }) => standing === "firm").map(({ text }) => text);
  if (firm.length === 0 || isSyllable(firm[0] ?? "")) return false;
  return sort === "rare" || sort === "kind" || sort === "pair" || sounds.length <= soundsOf(firm, turn).length + 1;
}

/** Sound may supply what is to be done, or the device, but the other half of a request must have been heard. */
function isBorneOut({ sort, word }: Entry, { before, after }: Stretch, { language }: Turn): boolean {
  const others = [...before, ...after];
  const [earlier, rest] = [before.map(({ token }) => token), others.map(({ token }) => token)];
  // A word of a skill's sentences is borne out by the rest of their shape.
  if (!word && sort === "common") return true;
  if (word?.kind || word?.role === "noun" || (sort !== "common" && !isAction(word)))
    return rest.some((token) => asksForAction(token) || token.number !== undefined);
  if (hasRole(earlier.at(-1), "article") && !word?.quantity) return false;
  // What follows a number may be its unit.
  if ((word?.role ?? word?.direction) && earlier.at(-1)?.number !== undefined) return false;
  if (word?.role === "article") return !hasRole(after[0]?.token, "article", "link");
  // A word that only opens a request stands before its nouns. Anywhere else it would hide a word that matters.
  if (opens(word))
    return (
      language.grammar.postpositions ||
      !language.grammar.spaced ||
      !earlier.some((token) => isNoun(token) || token.word?.verb)
    );
  if (!isAction(word)) return rest.some(namesDevice);
  // One request has one verb.
  const isVerb = ({ word, part, name }: Token): boolean =>
    Boolean(word?.verb && !(word.kind || word.locates || part || name));
  if (!word?.quantity && before.length > 0 && rest.some(isVerb)) return false;
  if (word?.verb && earlier.some((token) => hasRole(token, "set"))) return false;
  const isAlone = sort === "common" && word?.verb && rest.every((token) => hasRole(token, "filler", "polite", "tag"));
  return Boolean(isAlone) || rest.some((token) => namesDevice(token) || token.word?.quantity);
}

function opens(word: Word | undefined): boolean {
  return word?.role === "set" || word?.role === "filler" || word?.role === "polite";
}
