import type { ChangeScope } from "./lookups.ts";
import type { RefusalWords } from "./refusal-words.ts";

/** A kind of answer that a question can call for. */
export interface AnswerKind {
  /** How a normalised question asks for it. What it matches is no part of the subject. */
  readonly cue: RegExp;
  /** What a sentence that gives such an answer holds, as it is written. */
  readonly shape?: RegExp;
  /** Words of the question that such an answer makes needless: "£9 an hour" need not say "cost". */
  readonly implies?: RegExp;
  /** The answer's own words are not the subject: "lasts 687 days" says nothing about a day. */
  readonly apart?: boolean;
  /** The answer usually goes on into the next sentences. */
  readonly runsOn?: boolean;
}

export interface Vocabulary {
  /** The first whose cue matches is taken. */
  readonly kinds: Readonly<Record<string, AnswerKind>>;
  /** A normalised sentence's words, without their particles. */
  split(sentence: string): string[];
  /** Says nothing of the subject. */
  isEmpty(word: string): boolean;
  /** An answer may well be worded without it. */
  isLoose(word: string): boolean;
  /** Words that can stand for each other, between commas. Those after a `>` answer the others, but not the reverse. */
  readonly synonyms: readonly string[];
  /** Finds names in a sentence as it is written, for a later "he" or "it". */
  readonly name: RegExp;
  /** Shows that a sentence, as it is written, goes on about something that was named before it. */
  readonly refersBack: RegExp;
  /** The opening words of a sentence that name what it is about. */
  readonly subject: RegExp;
  /** Stands between two facts in one sentence. */
  readonly nextFact: RegExp;
  /** Spells out what a sentence only implies. It is for matching, and is never read out. */
  restate?(sentence: string): string;
  readonly negation: RegExp;
  /** Joins two topics in a heading, which then does not say which of them a sentence is about. */
  readonly and: RegExp;
}

/** Tried on the normalised sentence, except for `nextStep`. What they match is no part of the subject. */
export interface Routing {
  /** Stands between two questions, in the sentence as it was given. */
  readonly nextStep: RegExp;
  readonly pronoun: RegExp;
  readonly summary: RegExp;
  /** Marks a question as the household's own, which is never sent to the web unasked. */
  readonly personal: RegExp;
  /** Marks a question as one about daily life at home: relatives, timers, appointments, how things stand now. */
  readonly everyday: RegExp;
  /** Marks a question as one for an encyclopedia, though it has a word of the home: "who invented the light bulb". */
  readonly worldly: RegExp;
  readonly documents: RegExp;
  readonly web: RegExp;
  /** Narrows a request for the web to Wikipedia. */
  readonly wikipedia: RegExp;
  readonly git: RegExp;
  readonly changes: Readonly<Record<ChangeScope, RegExp>>;
  readonly history: RegExp;
  readonly oldest: RegExp;
  readonly files: RegExp;
  readonly branch: RegExp;
  readonly commitCount: RegExp;
  /** Words that any question about commits or differences may hold. */
  readonly gitFiller: RegExp;
}

export interface ResearchWords {
  readonly refusals: RefusalWords;
  readonly routing: Routing;
  readonly vocabulary: Vocabulary;
  /** False for a language with no vocabulary of its own. */
  readonly readsSources: boolean;
}
