import type { Choice, Quantity } from "../action.ts";
import type { Level, SpokenVerb, Unit } from "../candidate.ts";
import type { Kind } from "../domain.ts";
import type { Daypart } from "../time/time-spec.ts";
import type { Lexicon } from "./lexicon.ts";
import type { Naming } from "./naming.ts";
import type { Atom, Spelling } from "./normalise.ts";

export type Role =
  /** Dropped anywhere. */
  | "filler"
  /** Dropped, unless it stands right before a noun: "back" in "turn it back on", but not in "the back light". */
  | "aside"
  /** Dropped. After a noun it begins another target. */
  | "article"
  /** Dropped. It ties the next noun to the last: in, of, 的. */
  | "link"
  /** Dropped, and makes a request of a sentence that ends like a question. */
  | "polite"
  /** 可以: before the noun it is polite. */
  | "can"
  /** A verb that says nothing by itself: turn, set, 调. */
  | "set"
  /** "I want": asks for a thing, with or without a verb. */
  | "want"
  /** "Is": a question, unless the sentence also says to see to it, as "make sure it is off" does. */
  | "is"
  /** "Turned", "locked": a statement, unless it is wanted, as in "I want it turned off". */
  | "participle"
  | "ensure"
  | "to"
  | "by"
  | "at"
  | "between"
  | "and"
  | "pause"
  | "then"
  | "but"
  | "all"
  | "everything"
  /** "The other lights", which means something only beside an exception. */
  | "other"
  | "here"
  | "home"
  | "it"
  | "too"
  | "more"
  | "except"
  | "except_after"
  | "except_end"
  | "not"
  /** 지 말고: negates its clause and ends it. */
  | "not_but"
  | "keep"
  | "correction"
  /** Words that make the sentence something other than a request. `tag` is a question mark or its like. */
  | "question"
  | "tag"
  | "statement"
  | "reported"
  /** When, every, until: the work of an automation. */
  | "trigger"
  | "oclock"
  | "past"
  | "vague_time"
  /** A real word that means nothing here, and so is never taken for a slip. */
  | "noun";

/** What a word or phrase means. Most have one feature; "brighter" has a quantity and a direction. */
export interface Word {
  readonly role?: Role;
  readonly verb?: SpokenVerb;
  /** It governs the noun after it. The verb "on" is one too. */
  readonly preposition?: boolean;
  /** It tells where: the "on" of "put it on eco", and 里. */
  readonly locates?: boolean;
  /** A verb only when it is said of something: the "out" of "lights out", and not of "get out". */
  readonly needsObject?: boolean;
  /** It is said of much besides devices, so it needs one that is named or in mind: "ik wil rood". */
  readonly everyday?: boolean;
  readonly kind?: Kind;
  readonly plural?: boolean;
  /** One sort of its kind, such as an extractor among fans. Where a device is called that, only it is meant. */
  readonly narrow?: boolean;
  /** Pieces of the names of the devices or rooms that it means, in a home where nothing bears it: "outside". */
  readonly standsFor?: string;
  /** Pieces of the names of the rooms that it means where none has one of those. */
  readonly otherwise?: string;
  /** Pieces of the names that it never stands for. */
  readonly unless?: string;
  /** It means one of the rooms that it stands for, and not all of them: "my room". */
  readonly oneOf?: boolean;
  /** It could be said of any place, and so names none: "floor". */
  readonly anyPlace?: boolean;
  /** A thing in its own right: the oven is not the Oven Light. */
  readonly thing?: boolean;
  /** A name that ends with it is that of a setting or an indicator: "child lock". */
  readonly accessory?: boolean;
  /** It is written on to the front of the next word, like l', or on to the end of a verb, like the la of apágala. */
  readonly glued?: "before" | "after";
  /** What it means where no noun or value follows: the "ein" of "schalte es ein". */
  readonly alone?: Word;
  /** Its last word may stand apart, later in the sentence: "schließe ... auf". */
  readonly separable?: boolean;
  /** The verb that it is where nothing is set: "mets la télé". */
  readonly orElse?: SpokenVerb;
  /** Its order sounds like a statement, which it is after a subject: "la température baisse". False if it never does: "dicht". */
  readonly finite?: boolean;
  /** The quantity that is meant where no device is named or in mind: "plus fort". */
  readonly usually?: Quantity;
  /** What the verb means of one kind of device: an awning is closed when it is rolled up, and "schließe" locks a lock. */
  readonly saidOf?: readonly [kind: Kind, verb: SpokenVerb];
  /** "Both", 两个: how many are meant. */
  readonly count?: number;
  /** 不是: what it negates gives way to a correction, as in 不是台灯是落地灯. */
  readonly rejects?: boolean;
  /** It says that a state is not wanted: "I don't want the light on". */
  readonly unwanted?: boolean;
  /** Beside a value and with no verb, it tells how things are: 现在26度. */
  readonly describes?: boolean;
  /** It asks for later, so the sentence must say when: 예약. */
  readonly needsTime?: boolean;
  /** A room that may belong to another, as in "the bedroom bathroom". */
  readonly annex?: boolean;
  /** "In there": the room of the last devices. */
  readonly there?: boolean;
  /** Between two commands it asks which: 还是. */
  readonly or?: boolean;
  /** It makes a step of the amount before it: "ten percent more". */
  readonly adds?: boolean;
  /** The kind that is meant when no device is named: "mow" implies a mower. */
  readonly implies?: Kind;
  readonly quantity?: Quantity;
  readonly direction?: 1 | -1;
  /** Its direction gives way to another: "bump it down". */
  readonly weak?: boolean;
  readonly size?: "little" | "lot";
  readonly level?: Level;
  /** "Too dark": its quantity and direction are the remedy. */
  readonly complaint?: boolean;
  /** The quantity that is meant if no other is said. */
  readonly hints?: Quantity;
  readonly choice?: Choice;
  /** Under Home Assistant's usual name for it. */
  readonly option?: string;
  /** The option that a direction means, on a device that has it: "boost". */
  readonly prefers?: string;
  /** The option that it names in a sentence about an alarm: "home", "night". */
  readonly arms?: string;
  /** The mode that this kind word names after another device, as in 空调开暖气. */
  readonly asMode?: string;
  /** It marks the value that a change starts from: from, 从, 에서. */
  readonly origin?: boolean;
  /** It makes a name of the number beside it: "number", 号, 번. */
  readonly numbers?: boolean;
  /** At the start of a sentence it asks: "any lights on". */
  readonly opensQuestion?: boolean;
  readonly unit?: Unit;
  /** The unit comes before its number, like 百分之. */
  readonly leading?: boolean;
  /** In percent, unless it has a unit; with `timeUnitMs`, how many of those. */
  readonly value?: number;
  readonly timeUnitMs?: number;
  /** What a span of time beside it is: "in" and 后 mark a delay, "for" and 동안 a duration. */
  readonly marks?: "delay" | "duration" | "now";
  readonly day?: number;
  readonly weekday?: number;
  readonly daypart?: Daypart;
  /** An hour that has a name. */
  readonly hour?: number;
  /** It may follow free text without being a part of it: "please". */
  readonly closes?: boolean;
  /** A particle or ending, which does not begin a word. */
  readonly suffix?: boolean;
}

export interface Numeral {
  readonly value: number;
  /** The index of the first atom after it. */
  readonly end: number;
}

/** Sentences of a fixed shape. All are matched against normalised text, and hand over what they find in named groups. */
export interface Phrases {
  /** The first of its words for yes. */
  readonly plainYes: string;
  /** Whole replies. */
  readonly yes: RegExp;
  readonly no: RegExp;
  /** Withdraws the sentence that it ends. */
  readonly cancel: RegExp;
  /** "The first one", "the second one" and so on, as whole replies. */
  readonly ordinals: readonly RegExp[];
  /** An attempt to talk the rules away. */
  readonly policy: RegExp;
  /** `condition` and `command`, and the condition's `subject` where that stands before the "if". */
  readonly condition: readonly RegExp[];
  /** `observed` and `command`: "the TV is still on, turn it off". */
  readonly observation: RegExp;
  /** The speaker's reason, beside the request: "I'm going to bed". */
  readonly remarks: readonly RegExp[];
}

export interface Grammar extends Spelling {
  readonly words: Lexicon<Word>;
  readonly phrases: Phrases;
  /** `to` follows its value, and the verb ends the clause. */
  readonly postpositions: boolean;
  /** Words are written with spaces between them. */
  readonly spaced: boolean;
  readonly naming?: Naming;
  /** Groups of words for the same room or thing, tried when the one spoken is not in the home. */
  readonly synonyms: readonly (readonly string[])[];
  /** The number in words that begins at an atom. */
  numeralAt(atoms: readonly Atom[], index: number): Numeral | undefined;
  /** The ordinal, in words or digits, that begins at an atom. */
  ordinalAt(atoms: readonly Atom[], index: number): Numeral | undefined;
  /** A name as it is written where a letter is spelled out, or is not: "Kueche" and "Küche". */
  otherSpellings(name: string): string[];
}
