import type { Phrasing } from "../../answering/phrasing.ts";
import type { SpokenVerb, Unit } from "../../candidate.ts";
import type { Kind } from "../../domain.ts";
import type { Role, Word } from "../../text/grammar.ts";
import { type Entries, Lexicon } from "../../text/lexicon.ts";
import type { Aspect, Comparison, Form, Measure, Period, Question, Sky, Test, Topic } from "./question.ts";

/** The roles that words have in commands and keep in questions. */
const SHARED_ROLES = [
  "filler",
  "polite",
  "aside",
  "article",
  "link",
  "and",
  "pause",
  "here",
  "home",
  "it",
  "tag",
  "oclock",
  "noun",
] as const satisfies readonly Role[];

export type QuestionRole =
  | (typeof SHARED_ROLES)[number]
  | "or"
  | "than"
  | "not"
  | "there"
  | "outside"
  /** 有: before a noun it means "any". */
  | "exists"
  /** It makes a month, or a day of the month, of the number before it. */
  | "month"
  | "date"
  /** The question is for someone else: a how-to, a timer, a specification. */
  | "elsewhere";

/** What a word or phrase means in a question. */
export interface QuestionWord
  extends Pick<Word, "kind" | "plural" | "timeUnitMs" | "value" | "suffix" | "leading" | "preposition">,
    Pick<
      Question,
      "quantifier" | "setting" | "extreme" | "unit" | "tense" | "order" | "ending" | "becomes" | "continues"
    > {
  readonly role?: QuestionRole;
  /** It makes a question of its sentence, as every word with a `form` does. */
  readonly asks?: boolean;
  /** It asks only before the subject: "is the lamp on", but not "the lamp is on". */
  readonly opens?: boolean;
  /** It asks with nothing but a subject or a time beside it: "weather tomorrow". */
  readonly heads?: boolean;
  /** It makes a command of a sentence in which nothing else asks. */
  readonly requests?: boolean;
  /** A second kind in the same word: 门窗. */
  readonly alsoKind?: Kind;
  /** It makes one day of the days beside it: "in 3 days", 三天后. */
  readonly delays?: boolean;
  /** It marks the speaker's reason for asking. As a suffix, it also ends it. */
  readonly remarks?: boolean;
  readonly form?: Form;
  readonly topic?: Topic;
  readonly test?: Test;
  readonly measure?: Measure;
  readonly comparison?: Comparison;
  /** Which way it compares, if the sentence does: the 冷 of 卧室比书房冷. */
  readonly leans?: 1 | -1;
  readonly sky?: Sky;
  readonly period?: Period;
}

export interface QuestionWords {
  readonly words: Lexicon<QuestionWord>;
  /** Find the list of each sort by its normalised name. */
  readonly lists: Readonly<Record<"shopping" | "chores", RegExp>>;
  /** Finds a sensor that is out of doors by its normalised name, or its room's. */
  readonly outdoors: RegExp;
  /** Finds a sensor whose temperature is not its room's, by its normalised name. */
  readonly appliances: RegExp;
  readonly phrasing: Phrasing;
}

export const is = (...aspects: Aspect[]): Test => ({ aspects, is: true });
export const isNot = (...aspects: Aspect[]): Test => ({ aspects, is: false });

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
const UNITS: Partial<Record<Unit, string>> = { percent: "%", degrees: "°", "°C": "°C", "°F": "°F" };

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
  const { kind, plural, role, verb, day, weekday, daypart, hour, timeUnitMs, value, unit, quantity, choice } = word;
  if (kind) return { kind, plural, measure: quantity === "speed" ? "speed" : undefined };
  if (verb) return RESULTS[verb] && { test: RESULTS[verb], requests: true };
  if (timeUnitMs) return { timeUnitMs, value };
  if ((day ?? weekday ?? daypart ?? hour) !== undefined) return { period: { day, weekday, daypart, hour } };
  if (unit && UNITS[unit]) return value === undefined ? { unit: UNITS[unit], leading: word.leading } : undefined;
  if (quantity)
    return quantity === "value" || word.direction || word.level ? undefined : { measure: quantity as Measure };
  if (choice === "color" || choice === "source") return { measure: choice as Measure };
  if (choice ?? word.option) return { measure: choice === "fan_mode" ? "speed" : "mode" };
  if (word.marks === "delay" && (role === "link" || role === "vague_time")) return { role: "link", delays: true };
  if (role === "can") return { role: "polite" };
  // One character may as well be a piece of a noun.
  if (role === "trigger" || role === "ensure") return key.length > 1 ? { role: "elsewhere" } : undefined;
  if (role === "all" || role === "everything") return { quantifier: "all" };
  if (role === "too") return { continues: true };
  const shared = SHARED_ROLES.find((each) => each === role);
  return shared && { role: shared };
}
