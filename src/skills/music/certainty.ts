import { holdsPart } from "../../core/slots/phrases.ts";
import { isOfHousehold } from "../../core/text/household.ts";
import { atomsOf, normalise } from "../../core/text/normalise.ts";
import type { Turn } from "../../core/turn.ts";
import { type MusicFrame, targetsIn } from "./slots.ts";

/**
 * How surely some words ask for music, in a language whose verbs for it also serve a ball or a plate of lentils.
 * Such a language lists the small words of everyday talk as `music_everyday`.
 */
export function certaintyOf(query: string, frame: MusicFrame, turn: Turn): "sure" | "unsure" | "none" {
  const { phrasebook, grammar } = turn.language;
  const { sort, app, mood, ambience, genre, stranger, credited, named } = frame.slots;
  if (named && !/^\p{Lu}/u.test(query)) return "none";
  if (!phrasebook.part("music_everyday") || frame.agreed || (sort ?? app ?? mood ?? ambience ?? genre)) return "sure";
  const words = normalise(query, grammar);
  const sentence = atomsOf(normalise(turn.text, grammar));
  const marks = ["music_genre", "music_sort", "music_service", "music_mark"];
  if (marks.some((part) => phrasebook.findAll(part, sentence).length > 0)) return "sure";
  // A room tells little after a verb that puts anything there: "pon flores en el salón".
  const isPut = (stranger ?? credited) !== undefined;
  if (targetsIn(frame).some(({ name, kind }) => !isPut || (name ?? kind))) return "sure";
  if (/^\p{Lu}/u.test(query) && !isOfHousehold(words, turn)) return "sure";

  const holdsName = /\p{Lu}/u.test(query) && !isOfHousehold(words.replace(/.* /, ""), turn);
  if (words.includes(",")) return "none";
  if (holdsPart("music_everyday", words, turn)) return holdsName ? "unsure" : "none";
  // Small letters say that it is no name only where the sentence has capitals.
  return holdsName || !/\p{Lu}/u.test(turn.text) ? "sure" : "unsure";
}
