import { closest, distance } from "fastest-levenshtein";

/** The end of a sentence about a name that is not known. */
export function suggestion(name: string, known: readonly string[]): string {
  const near = known.length > 0 ? closest(name, [...known]) : undefined;
  if (near !== undefined && distance(name, near) <= 2) return ` Did you mean ${near}?`;
  return known.length > 0 && known.length <= 12 ? ` There are: ${known.join(", ")}.` : "";
}
