import type { Example } from "./examples.ts";
import { dot, type Vector } from "./vectors.ts";

const NEIGHBOURS = 48;
const RIDGE = 0.5;
const SWEEPS = 40;

export interface Placed extends Example {
  readonly vector: Vector;
  readonly length: number;
}

export interface Neighbour extends Placed {
  readonly likeness: number;
}

export function nearestTo(vector: Vector, examples: readonly Placed[], count = NEIGHBOURS): Neighbour[] {
  const length = Math.sqrt(dot(vector, vector)) || 1;
  const likeness = Float32Array.from(examples, (each) => dot(vector, each.vector) / (length * each.length));
  const least = likeness.toSorted().at(-count) ?? -1;
  return examples
    .flatMap((example, at) =>
      (likeness[at] as number) >= least ? { ...example, likeness: likeness[at] as number } : [],
    )
    .sort((one, other) => other.likeness - one.likeness)
    .slice(0, count);
}

/**
 * Each meaning's share of a sentence, by kernel ridge regression on its neighbours. "Too hot" and "too cold" are close
 * to each other, so the nearest example alone is often the opposite; the regression weighs what tells them apart.
 */
export function votesOf(neighbours: readonly Neighbour[]): Map<string, number> {
  const kernel = (likeness: number): number => Math.max(0, likeness) ** 2;
  const rows = neighbours.map((one) =>
    Float32Array.from(neighbours, (other) => kernel(dot(one.vector, other.vector) / (one.length * other.length))),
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
