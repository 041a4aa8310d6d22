import { expand } from "../core/text/lexicon.ts";
import { ALPHABET_RANGES, SYLLABLE_RANGES } from "../writing/scripts.ts";

/**
 * One rule of spelling. Its texts are patterns, in which `#` is a digit, `_` a letter, `^` the start and `$` the end. It is
 * found only as a whole word, unless it may stand `inside` one.
 */
export interface Replacement {
  readonly for: string;
  readonly write: string;
  readonly after?: string;
  readonly not_after?: string;
  readonly before?: string;
  readonly inside?: boolean;
}

const LETTERS = ALPHABET_RANGES + SYLLABLE_RANGES;
const SIGNS: Readonly<Record<string, string>> = {
  "#": "\\d",
  _: `[${LETTERS}]`,
  "^": "^[^\\p{L}\\p{N}]{0,8}",
  $: "$",
  "'": "['`’‘ʼ´]",
  " ": "\\s+",
};
const EDGE = `[${LETTERS}\\d]`;

/** Applies the rules one after another, in capitals or not. */
export function replacing(rules: readonly Replacement[] = [], inside = false): (text: string) => string {
  const compiled = rules.map((rule) => ({ found: expressionOf({ inside, ...rule }), write: String(rule.write ?? "") }));
  if (compiled.length === 0) return (text) => text;
  // A rule looks back from every place in the text, which over a long run of blanks or marks would take seconds.
  return (text) =>
    compiled.reduce((rest, { found, write }) => rest.replace(found, () => write), text.replace(/\s{2,}/g, " "));
}

function expressionOf({ for: found, after, not_after, before, inside }: Replacement): RegExp {
  const source = (pattern: string, edges: { start?: boolean; end?: boolean }): string =>
    expand(String(pattern))
      .sort((one, other) => other.length - one.length)
      .map((phrase) => {
        const start = !inside && edges.start && /^[\p{L}\p{N}]/u.test(phrase) ? `(?<!${EDGE})` : "";
        const end = !inside && edges.end && /[\p{L}\p{N}#]$/u.test(phrase) ? `(?!${EDGE})` : "";
        return start + phrase.replace(/[#_$' .*+?^{}\\/]/g, (sign) => SIGNS[sign] ?? `\\${sign}`) + end;
      })
      .join("|");
  // A word beside it may stand apart, but a digit is meant to touch.
  const gap = (pattern: string): string => (inside || String(pattern).includes("#") ? "" : "\\s*");
  const pieces = [
    after && `(?<=(?:${source(after, { start: true })})${gap(after)})`,
    not_after && `(?<!(?:${source(not_after, { start: true })})${gap(not_after)})`,
    `(?:${source(found, { start: true, end: true })})`,
    before && `(?=${gap(before)}(?:${source(before, { end: true })}))`,
  ];
  return new RegExp(pieces.filter(Boolean).join(""), "giu");
}

/** Letters, and how each is spelled out by those who cannot type it. */
export type SpelledOut = Readonly<Record<string, string>>;

export function otherSpellingsBy(letters: SpelledOut = {}): (name: string) => string[] {
  const pairs = Object.entries(letters);
  if (pairs.length === 0) return () => [];
  return (given) => {
    const name = given.normalize("NFC").toLowerCase();
    const long = pairs.reduce((text, [letter, spelled]) => text.replaceAll(letter, spelled), name);
    const short = pairs.reduce((text, [letter, spelled]) => text.replaceAll(spelled, letter), name);
    return [long, short].filter((each) => each !== name);
  };
}

/** Every pattern in a section, with both spellings of each such letter. */
export function inBothSpellings<Section>(section: Section, letters: SpelledOut | undefined): Section {
  if (!letters || section === undefined) return section;
  const found = new RegExp(`<[^<>]*>|\\{[^{}]*\\}|^\\s*/.*|${Object.keys(letters).join("|")}`, "gimu");
  const both = (text: string): string =>
    text.replace(found, (it) => (letters[it.toLowerCase()] ? `(${it}|${letters[it.toLowerCase()]})` : it));
  return JSON.parse(JSON.stringify(section), (_, value) => (typeof value === "string" ? both(value) : value));
}
