import type { Target, Wish } from "../../core/candidate.ts";
import { declareSkill, type Handled } from "../../core/skill.ts";
import type { Turn } from "../../core/turn.ts";
import { group, share, ungroup } from "./grouping.ts";
import { play, selectSource } from "./play.ts";
import { canDo, isHere, isIn, narrowed, playersFor } from "./players.ts";
import { type MusicFrame, slots } from "./slots.ts";
import { isTitle, namesSomeDevice } from "./titles.ts";

/** The registry chooses the player, as it does for "pause". */
function forPlayers(
  wish: Wish,
  { slots: { players = [{}] }, when }: MusicFrame,
  kind: Target["kind"] = "media",
): Handled {
  const aimed = (target: Target): Target => (target.name || target.kind ? target : { ...target, kind });
  return { candidates: players.map((target) => ({ target: aimed(target), wish })), timing: when };
}

/** "Put Netflix on": the words are a source only if some player has it. */
function source(frame: MusicFrame, turn: Turn): Handled {
  const { app, source: words = app, players: [target, another] = [] } = frame.slots;
  if (
    words === undefined ||
    another ||
    !isTitle(words, turn) ||
    (!target?.name && !target?.kind && namesSomeDevice(words, turn))
  )
    return undefined;
  // "The TV" is the one in the room, though only another has the source.
  const isAtHand = target?.kind === "tv" && !target.name && !target.place;
  const players = narrowed(playersFor(target, turn), (player) => isAtHand && isHere(player, turn));
  return selectSource(words, players, frame, turn);
}

/** A player that cannot seek goes back by its own button. */
function playAgain(frame: MusicFrame, turn: Turn): Handled {
  const playing = playersFor(undefined, turn).filter((player) => isIn("playing", player, turn));
  const meant = narrowed(playing, (player) => isHere(player, turn));
  if (meant.length === 0) return undefined;
  const seeks = meant.every((player) => canDo("seek", player, turn));
  return forPlayers(seeks ? { type: "perform", task: "seek", values: {} } : { type: "previous" }, frame);
}

/** Music and TV. */
export const music = declareSkill({
  id: "music",
  slots,
  does: {
    play,
    source,
    share: (frame, turn) => share(frame, turn),
    move: (frame, turn) => share(frame, turn, true),
    group,
    ungroup,
    channel(frame) {
      const { channel } = frame.slots;
      return forPlayers({ type: "perform", task: "channel", values: { channel: String(channel) } }, frame, "tv");
    },
    seek(frame, turn) {
      const { length, direction, again } = frame.slots;
      if (again) return playAgain(frame, turn);
      return forPlayers({ type: "perform", task: "seek", values: { length, direction } }, frame);
    },
    sleep: (frame) => forPlayers({ type: "pause" }, { ...frame, when: { delayMs: frame.slots.length } }),
  },
});
