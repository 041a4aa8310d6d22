import type { Meaning, MeaningLookups, Nearest } from "../../../core/read/meaning/lookups.ts";
import {
  type Example,
  exampleOf,
  examplesOf,
  isOfSkill,
  loadMeanings,
  type MeaningsData,
  NONE,
  wordsFor,
} from "./examples.ts";
import { spellingVectors } from "./spelling.ts";
import { centred, centreOf, lengthOf, type Vector } from "./vectors.ts";
import { nearestTo, type Placed, votesOf } from "./votes.ts";

const MAX_MEANINGS = 5;
const MIN_VOTES = 0.04;
const NEAR_EXAMPLES = 3;
/** A skill's example has no others to vote with it, so it must be nearly the same sentence. */
const SKILL_LIKENESS = 0.8;

type Query = MeaningLookups["nearest"]["query"];

/** One language's examples, by where they lie. */
export class Shelf {
  readonly examples: readonly Placed[];
  readonly centre: Float32Array;

  constructor(examples: readonly Example[], vectors: readonly Vector[], centre = centreOf(vectors)) {
    this.centre = centre;
    this.examples = examples.map((example, at) => this.place(example, vectors[at] as Vector));
  }

  place(example: Example, raw: Vector): Placed {
    const vector = centred(raw, this.centre);
    return { ...example, vector, length: lengthOf(vector) };
  }
}

/** `vectors` are those of the sentence and then of the home's own examples. */
export function nearestOn(
  { own, text }: Query,
  [raw, ...ofOwn]: readonly Vector[],
  [shelf, ...others]: readonly [Shelf, ...Shelf[]],
  data: MeaningsData,
): Omit<Nearest, "by"> {
  const { vector } = shelf.place({ said: text, meaning: NONE }, raw as Vector);
  const native = [...shelf.examples, ...own.map((each, at) => shelf.place(exampleOf(each), ofOwn[at] as Vector))];
  const voters = [...native, ...others.flatMap(({ examples }) => examples)].filter((example) => !isOfSkill(example));
  const votes = votesOf(nearestTo(vector, voters));
  const [ofSkill] = nearestTo(vector, native.filter(isOfSkill), 1);
  const meaningOf = ([id, share]: [string, number]): Meaning => {
    const alike = native.filter(({ meaning }) => meaning === id);
    const near = nearestTo(vector, alike, NEAR_EXAMPLES).map(({ said }) => said);
    return { id, ...wordsFor(id, data), votes: rounded(share), near };
  };
  return {
    meanings: [...votes]
      .filter(([id, share]) => id !== NONE && share >= MIN_VOTES)
      .sort((one, other) => other[1] - one[1])
      .slice(0, MAX_MEANINGS)
      .map(meaningOf),
    example: ofSkill && ofSkill.likeness >= SKILL_LIKENESS ? meaningOf([ofSkill.meaning, ofSkill.likeness]) : undefined,
    none: rounded(votes.get(NONE) ?? 0),
    wording: {
      place: data.wording?.place ?? "{}",
      here: data.wording?.here ?? "",
      rooms: data.wording?.rooms,
      wishes: data.wording?.wishes,
    },
  };
}

const bySpelling = new Map<string, { shelf: Shelf; data: MeaningsData; vectorOf(text: string): Vector }>();

/** For when no embedding model answers. It finds only sentences that are worded much like an example. */
export async function nearestBySpelling(query: Query): Promise<Nearest> {
  const known = bySpelling.get(query.language) ?? spelled(await loadMeanings(query.language));
  bySpelling.set(query.language, known);
  const vectors = [query.text, ...query.own.map(({ said }) => said)].map(known.vectorOf);
  return { by: "spelling", ...nearestOn(query, vectors, [known.shelf], known.data) };
}

export function forgetSpellings(language: string): void {
  bySpelling.delete(language);
}

function spelled(data: MeaningsData) {
  const examples = examplesOf(data);
  const texts = examples.map(({ said }) => said);
  const vectorOf = spellingVectors(texts);
  return { shelf: new Shelf(examples, texts.map(vectorOf), new Float32Array(vectorOf("").length)), data, vectorOf };
}

function rounded(share: number): number {
  return Math.round(share * 1000) / 1000;
}
