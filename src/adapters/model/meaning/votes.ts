import type { Example } from "./examples.ts";
import { dot, lengthOf, type Vector } from "./vectors.ts";

const STRONGEST = 96;
const SHORTLIST = 120;
const NEIGHBOURS = 40;
const RIDGE = 0.5;
const SWEEPS = 20;

export interface Placed extends Example {
  readonly vector: Vector;
  readonly length: number;
}

export interface Neighbour extends Placed {
  readonly likeness: number;
}

export function nearestTo(vector: Vector, examples: readonly Placed[], count = NEIGHBOURS): Neighbour[] {
  const length = lengthOf(vector);
  return shortlist(vector, examples)
    .map((example) => ({ ...example, likeness: dot(vector, example.vector) / (length * example.length) }))
    .sort((one, other) => other.likeness - one.likeness)
    .slice(0, count);
}

/** A first sifting by the sentence's strongest dimensions, at a fraction of the cost. */
function shortlist(vector: Vector, examples: readonly Placed[]): readonly Placed[] {
  if (examples.length <= SHORTLIST) return examples;
  const strength = (at: number): number => Math.abs(vector[at] as number);
  const strongest = [...vector.keys()].sort((one, other) => strength(other) - strength(one)).slice(0, STRONGEST);
  const rough = Float32Array.from(examples, (example) => {
    let sum = 0;
    for (let index = 0; index < strongest.length; index++) {
      const at = strongest[index] as number;
      sum += (vector[at] as number) * (example.vector[at] as number);
    }
    return sum / example.length;
  });
  const least = rough.toSorted().at(-SHORTLIST) as number;
  return examples.filter((_, at) => (rough[at] as number) > least);
}

/**
 * Each meaning's share of a sentence, by kernel ridge regression on its neighbours. "Too hot" and "too cold" are close
 * to each other, so the nearest example alone is often the opposite; the regression weighs what tells them apart.
 */
export function votesOf(neighbours: readonly Neighbour[]): Map<string, number> {
  const kernel = (likeness: number): number => Math.max(0, likeness) ** 2;
  const rows: Float32Array[] = [];
  for (const [at, one] of neighbours.entries())
    rows.push(
      Float32Array.from(
        neighbours,
        (other, index) => rows[index]?.[at] ?? kernel(dot(one.vector, other.vector) / (one.length * other.length)),
      ),
    );
  const weights = new Float32Array(neighbours.length);
  // Gauss-Seidel.
  for (let sweep = 0; sweep < SWEEPS; sweep++)
    for (const [at, row] of rows.entries()) {
      const weight = weights[at] as number;
      const error = kernel(neighbours[at]?.likeness ?? 0) - dot(row, weights) - RIDGE * weight;
      weights[at] = weight + error / (1 + RIDGE);
    }
  const votes = new Map<string, number>();
  for (const [at, { meaning }] of neighbours.entries())
    votes.set(meaning, (votes.get(meaning) ?? 0) + (weights[at] as number));
  return votes;
}
