import { type Atom, keyPart } from "./normalise.ts";
import { keysOf, linesOf, type Pattern, parsePattern } from "./pattern.ts";
import { ShapeIndex } from "./shape-index.ts";

type Blocks = Readonly<Record<string, string>>;

/** What a language's files say about the shapes of sentences. Sentences are listed by `skill.intent`. */
export interface PhrasebookData {
  readonly sentences?: Blocks;
  /** Shapes so loose that they are tried only where nothing else fits: "put {query} on". */
  readonly last_resort?: Blocks;
  /** Pieces that patterns share, and that code may ask for by name. */
  readonly parts?: Blocks;
}

export type Tier = "sentences" | "last_resort";

export interface Shape {
  readonly skill: string;
  readonly intent: string;
  readonly pattern: Pattern;
}

/** One of a part's phrases, where it stands in a sentence. */
export interface Phrase {
  /** Of a group's parts, the one that it is in. */
  readonly choice: string;
  /** Places in the normalised text. */
  readonly from: number;
  readonly to: number;
  /** The index of the atom after it. */
  readonly end: number;
}

const MAX_PHRASE_ATOMS = 8;

/** A language's patterns, parsed at their first use. */
export class Phrasebook {
  readonly #data: PhrasebookData;
  readonly #parts = new Map<string, Pattern | null>();
  readonly #choices = new Map<string, ReadonlyMap<string, string>>();
  readonly #shapes: Partial<Record<Tier, readonly Shape[]>> = {};
  readonly #indexes: Partial<Record<Tier, ShapeIndex<Shape>>> = {};

  constructor(data: PhrasebookData) {
    this.#data = data;
  }

  shapes(tier: Tier): readonly Shape[] {
    this.#shapes[tier] ??= Object.entries(this.#data[tier] ?? {}).flatMap(([name, block]) => {
      const [skill = "", intent = ""] = name.split(".");
      return linesOf(block).map((line) => ({ skill, intent, pattern: this.parse(line) }));
    });
    return this.#shapes[tier];
  }

  /** Those that a sentence, as one key, might fit. */
  shapesFor(tier: Tier, key: string): Shape[] {
    this.#indexes[tier] ??= new ShapeIndex(this.shapes(tier));
    return this.#indexes[tier].likelyFor(key);
  }

  parse(line: string): Pattern {
    return parsePattern(line, (name) => {
      const part = this.part(name);
      if (part === undefined) throw new Error(`there is no part called <${name}>`);
      return part;
    });
  }

  /** Undefined where the language lacks it. */
  part(name: string): Pattern | undefined {
    const known = this.#parts.get(name);
    if (known === null) throw new Error(`the part <${name}> holds itself`);
    if (known !== undefined || !Object.hasOwn(this.#data.parts ?? {}, name)) return known;
    this.#parts.set(name, null);
    try {
      const part = this.parse(linesOf(this.#data.parts?.[name] ?? "").join("|"));
      this.#parts.set(name, part);
      return part;
    } catch (error) {
      this.#parts.delete(name);
      throw error;
    }
  }

  /** Which of the parts `group.a`, `group.b` and so on holds a key: `a` or `b`. For a part called just `group`, "". */
  choiceOf(group: string, key: string): string | undefined {
    const known = this.#choices.get(group);
    if (known) return known.get(key);
    const names = Object.keys(this.#data.parts ?? {}).filter((name) => name === group || name.startsWith(`${group}.`));
    const entries = names.flatMap((name) =>
      keysOf(this.part(name) ?? "").map((each) => [each, name.slice(group.length + 1)] as const),
    );
    return this.#choices.set(group, new Map(entries)).get(group)?.get(key);
  }

  /** The longest phrase of a part or group that begins at an atom. */
  findAt(group: string, atoms: readonly Atom[], start: number): Phrase | undefined {
    let [key, found]: [string, Phrase | undefined] = ["", undefined];
    for (const [index, { text, to }] of atoms.slice(start, start + MAX_PHRASE_ATOMS).entries()) {
      key += keyPart(text);
      const choice = this.choiceOf(group, key);
      if (choice !== undefined) found = { choice, from: atoms[start]?.from ?? 0, to, end: start + index + 1 };
    }
    return found;
  }

  /** Every phrase of a part or group in a sentence, from the left. */
  findAll(group: string, atoms: readonly Atom[]): Phrase[] {
    const found: Phrase[] = [];
    for (let at = 0; at < atoms.length; at = Math.max(at + 1, found.at(-1)?.end ?? 0)) {
      const phrase = this.findAt(group, atoms, at);
      if (phrase) found.push(phrase);
    }
    return found;
  }
}
