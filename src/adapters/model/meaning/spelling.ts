import { atomTexts, isSyllable, normalise } from "../../../core/text/normalise.ts";
import { toVector, type Vector } from "./vectors.ts";

const DIMENSIONS = 512;
const STEM_LETTERS = 4;

/** Stands in for an embedding model where there is none: sentences are alike if they share rare words. */
export function spellingVectors(examples: readonly string[]): (text: string) => Vector {
  const counts = new Map<number, number>();
  for (const key of examples.flatMap(keysOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return (text) => {
    const values = new Float32Array(DIMENSIONS);
    for (const key of keysOf(text)) {
      const weight = Math.log((examples.length + 1) / (counts.get(key) ?? 1));
      const at = (key >>> 1) % DIMENSIONS;
      values[at] = (values[at] as number) + (key & 1 ? weight : -weight);
    }
    return toVector(values);
  };
}

/** Words and their stems, or characters and their pairs. */
function keysOf(text: string): number[] {
  const atoms = atomTexts(normalise(text));
  const keys = atoms.flatMap((atom, at) => [
    atom,
    isSyllable(atom) ? atom + atoms[at + 1] : `${atom.slice(0, STEM_LETTERS)}-`,
  ]);
  return [...new Set(keys)].map(hashOf);
}

function hashOf(key: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < key.length; at++) hash = Math.imul(hash ^ key.charCodeAt(at), 0x01000193);
  return hash >>> 2;
}
