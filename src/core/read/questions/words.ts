import type { SpokenVerb } from "../../candidate.ts";
import type { Kind } from "../../domain.ts";
import type { FoundTime } from "../../slots/time.ts";
import type { Role, Word } from "../../text/grammar.ts";
import { type Entries, Lexicon } from "../../text/lexicon.ts";
import type { Aspect, Comparison, Form, Measure, Period, Question, Sky, Test, Topic } from "./question.ts";

type Traits =
  "quantifier" | "setting" | "extreme" | "tense" | "order" | "ending" | "becomes" | "continues" | "countdown";

/** What a word means in a question. Its `unit` may also be any that Home Assistant writes, such as kWh. */
export interface QuestionWord extends Word, Pick<Question, Traits> {
  /** It makes a question of its sentence, as every word with a `form` does. */
  readonly asks?: boolean;
  /** It asks only before the subject: "is the lamp on", but not "the lamp is on". */
  readonly opens?: boolean;
  /** It asks with nothing but a subject or a time beside it: "weather tomorrow". */
  readonly heads?: boolean;
  /** It makes a command of a sentence in which nothing else asks. */
  readonly requests?: boolean;
  /** The question is for someone else: a how-to, a specification. */
  readonly elsewhere?: boolean;
  /** "Is there": before a noun it means "any". */
  readonly exists?: boolean;
  readonly than?: boolean;
  readonly outside?: boolean;
  /** A second kind in the same word, as in one that means "doors and windows". */
  readonly alsoKind?: Kind;
  /** It marks the speaker's reason for asking. As a suffix, it also ends it. */
  readonly remarks?: boolean;
  /** What follows it is only what the answer is wanted for: "warm enough for a swim". */
  readonly purpose?: boolean;
  /** It asks whether something is full. */
  readonly fills?: boolean;
  /** The form in which names have it: "fed" finds "Feed the Cat". */
  readonly readAs?: string;
  readonly form?: Form;
  readonly topic?: Topic;
  readonly test?: Test;
  readonly measure?: Measure;
  readonly comparison?: Comparison;
  /** Which way it compares, if the sentence does: "cold", in a language that has no "colder". */
  readonly leans?: 1 | -1;
  readonly sky?: Sky;
  /** A time that only questions have: "lately". */
  readonly period?: Period;
  /** Set by the reader of times, and by no language. */
  readonly time?: FoundTime;
}

const is = (...aspects: Aspect[]): Test => ({ aspects, is: true });
const isNot = (...aspects: Aspect[]): Test => ({ aspects, is: false });

/** The state that a verb leaves behind, for "did I turn it off?". */
export const RESULTS: Partial<Record<SpokenVerb, Test>> = {
  turn_on: is("on"),
  turn_off: isNot("on"),
  on_or_open: is("on", "open"),
  off_or_close: isNot("on", "open"),
  open: is("open"),
  close: isNot("open"),
  lock: is("locked"),
  unlock: isNot("locked"),
  arm: is("armed"),
  disarm: isNot("armed"),
};

/** The roles that words have in commands and keep in questions. */
const SHARED =
  "filler polite aside article link and but pause here home it tag at oclock noun other except except_after except_end";

/** A language's question words, laid over its command words so that kinds, times and small talk are listed once. */
export class QuestionLexicon extends Lexicon<QuestionWord> {
  readonly #commands: Lexicon<Word>;

  constructor(entries: Entries<QuestionWord>, commands: Lexicon<Word>) {
    super(entries);
    this.#commands = commands;
  }

  override get(key: string): QuestionWord | null | undefined {
    const own = super.get(key);
    const shared = own ? undefined : this.#commands.get(key);
    if (shared === undefined) return own;
    const word = shared && borrowed(shared, key);
    return word && shared?.suffix ? { ...word, suffix: true } : (word ?? null);
  }
}

function borrowed(word: Word, key: string): QuestionWord | undefined {
  const { kind, plural, narrow, verb, day, weekday, daypart, hour, unit, quantity, choice } = word;
  const role: Role | undefined = word.role === "can" ? "polite" : word.role;
  if (kind)
    return {
      kind,
      plural,
      narrow: narrow || Boolean(word.standsFor),
      measure: quantity === "speed" ? "speed" : undefined,
    };
  if (verb) return RESULTS[verb] && { test: RESULTS[verb], requests: true };
  if ((word.timeUnitMs ?? day ?? weekday ?? daypart ?? hour) !== undefined) return word;
  if (unit && unit !== "level") return word.value === undefined ? { unit, leading: word.leading } : undefined;
  if (quantity)
    return quantity === "value" || word.direction || word.level ? undefined : { measure: quantity as Measure };
  if (choice === "color" || choice === "source") return { measure: choice as Measure };
  if (choice ?? word.option) return { measure: choice === "fan_mode" ? "speed" : "mode" };
  if (word.marks === "delay" && (role === "link" || role === "vague_time")) return { ...word, role: "link" };
  // One character may as well be a piece of a noun.
  if (role === "trigger" || role === "ensure") return key.length > 1 ? { elsewhere: true } : undefined;
  if (role === "all" || role === "everything") return { role, quantifier: "all" };
  if (role === "too") return { continues: true };
  return role && SHARED.split(" ").includes(role) ? { ...word, role } : undefined;
}
