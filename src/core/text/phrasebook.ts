import { linesOf, type Pattern, parsePattern } from "./pattern.ts";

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

/** A language's patterns, parsed at their first use. */
export class Phrasebook {
  readonly #data: PhrasebookData;
  readonly #parts = new Map<string, Pattern | null>();
  readonly #shapes: Partial<Record<Tier, readonly Shape[]>> = {};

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

  /** The names of the parts `group.a`, `group.b` and so on, without the group. */
  namesIn(group: string): string[] {
    const names = Object.keys(this.#data.parts ?? {});
    return names.filter((name) => name.startsWith(`${group}.`)).map((name) => name.slice(group.length + 1));
  }
}
