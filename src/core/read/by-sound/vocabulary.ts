import { isSyllable } from "../../../writing/scripts.ts";
import { encode, outlineOf } from "../../../writing/sounds.ts";
import type { Word } from "../../text/grammar.ts";
import { type NameIndex, nameIndex } from "../../text/name-index.ts";
import { atomsOf, atomTexts } from "../../text/normalise.ts";
import type { Turn } from "../../turn.ts";

/** `common`, `kind` and `rare` words are the language's. A `sensor` word is only in names of what cannot be moved. */
export const SORTS = ["common", "name", "pair", "sensor", "kind", "rare"] as const;
export type Sort = (typeof SORTS)[number];

/** A word, or two words of a name, that may have been meant. */
export interface Entry {
  readonly text: string;
  readonly sounds: string;
  readonly outline: number;
  readonly sort: Sort;
  readonly word?: Word;
  /** It is never supplied, and what sounds more like it than like anything else is left as it is. */
  readonly isNever: boolean;
}

/** By their number of sounds. */
export type Vocabulary = readonly (Partial<Record<Sort, Entry[]>> | undefined)[];

const NEVER_SUPPLIED = ["turn_on", "turn_off", "toggle", "on_or_open", "off_or_close", "open", "unlock", "disarm"];
/** Beyond these, the words of a name are still found one by one. */
const MAX_PAIRS = 600;

const vocabularies = new WeakMap<NameIndex, Vocabulary>();

/** The words of this home's names and of the language's requests. Built at the first mishearing after a change of names. */
export function vocabularyOf(turn: Turn): Vocabulary {
  const [names, controls] = [nameIndex(turn, "everything"), nameIndex(turn, "controls")];
  const known = vocabularies.get(names);
  if (known) return known;
  const { hearing, grammar } = turn.language;
  const byLength: Partial<Record<Sort, Entry[]>>[] = [];
  const seen = new Set<string>();
  const add = (texts: Iterable<string>, sort: Sort): void => {
    for (const text of texts) {
      if (seen.has(text) || (text.length === 1 && !isSyllable(text))) continue;
      seen.add(text);
      const word = grammar.words.get(text) ?? undefined;
      const isNever = isDecisive(word) || holdsNumber(text, turn);
      if (isNever && sort !== "common" && sort !== "rare") continue;
      const sounds = soundsOf(atomTexts(text), turn);
      const alike = byLength[sounds.length] ?? {};
      alike[sort] ??= [];
      alike[sort].push({ text, sounds, outline: outlineOf(sounds), sort, word, isNever });
      byLength[sounds.length] = alike;
    }
  };
  add(hearing.common, "common");
  add(controls.terms(), "name");
  add(controls.pairs(MAX_PAIRS), "pair");
  add(
    hearing.rare.filter((text) => grammar.words.get(text)?.kind),
    "kind",
  );
  add(hearing.rare, "rare");
  add(names.terms(), "sensor");
  vocabularies.set(names, byLength);
  return byLength;
}

export function soundsOf(words: readonly string[], { language }: Turn): string {
  return encode(words.map((word) => language.hearing.pronounce(word)).join(""));
}

/** It switches, opens, counts or sets a time, so it must have been heard as it is. */
export function isDecisive(word: Word | undefined): boolean {
  if (!word) return false;
  return NEVER_SUPPLIED.includes(word.verb ?? "") || (word.value ?? word.level) !== undefined;
}

function holdsNumber(text: string, { language: { grammar } }: Turn): boolean {
  const atoms = atomsOf(text);
  return /\d/.test(text) || atoms.some((_, at) => grammar.numeralAt(atoms, at) ?? grammar.ordinalAt(atoms, at));
}
