/** How a language sounds, and what recognisers make of it. All its words are normalised. */
export interface Hearing {
  /** A word in the sounds of `writing/sounds.ts`. */
  pronounce(word: string): string;
  /** Whether its dictionary has the word, so that somebody may really have said it. */
  isWord(word: string): boolean;
  /** How much of a stretch may have been misheard, from 0 to 1. */
  readonly tolerance: number;
  /** The words that requests are most often made of. */
  readonly common: readonly string[];
  /** Its other verbs, kinds of device, quantities and colours. */
  readonly rare: readonly string[];
  /** Whether it is a room or thing that a home may lack. It is then not found, and never taken for something else. */
  isThing(word: string): boolean;
  /** Finds what a recogniser adds: the tail of a wake word at the start, or what it hears in silence. */
  readonly noise?: RegExp;
}
