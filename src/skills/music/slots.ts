import type { Target } from "../../core/candidate.ts";
import type { Frame } from "../../core/read/frame.ts";
import type { SlotValues } from "../../core/skill.ts";
import { durationSlot } from "../../core/slots/clock-and-length.ts";
import { phraseSlot } from "../../core/slots/phrases.ts";
import { choiceSlot, constantSlot, numberSlot, textSlot } from "../../core/slots/slot.ts";
import { EVERYWHERE, floorSlot, playersSlot } from "./players.ts";
import { creditedSlot, genreSlot, playingTimeSlot, properSlot, strangerSlot, titleSlot } from "./titles.ts";

export const slots = {
  /** What to look for is in one of these seven. */
  title: titleSlot,
  genre: genreSlot,
  /** Said alone, these ask to be played: "white noise". */
  ambience: phraseSlot("music_ambience"),
  mood: phraseSlot("music_mood"),
  stranger: strangerSlot,
  proper: properSlot,
  credited: creditedSlot,
  /** One of Home Assistant's media classes. */
  sort: choiceSlot("music_sort"),
  players: playersSlot,
  floor: floorSlot,
  /** Words that were said of a speaker, and that name none. */
  unknown_player: textSlot({ maxWords: 3 }),
  /** The player that the music leaves. */
  from: playersSlot,
  app: choiceSlot("music_app"),
  source: textSlot({ maxWords: 4, plain: true }),
  channel: numberSlot,
  volume: numberSlot,
  when: playingTimeSlot,
  /** The verb asks for music only before a name with a capital: "draai De Dijk". */
  named: constantSlot(),
  shuffle: constantSlot(),
  /** Its verb also switches things on. */
  switching: constantSlot(),
  /** "Play it again" goes back only while something plays, and otherwise resumes. */
  again: constantSlot(),
  everywhere: constantSlot(),
  length: durationSlot,
  direction: constantSlot<1 | -1>(),
};

export type MusicFrame = Frame<SlotValues<typeof slots>>;

/** The players and rooms that a sentence names. */
export function targetsIn({ slots: { floor = [], players = floor, everywhere } }: MusicFrame): readonly Target[] {
  return everywhere ? [EVERYWHERE] : players;
}
