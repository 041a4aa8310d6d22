import type { Turn } from "../turn.ts";
import { unglued } from "./glued.ts";
import type { Word } from "./grammar.ts";
import type { Lexicon } from "./lexicon.ts";
import { isArticle, type NameIndex, nameIndex, type Reach, withDigits } from "./name-index.ts";
import { type Atom, atomsOf, isDigits, isSyllable, keyPart } from "./normalise.ts";
import { withParticlesSettled } from "./particles.ts";
import { type Definition, taught } from "./taught.ts";

/** A stretch of the sentence with every sense that it has. One with no sense is unknown. */
export interface Token<Meaning = Word> {
  readonly text: string;
  /** Where it stands in the normalised text. */
  readonly from: number;
  readonly to: number;
  readonly word?: Meaning;
  readonly number?: number;
  /** The whole of an entity's name or alias. */
  readonly name?: boolean;
  /** The whole name or alias of a room or floor. */
  readonly place?: boolean;
  /** A piece of some name. */
  readonly part?: boolean;
  readonly preference?: Extract<Definition, { type: "preference" }>;
}

type Senses<Meaning> = { -readonly [Key in Exclude<keyof Token, "from" | "to">]?: Token<Meaning>[Key] };

/** Fewer, longer tokens win. Between equals, a whole name beats a word, and a word beats a piece of a name. */
const COST = { name: 8, word: 10, number: 10, part: 13, strayEnding: 40, unknown: 50 };
const MAX_ATOMS = 16;
const LONGEST_KIND = 4;

/** Several readers tag the same words in one turn. */
const MAX_RECENT = 24;
const recentBy = new WeakMap<
  NameIndex,
  (Record<"text" | "words" | "parts" | "lessons", unknown> & { tokens: Token<object>[] })[]
>();

export function isUnknown(token: Token<object>): boolean {
  return !(token.word || token.name || token.place || token.part || token.preference) && token.number === undefined;
}

/** Tokens as they were written: apart, unless they touched. */
export function textOf(tokens: readonly Token<object>[]): string {
  return tokens.map(({ text, from }, at) => (at === 0 || from === tokens[at - 1]?.to ? text : ` ${text}`)).join("");
}

/** Tags normalised text with the command words and the names of what can be moved. */
export function tag(text: string, turn: Turn, parts = true): Token[] {
  return tagWith(text, turn, turn.language.grammar.words, "controls", parts);
}

/** Tags normalised text with some words. One that is unknown is tried again as the words that it is made of. */
export function tagWith<Meaning extends object>(
  text: string,
  turn: Turn,
  words: Lexicon<Meaning>,
  reach: Reach,
  parts = true,
): Token<Meaning>[] {
  const names = nameIndex(turn, reach);
  const { lessons } = turn;
  const recent = recentBy.get(names) ?? [];
  recentBy.set(names, recent);
  const known = recent.find(
    (it) => it.text === text && it.words === words && it.parts === parts && it.lessons === lessons,
  );
  const tokens = known?.tokens ?? tagAnew(text, turn, words, names, parts);
  if (!known && recent.unshift({ text, words, parts, lessons, tokens }) > MAX_RECENT) recent.pop();
  return [...tokens] as Token<Meaning>[];
}

function tagAnew<Meaning extends object>(
  text: string,
  turn: Turn,
  words: Lexicon<Meaning>,
  names: NameIndex,
  parts: boolean,
): Token<Meaning>[] {
  const atoms = atomsOf(text);
  const split = (some: readonly Atom[]) => cheapest(text, some, new Spans(some, turn, words, names), parts);
  const tokens = split(atoms);
  const isStrange = (atom: Atom): boolean => tokens.some((token) => token.from === atom.from && isUnknown(token));
  const pieces = atoms.flatMap(
    (atom) => (isStrange(atom) && unglued(atom, turn.language.grammar, (word) => names.isPart([word]))) || atom,
  );
  return withParticlesSettled(pieces.every((atom, at) => atom === atoms[at]) ? tokens : split(pieces), words);
}

/** Splits text the cheapest way. Neighbouring unknown characters make one token. */
function cheapest<Meaning extends object>(
  text: string,
  atoms: readonly Atom[],
  spans: Spans<Meaning>,
  parts: boolean,
): Token<Meaning>[] {
  const best: { cost: number; end: number; senses: Senses<Meaning> }[] = [];
  for (let start = atoms.length - 1; start >= 0; start--) {
    let choice = { cost: COST.unknown + (best[start + 1]?.cost ?? 0), end: start + 1, senses: {} };
    for (const [end, senses] of spans.from(start, parts)) {
      const cost = costOf(senses, atoms[start] as Atom, atoms[end]) + (best[end]?.cost ?? 0);
      // Between equals the longer wins, unless it cuts into a noun: 开大灯 is 开 and 大灯.
      const longer = cost === choice.cost && end > choice.end && !isRealWord(best[choice.end]?.senses.word);
      if (cost < choice.cost || longer) choice = { cost, end, senses };
    }
    best[start] = choice;
  }

  const tokens: Token<Meaning>[] = [];
  for (let start = 0, step = best[0]; step; start = step.end, step = best[start]) {
    const first = atoms[start] as Atom;
    const last = tokens.at(-1);
    const continues = last && isUnknown(last) && !first.initial && Object.keys(step.senses).length === 0;
    const from = continues ? (tokens.pop() as Token<Meaning>).from : first.from;
    const { to } = atoms[step.end - 1] as Atom;
    tokens.push({ text: text.slice(from, to), from, to, ...step.senses });
  }
  return tokens;
}

function isRealWord(word: object | undefined): boolean {
  return word !== undefined && ("standsFor" in word || ("role" in word && word.role === "noun"));
}

function costOf(senses: Senses<object>, first: Atom, next: Atom | undefined): number {
  if (senses.name || senses.place || senses.preference) return COST.name;
  if (senses.number !== undefined) return COST.number;
  if (!senses.word) return COST.part;
  if (!first.initial || !("suffix" in senses.word) || "unit" in senses.word) return COST.word;
  // An ending may have been written apart, but the 고 of 고쳐 is none.
  return !next || next.initial ? COST.strayEnding : Number.POSITIVE_INFINITY;
}

/** Finds every known stretch that begins at an atom. */
class Spans<Meaning extends object> {
  readonly #atoms: readonly Atom[];
  readonly #digits: readonly Atom[];
  readonly #turn: Turn;
  readonly #words: Lexicon<Meaning>;
  readonly #names: NameIndex;
  readonly #taught: ReadonlyMap<string, Definition>;
  #found = new Map<number, Senses<Meaning>>();

  constructor(atoms: readonly Atom[], turn: Turn, words: Lexicon<Meaning>, names: NameIndex) {
    this.#atoms = atoms;
    this.#digits = withDigits(atoms, turn.language.grammar);
    this.#turn = turn;
    this.#words = words;
    this.#names = names;
    this.#taught = taught(turn.lessons);
  }

  /** By the index of the atom after each. */
  from(start: number, parts: boolean): ReadonlyMap<number, Senses<Meaning>> {
    this.#found = new Map();
    const first = this.#atoms[start] as Atom;
    const numeral = this.#turn.language.grammar.numeralAt(this.#atoms, start);
    if (numeral) this.#until(numeral.end).number = numeral.value;
    else if (isDigits(first.text)) this.#until(start + 1).number = Number.parseFloat(first.text);
    this.#findWords(start);
    if (first.text === ",") return this.#found;
    this.#findNames(this.#atoms, start);
    if (this.#digits !== this.#atoms)
      this.#findNames(
        this.#digits,
        this.#digits.findIndex(({ from }) => from === first.from),
      );
    if (parts) this.#findParts(start);
    this.#findOrdinal(start);
    return this.#found;
  }

  /** "The second lamp" is Lamp 2. */
  #findOrdinal(start: number): void {
    const { grammar } = this.#turn.language;
    const ordinal = grammar.ordinalAt(this.#atoms, start);
    if (!ordinal || !this.#names.isPart([String(ordinal.value)])) return;
    const next = this.#atoms.slice(ordinal.end, ordinal.end + LONGEST_KIND).map(({ text }) => text);
    const isKindAt = (from: number): boolean =>
      next.some((_, at) => grammar.words.get(next.slice(from, at + 1).join(""))?.kind);
    const isInSeries = next[0] !== undefined && this.#names.isPart([next[0], String(ordinal.value)]);
    if (isInSeries || isKindAt(0) || (this.#names.isPart(next.slice(0, 1)) && isKindAt(1)))
      this.#found.set(ordinal.end, { part: true, text: String(ordinal.value) });
  }

  #until(end: number): Senses<Meaning> {
    const senses = this.#found.get(end) ?? {};
    this.#found.set(end, senses);
    return senses;
  }

  #isNumberAt(index: number): boolean {
    const atom = this.#atoms[index];
    return Boolean(atom && (isDigits(atom.text) || this.#turn.language.grammar.numeralAt(this.#atoms, index)));
  }

  /** Where "and" is spelled as an ending is, "lamp en" is not "lampen", and "op en" is not "open". */
  #isJoiner({ text, initial }: Atom): boolean {
    const { naming, words } = this.#turn.language.grammar;
    return initial && naming?.endings?.includes(text) === true && words.get(text)?.role === "and";
  }

  #findWords(start: number): void {
    let [key, spaced] = ["", false];
    for (let at = start, atom = this.#atoms[at]; atom; atom = this.#atoms[++at]) {
      key += keyPart(atom.text);
      const word = this.#words.get(key);
      spaced ||= at > start && atom.initial;
      // The "auf" of "dreh auf 22 Grad" belongs to the number, and not to the verb.
      const leadsNumber = spaced && word && "separable" in word && this.#isNumberAt(at + 1);
      if (at > start && !(word as Word | null | undefined)?.role && this.#isJoiner(atom)) continue;
      // An ending stops at a space: 뒤에 다시 holds no 에다.
      if (word && !leadsNumber && !(spaced && "suffix" in word && this.#atoms[at + 1]?.initial === false))
        Object.assign(
          this.#until(at + 1),
          "standsFor" in word || "accessory" in word ? { word, part: true } : { word },
        );
      const isLongNoun = at > start && isRealWord(word ?? undefined) && !isSyllable(atom.text);
      if (isLongNoun && this.#names.isPart(this.#atoms.slice(start, at + 1).map(({ text }) => text)))
        this.#until(at + 1).part = true;
      // Speech-to-text splits words anywhere, so the first two atoms are always tried together.
      if (word === undefined && at > start) return;
    }
  }

  #findNames(atoms: readonly Atom[], start: number, from = start, begun = ""): void {
    let key = begun;
    for (let at = from, atom = atoms[at]; atom && at < start + MAX_ATOMS; atom = atoms[++at]) {
      if (atom.text === ",") continue;
      // "Preheat the car" for the Preheat Car.
      if (at > from && isArticle(atom.text, this.#turn.language.grammar)) this.#findNames(atoms, start, at + 1, key);
      key += keyPart(atom.text);
      if (this.#taught.size === 0 && !this.#names.couldBeginName(key)) return;
      const lesson = this.#taught.get(key);
      const name = this.#names.named(key) !== undefined || lesson?.type === "alias";
      const place = this.#names.places(key) !== undefined;
      if ((!name && !place && !lesson) || (at > start && this.#isJoiner(atom))) continue;
      const { to } = atom;
      const senses = this.#until(this.#atoms.findIndex((other) => other.to === to) + 1);
      if (atoms !== this.#atoms && !senses.name && !senses.place)
        senses.text = atoms
          .slice(start, at + 1)
          .map(({ text }) => text)
          .join(" ");
      if (name) senses.name = true;
      if (place) senses.place = true;
      if (lesson?.type === "preference") senses.preference = lesson;
    }
  }

  /** 关灯 says to switch the lights off, even in a home with a 玄关灯. */
  #isVerbAndKind(start: number, last: number): boolean {
    const { words } = this.#turn.language.grammar;
    const [first, ...rest] = this.#atoms.slice(start, last + 1).map(({ text }) => text);
    return Boolean(words.get(first ?? "")?.verb && words.get(rest.join(""))?.kind);
  }

  /** A word, or two and more characters. */
  #findParts(start: number): void {
    const [first = "", second] = [this.#atoms[start]?.text, this.#atoms[start + 1]?.text];
    // "Sky light" for the Skylight.
    const isFree = [...this.#found.values()].every(({ word }) => (word as Word | undefined)?.role === "noun");
    const isKindAfter = first.length > 2 && this.#turn.language.grammar.words.get(second ?? "")?.kind;
    if (second && !isSyllable(first) && (isFree || isKindAfter) && this.#names.isPart([first + second]))
      Object.assign(this.#until(start + 2), { part: true, text: first + second });
    const run: string[] = [];
    for (let at = start, atom = this.#atoms[at]; atom && at < start + MAX_ATOMS; atom = this.#atoms[++at]) {
      const syllable = isSyllable(atom.text);
      if (isDigits(atom.text) || (at > start && !syllable)) return;
      run.push(atom.text);
      if (syllable && run.length === 1) continue;
      // The 거실에 of "거실 에어컨" is a room and a particle, not a piece of that name.
      if (!this.#names.isPart(run) || this.#found.get(at)?.place) return;
      if (!this.#isVerbAndKind(start, at)) this.#until(at + 1).part = true;
      if (!syllable) return;
    }
  }
}
