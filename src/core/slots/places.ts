import { placesNamed } from "../text/matching.ts";
import { hasRole } from "../text/senses.ts";
import { type Token, tag, textOf } from "../text/tagger.ts";
import type { Turn } from "../turn.ts";
import type { Slot } from "./slot.ts";

/** One or more rooms or floors of this home, in the speaker's words: "the den, the hall and upstairs". */
export const placesSlot: Slot<readonly string[]> = {
  maxAtoms: 24,
  read(words, turn) {
    const phrases: Token[][] = [[]];
    for (const token of tag(words, turn)) {
      const last = phrases.at(-1) as Token[];
      const parts = hasRole(token, "and", "pause") && !token.place;
      if (parts || (token.place && last.at(-1)?.place)) phrases.push(parts ? [] : [token]);
      else if (last.length > 0 || token.place || !hasRole(token, "article")) last.push(token);
    }
    const places = phrases.filter((phrase) => phrase.length > 0).map(textOf);
    return places.length > 0 && places.every((place) => isPlace(place, turn)) ? places : undefined;
  },
};

export function isFloor(words: string, turn: Turn): boolean {
  const { floors } = turn.home.catalog.contents;
  return placesNamed(words, turn).some(({ name }) => floors.some((floor) => floor.name === name));
}

/** The "room" of "Emma's Room" is no name for it. */
function isPlace(words: string, turn: Turn): boolean {
  const names = (token: Token): boolean => token.place === true || !token.word || hasRole(token, "noun");
  return placesNamed(words, turn).length > 0 && tag(words, turn).some(names);
}
