import { wordsOrLettersIn } from "../../writing/scripts.ts";
import { fileUnder } from "../home.ts";
import type { Hint, NameWords, Terms, Vocabulary } from "./policy.ts";

type Role = Exclude<keyof NameWords, "hazards" | "acts" | "thing_may_come_first"> | "hazard" | "act";

export interface Term {
  readonly role: Role;
  readonly hint?: Hint;
  /** Those in which it has this role. */
  readonly languages: readonly NameWords[];
}

/** A term that may be part of a longer word. */
interface Part {
  readonly text: string;
  readonly openStart: boolean;
  readonly openEnd: boolean;
}

interface Lexicon {
  readonly spelled: Map<string, Term>;
  /** Without accents. */
  readonly plain: Map<string, Term>;
  /** By their first letter, the longest first. */
  readonly parts: Map<string, Part[]>;
  /** In units. */
  longest: number;
}

const lexicons = new WeakMap<Vocabulary, Lexicon>();

/** The terms in a name, by the longest match from the left. A word that is no term is searched for parts. */
export function termsIn(name: string, words: Vocabulary): Term[] {
  const lexicon = lexiconOf(words);
  const units = unitsOf(name.replace(/[&+/,;\u3001]/g, " and ").replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2"));
  const found: Term[] = [];
  for (let start = 0; start < units.length; start++) {
    for (let length = Math.min(lexicon.longest, units.length - start); length > 0; length--) {
      const key = units.slice(start, start + length).join(" ");
      const term = termFor(key, lexicon) ?? termFor(key.replace(/(?<=..)s$/, ""), lexicon);
      if (!term && length > 1) continue;
      found.push(...(term ? [term] : partsOf(key, lexicon)));
      start += length - 1;
      break;
    }
  }
  return found.filter(({ role }) => role !== "lookalikes");
}

function termFor(key: string, { spelled, plain }: Lexicon): Term | undefined {
  return spelled.get(key) ?? plain.get(withoutAccents(key));
}

function partsOf(word: string, { parts, spelled }: Lexicon): Term[] {
  const found: Term[] = [];
  for (let at = 0; at < word.length; at++) {
    const fits = ({ text, openStart, openEnd }: Part): boolean =>
      word.startsWith(text, at) && (openStart || at === 0) && (openEnd || /^s?$/.test(word.slice(at + text.length)));
    const part = parts.get(word.charAt(at))?.find(fits);
    if (!part) continue;
    found.push(spelled.get(part.text) as Term);
    at += part.text.length - 1;
  }
  return found;
}

/**
 * Words in scripts that space them, numbers, and other scripts letter by letter. The gate folds text itself, so no change
 * to the parser weakens it.
 */
function unitsOf(text: string): string[] {
  const folded = text
    .replace(/\p{Cf}/gu, "")
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .replace(/\d+/g, "1");
  return wordsOrLettersIn(folded);
}

/** Letters whose accent Unicode does not hold apart. */
const STROKED: Readonly<Record<string, string>> = { ø: "o", ł: "l", æ: "ae", ß: "ss" };

function withoutAccents(key: string): string {
  const bare = key.normalize("NFD").replace(/[\u0300-\u036f]/g, "");
  return bare.normalize("NFC").replace(/[øłæß]/g, (letter) => STROKED[letter] ?? letter);
}

function lexiconOf(words: Vocabulary): Lexicon {
  const known = lexicons.get(words);
  if (known) return known;
  const lexicon: Lexicon = { spelled: new Map(), plain: new Map(), parts: new Map(), longest: 1 };
  for (const language of [words].flat()) {
    const { hazards = {}, acts = {}, thing_may_come_first: _, ...others } = language;
    const languages = [language];
    for (const [role, lines] of Object.entries(others)) add(lexicon, lines, { role: role as Role, languages });
    for (const [hint, lines] of Object.entries(hazards))
      add(lexicon, lines, { role: "hazard", hint: hint as Hint, languages });
    for (const [hint, lines] of Object.entries(acts))
      add(lexicon, lines, { role: "act", hint: hint as Hint, languages });
  }
  for (const parts of lexicon.parts.values()) parts.sort((one, other) => other.text.length - one.text.length);
  lexicons.set(words, lexicon);
  return lexicon;
}

function add(lexicon: Lexicon, lines: Terms, term: Term): void {
  for (const written of lines.flatMap((line) => line.split(",")).map((each) => each.trim())) {
    const units = unitsOf(written);
    const text = units.join(" ");
    lexicon.longest = Math.max(lexicon.longest, units.length);
    lexicon.spelled.set(text, merged(lexicon.spelled.get(text), term));
    lexicon.plain.set(withoutAccents(text), merged(lexicon.plain.get(withoutAccents(text)), term));
    const part = { text, openStart: written.startsWith("-"), openEnd: written.endsWith("-") };
    if (part.openStart || part.openEnd) fileUnder(lexicon.parts, text.charAt(0), part);
  }
}

const GRAVITY: Partial<Record<Role, number>> = { act: 3, hazard: 2, lookalikes: -1 };

/** Where languages disagree about a word, the graver meaning holds. */
function merged(known: Term | undefined, term: Term): Term {
  if (!known) return term;
  if (known.role === term.role) return { ...known, languages: [...known.languages, ...term.languages] };
  return (GRAVITY[term.role] ?? 0) > (GRAVITY[known.role] ?? 0) ? term : known;
}
