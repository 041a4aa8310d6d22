import { fold } from "../core/text/normalise.ts";
import { linesOf } from "../core/text/pattern.ts";
import { ALPHABET_RANGES } from "../writing/scripts.ts";

type Blocks = Readonly<Record<string, string>>;

const NEVER = "(?!)";
const LETTER = `[${ALPHABET_RANGES}]`;
/** Any pause and space that is there, and never the middle of a word. */
const GAP = `(?:,? |(?!,? ))(?!(?<=${LETTER})${LETTER})`;
const SIGN = /\s+|\.\.\.|[()[\]|*,]|<[^<>]*>|\{[^{}]*\}|[^\s()[\]|*,<{]+|\S/g;
const SOURCES: Blocks = { "(": "(?:", ")": ")", "[": "(?:", "]": ")?", "|": "|", "*": "[^,]{0,60}?" };

/**
 * Named shapes of text, one a line. A line is a pattern for a whole normalised sentence, in which `*` is any words up to a
 * comma, `{name}` words that are handed over, and `...` at either end the rest of the sentence. A line between slashes is a
 * regular expression, in which `{{name}}` is another entry. What a language lacks finds nothing.
 */
export class Expressions {
  readonly #blocks: Blocks;

  constructor(blocks: Blocks = {}) {
    this.#blocks = blocks;
  }

  /** Finds what any of an entry's lines finds. */
  any(name: string, flags = ""): RegExp {
    const lines = this.#linesOf(name);
    const anyCase = lines.some((line) => line.endsWith("/i")) ? "i" : "";
    return new RegExp(lines.map((line) => this.sourceOf(line, [name])).join("|") || NEVER, `u${anyCase}${flags}`);
  }

  /** One for each line, so that each can have groups of the same names. */
  each(name: string): RegExp[] {
    return this.#linesOf(name).map((line) => new RegExp(this.sourceOf(line, [name]), "u"));
  }

  /** Throws, in words for a translator, where the line names an entry that is not there. */
  sourceOf(line: string, within: readonly string[] = []): string {
    if (line.startsWith("/")) return this.#bodyOf(line, within);
    const start = line.startsWith("...") ? `(?!(?<=${LETTER})${LETTER})` : "^";
    const end = line.endsWith("...") ? `(?!(?<=${LETTER})${LETTER})` : "(?:,? )?\\??$";
    return `${start}(?:${this.#bodyOf(line, within)})${end}`;
  }

  #linesOf(name: string): string[] {
    return Object.hasOwn(this.#blocks, name) ? linesOf(String(this.#blocks[name] ?? "")) : [];
  }

  #bodyOf(line: string, within: readonly string[]): string {
    const inner = (name: string): string => {
      if (within.includes(name)) throw new Error(`<${name}> holds itself`);
      if (!Object.hasOwn(this.#blocks, name)) throw new Error(`there is nothing called <${name}>`);
      const bodies = this.#linesOf(name).map((each) => this.#bodyOf(each, [...within, name]));
      return `(?:${bodies.join("|") || NEVER})`;
    };
    if (line.startsWith("/")) return line.replace(/^\/|\/i?$/g, "").replace(/\{\{([\w.]+)\}\}/g, (_, it) => inner(it));
    const tight = line.replace(/^\.\.\.\s*|\s*\.\.\.$/g, "").replace(/\s*\|\s*/g, "|");
    return tight.replace(SIGN, (sign) => {
      if (/^\s/.test(sign)) return GAP;
      if (sign === ",") return "(?:, |(?<=, ))";
      if (sign.startsWith("<")) return inner(sign.slice(1, -1).trim());
      if (sign.startsWith("{")) return `(?<${sign.slice(1, -1).trim()}>.+?)`;
      const letters = fold(sign).replaceAll("-", " ");
      return Object.hasOwn(SOURCES, sign) ? (SOURCES[sign] as string) : letters.replace(/[^\p{L}\p{N} %°]/gu, "");
    });
  }
}
