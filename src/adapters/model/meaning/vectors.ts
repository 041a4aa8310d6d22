/** Directions, a byte a dimension: a thousand examples take less than a megabyte. */
export type Vector = Int8Array;

export function dot(one: ArrayLike<number>, other: ArrayLike<number>): number {
  let sum = 0;
  for (let at = 0; at < one.length; at++) sum += (one[at] as number) * (other[at] as number);
  return sum;
}

export function toVector(values: ArrayLike<number>): Vector {
  const vector = new Int8Array(values.length);
  let largest = Number.MIN_VALUE;
  for (let at = 0; at < values.length; at++) largest = Math.max(largest, Math.abs(values[at] as number));
  for (let at = 0; at < values.length; at++) vector[at] = Math.round((127 * (values[at] as number)) / largest);
  return vector;
}

export function lengthOf(vector: Vector): number {
  return Math.sqrt(dot(vector, vector)) || 1;
}

export function cosine(one: Vector, other: Vector): number {
  return dot(one, other) / (lengthOf(one) * lengthOf(other));
}

/** What all of a language's sentences have in common. Without it, "Korean" is not the main thing that two of them share. */
export function centreOf(vectors: readonly Vector[]): Float32Array {
  const centre = new Float32Array(vectors[0]?.length ?? 0);
  for (const vector of vectors) {
    const scale = lengthOf(vector) * vectors.length;
    for (let at = 0; at < centre.length; at++) centre[at] = (centre[at] as number) + (vector[at] as number) / scale;
  }
  return centre;
}

export function centred(vector: Vector, centre: Float32Array): Vector {
  const length = lengthOf(vector);
  return toVector(centre.map((value, at) => (vector[at] as number) / length - value));
}
