import type { Hearing } from "../core/read/by-sound/hearing.ts";
import type { Word } from "../core/text/grammar.ts";
import { type Entries, expand } from "../core/text/lexicon.ts";
import { normalise } from "../core/text/normalise.ts";
import { linesOf } from "../core/text/pattern.ts";
import { type Replacement, replacing } from "./replacements.ts";

/** The section `hearing`. A language with none of it is read as it is spelt. */
export interface HearingData {
  readonly tolerance?: number;
  readonly spelling?: readonly Replacement[];
  /** Words with their sounds, where running speech has others than the dictionary or the rules. */
  readonly pronounced?: Readonly<Record<string, string>>;
  readonly common?: string;
  readonly things?: string;
  readonly wake_words?: string;
  readonly silence?: string;
  /** Added by the build: a line for each word, sorted, with its sounds after a space. */
  readonly dictionary?: string;
}

const USUAL_TOLERANCE = 0.3;
/** The dictionary is kept in ASCII, which takes half the memory. */
const SIGNS: Readonly<Record<string, string>> = { S: "ʃ", Z: "ʒ", T: "θ", D: "ð", N: "ŋ", E: "ə", A: "æ" };
const MAX_RECENT = 1000;

/** `inLatin` spells a word of another script in Latin letters. Nothing is worked out until a sentence is misheard. */
export function hearingBy(
  data: HearingData = {},
  words: Entries<Word>,
  inLatin: (word: string) => string = (word) => word,
): Hearing {
  const respell = replacing(data.spelling, true);
  const phrasesOf = (block = ""): string[] =>
    linesOf(block)
      .flatMap(expand)
      .filter(Boolean)
      .map((it) => normalise(it));
  const listed = (word: string): string | undefined => lookUp(word, data.dictionary ?? "");
  const isMeant = ({ verb, kind, quantity, direction, choice, complaint }: Word): boolean =>
    !complaint && (verb ?? kind ?? quantity ?? direction ?? choice) !== undefined;
  const [wakeWords, silence] = [data.wake_words, data.silence].map((block) =>
    phrasesOf(block)
      .sort((one, other) => other.length - one.length)
      .join("|"),
  );
  const things = new Set(phrasesOf(data.things));
  const noise = [wakeWords && `^(?:${wakeWords}) `, silence && `(?:^| )(?:${silence})$`].filter(Boolean).join("|");
  const pronounced = new Map(Object.entries(data.pronounced ?? {}));
  const recent = new Map<string, string>();
  return {
    pronounce(word) {
      const sounds =
        recent.get(word) ??
        pronounced.get(word) ??
        listed(word)?.replace(/[A-Z]/g, (sign) => SIGNS[sign] as string) ??
        respell(inLatin(word)).replace(/[cq]/g, "k");
      if (recent.size >= MAX_RECENT) recent.clear();
      recent.set(word, sounds);
      return sounds;
    },
    isWord: (word) => data.dictionary === undefined || listed(word) !== undefined,
    tolerance: data.tolerance ?? USUAL_TOLERANCE,
    common: phrasesOf(data.common),
    rare: words.flatMap(([word, pattern]) => (isMeant(word) ? expand(pattern) : [])).filter((it) => /^\S+$/.test(it)),
    isThing: (word) => things.has(word) || (word.endsWith("s") && things.has(word.slice(0, -1))),
    noise: noise ? new RegExp(noise, "g") : undefined,
  };
}

function lookUp(word: string, dictionary: string): string | undefined {
  let [low, high] = [0, dictionary.length];
  while (low < high) {
    const start = dictionary.lastIndexOf("\n", ((low + high) >> 1) - 1) + 1;
    const [space, end] = [dictionary.indexOf(" ", start), dictionary.indexOf("\n", start)];
    const entry = dictionary.slice(start, space);
    if (entry === word) return dictionary.slice(space + 1, end);
    if (entry < word) low = end + 1;
    else high = start;
  }
  return undefined;
}
