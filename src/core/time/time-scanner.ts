import type { Language } from "../language.ts";
import { type Atom, atomsOf, isDigits, keyPart } from "../text/normalise.ts";
import type { Pattern } from "../text/pattern.ts";
import { DAY_MS } from "./calendar.ts";
import { couldBegin } from "./openings.ts";
import { type Fact, joinedRange, specOf } from "./time-facts.ts";
import { hasMoment } from "./time-spec.ts";

/** How far a pattern has come in the sentence's key, and what it has learnt on the way. */
interface Step {
  readonly at: number;
  readonly facts: readonly Fact[];
}

/** Words that say something of a time, by their places in the normalised text. */
export interface Stretch {
  readonly from: number;
  readonly to: number;
  readonly facts: readonly Fact[];
}

const LENGTHS: Readonly<Record<string, (ms: number) => Fact[]>> = {
  delay: (ms) => [["delayMs", ms]],
  duration: (ms) => [["durationMs", ms]],
  fade: (ms) => [["fadeMs", ms]],
  before: (ms) => [["offsetMs", -ms]],
  after: (ms) => [["offsetMs", ms]],
  ago: (ms) => [ms % DAY_MS === 0 ? ["day", -ms / DAY_MS] : ["delayMs", ms], ["back", true]],
};

const within = (value: number, low: number, high: number): boolean =>
  Number.isInteger(value) && value >= low && value <= high;

const NUMBERS: Readonly<Record<string, (value: number, written: string) => Fact[] | false>> = {
  count: (value, written) => value > 0 && !written.includes(":") && [["count", value]],
  smaller: (value) => within(value, 1, 59) && [["smaller", value]],
  minute: (value, written) => within(value, 0, 59) && !written.includes(":") && [["minute", value]],
  mm: (value, written) =>
    within(value, written.startsWith("0") ? 0 : 10, 59) && !written.includes(":") && [["minute", value]],
  minutes_to: (value, written) => within(value, 1, 30) && !written.includes(":") && [["minute", -value]],
  date: (value, written) => within(value, 1, 31) && !written.includes(":") && [["date", value]],
  month: (value, written) => within(value, 1, 12) && !written.includes(":") && [["month", value]],
  dial: (value, written) => within(value, 1, 12) && !written.includes(":") && onClock(value, undefined, ""),
  digital: (_, written) => written.includes(":") && writtenClock(written),
  hour: (value, written) =>
    /^\d{3,4}$|[.:]/.test(written) ? writtenClock(written) : onClock(value, undefined, written),
};

/** The slots that a language's `time.` parts may hold, beside constants. */
export const TIME_SLOTS = [
  ...Object.keys({ ...LENGTHS, ...NUMBERS }),
  "days",
  "several_days",
  "except",
  "from",
  "until",
];

/** "6:30", "6.30", "630". */
function writtenClock(written: string): Fact[] | false {
  const [, hour, minute] = /^(\d\d?)[.:]?([0-5]\d)$/.exec(written) ?? [];
  return hour !== undefined && onClock(Number(hour), Number(minute), written);
}

/** An hour that is written with a leading zero is of the 24-hour clock. */
function onClock(hour: number, minute: number | undefined, written: string): Fact[] | false {
  const eitherHalf = hour >= 1 && hour <= 12 && !written.startsWith("0");
  const minutes: Fact[] = minute === undefined ? [] : [["minute", minute]];
  return within(hour, 0, 24) && [["hour", hour], ["eitherHalf", eitherHalf], ...minutes];
}

/** Holds a language's `time.` parts against one normalised sentence. Spacing does not count. */
export class TimeScanner {
  readonly atoms: readonly Atom[];
  readonly #language: Language;
  readonly #key: string;
  /** Where each atom begins in the key, and then the key's end. */
  readonly #starts = [0];
  readonly #isNumber: boolean[] = [];
  readonly #known = new Map<string, readonly Step[]>();

  constructor(text: string, language: Language) {
    this.#language = language;
    this.atoms = atomsOf(text);
    let key = "";
    for (const atom of this.atoms) {
      key += keyPart(atom.text);
      this.#starts.push(key.length);
    }
    this.#key = key;
  }

  /** Each phrase of time that begins at an atom, the longest first. `alone`: the words can be nothing but a time. */
  phrasesAt(index: number, alone: boolean): Stretch[] {
    const start = this.#starts[index] as number;
    return [...(alone ? this.#part("alone", start) : []), ...this.#part("phrase", start)]
      .flatMap(({ at, facts }) => {
        const last = this.atoms[this.#starts.indexOf(at) - 1];
        return last && at > start && specOf(facts) ? { from: this.atoms[index]?.from ?? 0, to: last.to, facts } : [];
      })
      .sort((one, other) => other.to - one.to);
  }

  /** The atom after a number that begins here, so that the end of "twenty one" is never read as one o'clock. */
  after(index: number): number {
    return this.#language.grammar.numeralAt(this.atoms, index)?.end ?? index + 1;
  }

  #part(name: string, at: number): readonly Step[] {
    return this.#once(`part ${name} ${at}`, () => {
      const pattern = this.#language.phrasebook.part(`time.${name}`);
      const found: Step[] = [];
      if (pattern) this.#walk(pattern, { at, facts: [] }, found);
      return found;
    });
  }

  /** A slot that reaches itself without taking a word finds nothing there. */
  #once(id: string, find: () => readonly Step[]): readonly Step[] {
    if (!this.#known.has(id)) this.#known.set(id, []).set(id, find());
    return this.#known.get(id) as readonly Step[];
  }

  #walk(pattern: Pattern, step: Step, found: Step[]): void {
    const { at, facts } = step;
    if (typeof pattern === "string") {
      if (this.#key.startsWith(pattern, at)) found.push({ at: at + pattern.length, facts });
    } else if (!("slot" in pattern || this.#couldBegin(pattern, at))) {
      return;
    } else if ("any" in pattern) {
      for (const each of pattern.any) this.#walk(each, step, found);
    } else if ("all" in pattern) {
      let steps = [step];
      for (const each of pattern.all) {
        const next: Step[] = [];
        for (const from of steps) this.#walk(each, from, next);
        if (next.length === 0) return;
        steps = next;
      }
      found.push(...steps);
    } else if (pattern.value !== undefined) {
      found.push({ at, facts: [...facts, [pattern.slot, pattern.value]] });
    } else {
      for (const own of this.#once(`${pattern.slot} ${at}`, () => this.#slot(pattern.slot, at)))
        found.push({ at: own.at, facts: [...facts, ...own.facts] });
    }
  }

  #couldBegin(pattern: Exclude<Pattern, string>, at: number): boolean {
    if (this.#isNumber[at] === undefined) {
      const index = this.#starts.indexOf(at);
      const text = this.atoms[index]?.text;
      this.#isNumber[at] = !!text && (isDigits(text) || !!this.#language.grammar.numeralAt(this.atoms, index));
    }
    return couldBegin(pattern, this.#key, at, this.#isNumber[at], this.#partOf);
  }

  /** What a slot that is no number begins with. */
  readonly #partOf = (slot: string): Pattern | undefined => {
    if (NUMBERS[slot]) return undefined;
    const name = LENGTHS[slot] ? "length" : slot === "from" || slot === "until" ? "moment" : "listed_day";
    return this.#language.phrasebook.part(`time.${name}`) ?? { any: [] };
  };

  #slot(name: string, at: number): readonly Step[] {
    const [number, length] = [NUMBERS[name], LENGTHS[name]];
    if (number) return this.#number(at, number);
    if (length) return this.#lengths(at, Infinity).map(([end, ms]) => ({ at: end, facts: length(Math.round(ms)) }));
    if (name === "from" || name === "until") {
      return this.#moments(at, 3).flatMap(({ at: end, facts }) => {
        const spec = specOf(facts);
        const isBare = facts.some(([key]) => key === "bare") && facts.every(([key]) => key !== "daypart");
        return spec && (name === "until" || hasMoment(spec))
          ? {
              at: end,
              facts: [
                [name, spec],
                [isBare ? `bare_${name}` : "sure", true],
              ] as Fact[],
            }
          : [];
      });
    }
    return this.#days(at)
      .filter(([, days]) => name !== "several_days" || days.length > 1)
      .map(([end, days]) => ({ at: end, facts: [[name === "except" ? name : "days", days.join("")]] }));
  }

  #number(at: number, read: (typeof NUMBERS)[string]): Step[] {
    const index = this.#starts.indexOf(at);
    const written = this.atoms[index]?.text;
    if (written === undefined) return [];
    const spelled = this.#language.grammar.numeralAt(this.atoms, index);
    const numeral = spelled ?? (isDigits(written) ? { value: Number.parseFloat(written), end: index + 1 } : undefined);
    const facts = numeral && read(numeral.value, numeral.end === index + 1 ? written : "");
    return facts ? [{ at: this.#starts[numeral.end] as number, facts }] : [];
  }

  /** "Two hours and ten minutes": each unit is smaller than the one before. */
  #lengths(start: number, belowMs: number): [end: number, ms: number][] {
    return this.#part("length", start).flatMap(({ at, facts }) => {
      const sum = (name: string): number =>
        facts.reduce((all, [key, value]) => all + (key === name ? Number(value) : 0), 0);
      const [unitMs, ms] = [sum("unit"), sum("unit") * (sum("count") + sum("smaller") / 60)];
      if (!(ms > 0 && unitMs < belowMs)) return [];
      const rest = this.#joined(at).flatMap((from) => this.#lengths(from, unitMs));
      return [[at, ms], ...rest.map(([end, more]) => [end, ms + more])] as [number, number][];
    });
  }

  #joined(at: number): number[] {
    return [at, ...this.#part("and", at).map((step) => step.at)];
  }

  /** "Six", "Sunday at six", "tomorrow morning at six". */
  #moments(start: number, pieces: number): Step[] {
    return this.#part("moment", start).flatMap((first) => {
      const rest = pieces > 1 && first.at > start ? this.#moments(first.at, pieces - 1) : [];
      return [first, ...rest.map(({ at, facts }) => ({ at, facts: [...first.facts, ...facts] }))];
    });
  }

  /** "Monday, Wednesday and Friday", "Monday to Friday". */
  #days(start: number, depth = 0): [end: number, days: number[]][] {
    const daysIn = ({ facts }: Step): number[] =>
      facts.flatMap(([key, value]) => (key === "weekday" || key === "days" ? [...String(value)].map(Number) : []));
    const name = depth > 0 && this.#language.phrasebook.part("time.next_listed_day") ? "next_listed_day" : "listed_day";
    return this.#part(name, start).flatMap((first) => {
      const own = daysIn(first);
      const ranges = this.#part("through", first.at)
        .flatMap(({ at }) => this.#part("listed_day", at))
        .map((last): [number, number[]] => [last.at, joinedRange(own[0] ?? 0, daysIn(last).at(-1) ?? 0)]);
      return [[first.at, own] as [number, number[]], ...ranges].flatMap(([end, days]) => {
        const rest = depth < 6 ? this.#joined(end).flatMap((from) => this.#days(from, depth + 1)) : [];
        const unseen = rest.filter(([, more]) => !more.some((day) => days.includes(day)));
        return [[end, days], ...unseen.map(([to, more]) => [to, [...days, ...more]])] as [number, number[]][];
      });
    });
  }
}
