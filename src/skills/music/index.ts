import type { Target, Wish } from "../../core/candidate.ts";
import { declareSkill, type Handled } from "../../core/skill.ts";
import type { Turn } from "../../core/turn.ts";
import { group, share, ungroup } from "./grouping.ts";
import { play, selectSource } from "./play.ts";
import { playersFor } from "./players.ts";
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
  return selectSource(words, playersFor(target, turn), frame, turn);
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
    seek(frame) {
      const { length, direction } = frame.slots;
      return forPlayers({ type: "perform", task: "seek", values: { length, direction } }, frame);
    },
    sleep: (frame) => forPlayers({ type: "pause" }, { ...frame, when: { delayMs: frame.slots.length } }),
  },
});
