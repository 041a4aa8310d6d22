import type { Flow } from "../needs.ts";
import type { Source, Turn, Verdict } from "../turn.ts";
import type { Doubt, Reading } from "./frame.ts";

export interface Utterance {
  /** Normalised. */
  readonly text: string;
  /** The most telling reason why the readers so far found nothing. */
  readonly doubt?: Doubt;
}

/** A reader's result. It gives a verdict itself only where no skill is concerned, as with a yes to the gate's question. */
export type Heard = Reading | Doubt | Verdict;

export interface Reader {
  readonly source: Source;
  /** The likeliest first. They are taken one by one, so a lazy list costs only as much as is needed. */
  read(utterance: Utterance, turn: Turn): Flow<Iterable<Heard | undefined>>;
}

/** A reader that needs no lookup. */
export function direct(source: Source, read: (text: string, turn: Turn) => Iterable<Heard | undefined>): Reader {
  return {
    source,
    // biome-ignore lint/correctness/useYield: it is a Flow that has nothing to look up.
    *read({ text }, turn) {
      return read(text, turn);
    },
  };
}

/** A reader that looks something up, and has at most one result. */
export function asking(source: Source, read: (turn: Turn, utterance: Utterance) => Flow<Heard | undefined>): Reader {
  return {
    source,
    *read(utterance, turn) {
      return [yield* read(turn, utterance)];
    },
  };
}
