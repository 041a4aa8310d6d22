import type { Target } from "../../core/candidate.ts";
import { type Field, fieldsOf } from "../../core/fields.ts";
import type { Entity } from "../../core/home.ts";
import type { Json, JsonObject } from "../../core/json.ts";
import { targetFor } from "../../core/resolve/target-for.ts";
import { isPart, type Slot } from "../../core/slots/slot.ts";
import { labelOf } from "../../core/text/name-index.ts";
import { type Atom, atomsOf, atomTexts, normalise } from "../../core/text/normalise.ts";
import { hasRole } from "../../core/text/senses.ts";
import { type Token, tag } from "../../core/text/tagger.ts";
import type { Turn } from "../../core/turn.ts";
import { fieldValue, isSame, takesText } from "./field-values.ts";

/** A script, and what was said for its fields. */
export interface Call {
  readonly script: Target;
  readonly given: JsonObject;
}

/** In atoms. */
const LONGEST_VALUE = 8;

/** A sentence that names one script with fields, and in which every other word is a value or is small. */
export const callSlot: Slot<Call> = {
  maxAtoms: 48,
  occurs: (sentence, turn) =>
    turn.home.catalog
      .ofDomain("script")
      .some(({ fields, name, aliases }) => fields && [name, ...aliases].some((each) => mayHold(sentence, each, turn))),
  read(words, turn) {
    const calls = turn.home.catalog.ofDomain("script").flatMap((script) => {
      const names = script.fields ? [script.name, ...script.aliases] : [];
      const given = names
        .filter((name) => mayHold(words, name, turn))
        .map((name) => new Reading(words, script, turn).as(name))
        .find(Boolean);
      return given ? { script: targetFor(script, turn.home), given } : [];
    });
    return calls.length === 1 ? calls[0] : undefined;
  },
};

/** Every sentence comes here, so most must be turned away cheaply: a call has the first or the last word of the name. */
function mayHold(words: string, name: string, turn: Turn): boolean {
  const atoms = atomTexts(normalise(name, turn.language.grammar));
  return [atoms[0], atoms.at(-1)].some((atom) => atom && words.includes(atom.slice(0, 3)));
}

/** The answer to a question about one field: "two", "two portions". */
export function answerFor(field: Field, words: string, script: Entity, turn: Turn): JsonObject | undefined {
  return takesText(field)
    ? { [field.key]: fieldValue(words, field, turn) }
    : new Reading(words, script, turn).answering(field);
}

interface Stretch {
  readonly start: number;
  readonly end: number;
}

/** One sentence held against one script. Each atom is taken at most once. */
class Reading {
  readonly #words: string;
  readonly #atoms: readonly Atom[];
  readonly #script: Entity;
  readonly #turn: Turn;
  readonly #taken = new Set<number>();
  readonly #given: Record<string, Json> = {};

  constructor(words: string, script: Entity, turn: Turn) {
    this.#words = words;
    this.#atoms = atomsOf(words);
    this.#script = script;
    this.#turn = turn;
  }

  /** An option may stand for all of a name but its verb: "water the roses" for Water Garden Zone. */
  as(name: string): JsonObject | undefined {
    const wanted = atomTexts(normalise(name, this.#turn.language.grammar)).filter(
      (atom) => !hasRole(tag(atom, this.#turn)[0], "article", "link"),
    );
    const found = wanted.map((atom) => this.#takeAtom(atom));
    const { postpositions } = this.#turn.language.grammar;
    if (!found.at(postpositions ? -1 : 0) && !found[0]) return undefined;
    const fields = fieldsOf(this.#script);
    const isWhole = found.every(Boolean);
    if (isWhole && this.#takeText(fields)) return this.#given;
    this.#takeValues(fields);
    const hasOption = fields.some(({ type, key }) => type === "select" && key in this.#given);
    return (isWhole || hasOption) && this.#restIsSmall(fields) ? this.#given : undefined;
  }

  answering(field: Field): JsonObject | undefined {
    const fields = fieldsOf(this.#script);
    this.#takeValues([field]);
    this.#takeValues(fields.filter(({ key }) => key !== field.key));
    return field.key in this.#given && this.#restIsSmall(fields) ? this.#given : undefined;
  }

  #takeAtom(wanted: string): boolean {
    const at = this.#atoms.findIndex(
      ({ text }, index) => !this.#taken.has(index) && labelOf([text]) === labelOf([wanted]),
    );
    if (at >= 0) this.#taken.add(at);
    return at >= 0;
  }

  /** Where a script's one field is text, all that follows its name is that text. */
  #takeText([field, another]: readonly Field[]): boolean {
    const last = this.#atoms[Math.max(...this.#taken)];
    if (!field || another || !takesText(field) || !last) return false;
    const after = atomsOf(this.#words.slice(last.to));
    const start = after.find(({ text }) => text !== "," && !isPart("script_before_text", text, this.#turn));
    if (!start) return false;
    for (let at = Math.max(...this.#taken); at < this.#atoms.length; at++) this.#taken.add(at);
    this.#given[field.key] = fieldValue(this.#words.slice(last.to + start.from), field, this.#turn) ?? "";
    return this.#restIsSmall([]);
  }

  /** A value beside its field's name first. Any other is taken only where one field alone could have it. */
  #takeValues(fields: readonly Field[]): void {
    const open = (): Field[] => fields.filter((field) => !takesText(field) && !(field.key in this.#given));
    for (const field of open()) {
      const label = this.#stretches().find((each) => this.#namesField(each, field));
      const beside = ({ start, end }: Stretch): boolean =>
        !!label && (end === label.start || end === label.end || [0, 1].includes(start - label.end));
      const value = this.#stretches().find((each) => beside(each) && this.#valueIn(each, field) !== undefined);
      if (value) this.#give(field, this.#valueIn(value, field) as Json, value);
      else if (label && field.type === "boolean") this.#give(field, true, label);
    }
    for (const stretch of this.#stretches()) {
      const fitting = open().filter((field) => this.#isFree(stretch) && this.#valueIn(stretch, field) !== undefined);
      const [field, another] = fitting.length > 1 ? fitting.filter(({ required }) => required) : fitting;
      if (field && !another) this.#give(field, this.#valueIn(stretch, field) as Json, stretch);
    }
  }

  #restIsSmall(fields: readonly Field[]): boolean {
    for (const stretch of this.#stretches()) {
      const isLabel = fields.some((field) => this.#namesField(stretch, field));
      if (isLabel || isPart("script_small", this.#textOf(stretch), this.#turn)) this.#take(stretch);
    }
    // "At seven" is when to run it, unless a field takes a time.
    const mayBeAt = fields.some(({ type, key, unit }) => (type === "time" || unit) && key in this.#given);
    const isSmall = (token: Token): boolean =>
      hasRole(token, "article", "link", "to", "by", "and", "pause", "polite", "filler", "set") ||
      token.word?.kind === "script" ||
      token.word?.unit !== undefined ||
      (mayBeAt && hasRole(token, "at"));
    const rest = this.#atoms.reduce(
      (text, { from, to }, at) =>
        this.#taken.has(at) ? text.slice(0, from) + " ".repeat(to - from) + text.slice(to) : text,
      this.#words,
    );
    return tag(normalise(rest, this.#turn.language.grammar), this.#turn).every(isSmall);
  }

  /** Those that are not taken, the longest first. */
  #stretches(): Stretch[] {
    const all = this.#atoms.flatMap((_, start) =>
      this.#atoms.slice(start, start + LONGEST_VALUE).map((_, more) => ({ start, end: start + more + 1 })),
    );
    return all
      .filter((each) => this.#isFree(each))
      .sort((one, other) => other.end - other.start - (one.end - one.start));
  }

  #isFree({ start, end }: Stretch): boolean {
    return ![...this.#taken].some((at) => at >= start && at < end);
  }

  #textOf({ start, end }: Stretch): string {
    return this.#words.slice(this.#atoms[start]?.from, this.#atoms[end - 1]?.to);
  }

  #namesField(stretch: Stretch, { label, key, unit }: Field): boolean {
    return [label, key, unit].some((name) => name && isSame(this.#textOf(stretch), name, this.#turn));
  }

  #valueIn(stretch: Stretch, field: Field): Json | undefined {
    return fieldValue(this.#textOf(stretch), field, this.#turn);
  }

  #give(field: Field, value: Json, stretch: Stretch): void {
    this.#given[field.key] = value;
    this.#take(stretch);
  }

  #take({ start, end }: Stretch): void {
    for (let at = start; at < end; at++) this.#taken.add(at);
  }
}
