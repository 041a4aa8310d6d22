import type { Candidate, Target, Wish } from "../../core/candidate.ts";
import type { Entity } from "../../core/home.ts";
import { say } from "../../core/reply.ts";
import { spokenName } from "../../core/replying/deeds.ts";
import { MAX_OPTIONS } from "../../core/resolve/selection.ts";
import { targetFor } from "../../core/resolve/target-for.ts";
import { type Answer, askFor, refused } from "../../core/skill.ts";
import { placesNamed } from "../../core/text/matching.ts";
import { asSpoken } from "../../core/text/normalise.ts";
import type { Turn } from "../../core/turn.ts";
import type { MusicFrame } from "./slots.ts";

export function asked(wish: Wish, player: Entity, turn: Turn): Candidate {
  return { target: targetFor(player, turn.home), wish };
}

/** The answer comes back in `slot`. */
export function whichPlayer(players: readonly Entity[], frame: MusicFrame, turn: Turn, slot = "players"): Answer {
  const options = players.map((player) => {
    const area = turn.home.catalog.area(player.areaId);
    return { name: spokenName(player, turn.language), place: area && spokenName(area, turn.language) };
  });
  return askFor(
    slot,
    frame,
    options.length > MAX_OPTIONS ? say(turn, "which_room") : say(turn, "which", { options }),
    turn,
  );
}

/** Why a target, or the home, has no player at all. */
export function noPlayer(target: Target | undefined, turn: Turn): Answer {
  const [place] = target?.place ? placesNamed(target.place, turn) : [];
  const unknown = target?.place && !place ? target.place : target?.kind ? undefined : target?.name;
  if (unknown) return refused(say(turn, "not_found", { name: asSpoken(turn.text, unknown, turn.language.grammar) }));
  return refused(say(turn, "none_there", { kind: target?.kind ?? "media", place: place?.name }));
}
