import type { Call } from "../home.ts";
import type { Json } from "../json.ts";

/** `text` is the words that were said, and `value` what the template makes of them. */
export type Slots = Readonly<Record<string, { readonly value: Json; readonly text: Json }>>;

/** An exact match of one of Home Assistant's sentence templates. Trusted for nothing. */
export interface Match {
  readonly intent: string;
  readonly slots: Slots;
  /** The key of its response template. */
  readonly response: string | null;
  readonly custom_intent: boolean;
  /** The household wrote the sentence, be it for an intent of their own or a built-in one. */
  readonly custom_sentence: boolean;
  /** The domain of the entity that the `name` slot matched. */
  readonly domain: string | null;
  /** What Home Assistant would act on. Bridle resolves devices itself. */
  readonly targets: readonly string[];
  /** The response template, filled in as if the intent had succeeded. */
  readonly speech: string;
  /** Absent for a handler that the household did not configure, and with a bridge that cannot read it. */
  readonly handler?: Handler;
}

/** What an intent's configured actions do with these slots. */
export interface Handler {
  /** `speech`: it has no action. `messages`: it only shows, speaks or writes down words. */
  readonly reach: "speech" | "messages" | "any";
  readonly does: readonly Call[];
  /** The sentences that it hands to a conversation agent. */
  readonly says: readonly string[];
}

export interface Recognition {
  readonly match?: Match;
  /** The language's sentences for a refusal, by Home Assistant's keys. Empty for a language that it lacks. */
  readonly errors: Readonly<Record<string, string>>;
  /** How many of Home Assistant's own timers are running or paused. */
  readonly timers?: number;
}

export interface RecogniserLookups {
  /** With `customOnly`, any match but that of a household's sentence may be left out. */
  recognise: {
    query: { readonly text: string; readonly language: string; readonly customOnly: boolean };
    answer: Recognition;
  };
}
