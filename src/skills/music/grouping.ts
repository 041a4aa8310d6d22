import type { Target, Wish } from "../../core/candidate.ts";
import type { Entity } from "../../core/home.ts";
import { say } from "../../core/reply.ts";
import { spokenName } from "../../core/replying/deeds.ts";
import { targetFor } from "../../core/resolve/target-for.ts";
import { type Answer, type Handled, refused } from "../../core/skill.ts";
import type { Turn } from "../../core/turn.ts";
import { asked, noPlayer, whichPlayer } from "./choosing.ts";
import { canDo, EVERYWHERE, isHere, isIn, isTv, likeliest, narrowed, oneInEachRoom, playersFor } from "./players.ts";
import { type MusicFrame, targetsIn } from "./slots.ts";

declare module "../../core/reply.ts" {
  interface ReplyDetails {
    nothing_to_share: Nothing;
    nobody_to_join: { name: string };
  }
}

const UNJOIN: Wish = { type: "perform", task: "unjoin", values: {} };

/** "Play this in the den too": the others join what is playing. With `moves`, it then leaves the player that had it. */
export function share(frame: MusicFrame, turn: Turn, moves = false): Handled {
  const [from] = frame.slots.from ?? [];
  const targets = targetsIn(frame);
  const others = groupable(targets, turn);
  if (!Array.isArray(others)) return others;
  const leaders = narrowed(
    playersFor(from, turn).filter((player) => isIn("playing", player, turn)),
    (player) => targets.some(({ all }) => all) || !others.includes(player),
    (player) => !isTv(player, turn),
    (player) => isHere(player, turn),
  );
  const [leader, another] = leaders;
  if (!leader) return refused(say(turn, "nothing_to_share"));
  return another ? whichPlayer(leaders, frame, turn, "from") : joined(leader, others, moves, frame, turn);
}

/** "Group the kitchen and the den": the one that is playing leads, else the speaker's, else the first that was said. */
export function group(frame: MusicFrame, turn: Turn): Handled {
  const { players: named = [], from = [] } = frame.slots;
  const targets = [...from, ...named];
  const players = groupable(targets, turn);
  if (!Array.isArray(players)) return players;
  if (players.length < 2) return share(frame, turn);
  const [leader] = narrowed(
    players,
    (player) => isIn("playing", player, turn),
    (player) => isHere(player, turn),
  );
  return leader && joined(leader, players, false, frame, turn);
}

export function ungroup(frame: MusicFrame, turn: Turn): Handled {
  const players = groupable(frame.slots.players ?? [EVERYWHERE], turn);
  return Array.isArray(players)
    ? { candidates: players.map((player) => asked(UNJOIN, player, turn)), timing: frame.when }
    : players;
}

function groupable(targets: readonly Target[], turn: Turn): Entity[] | Answer {
  const players: Entity[] = [];
  for (const target of targets) {
    const there = playersFor(target, turn);
    if (there.length === 0) return noPlayer(target, turn);
    const able = oneInEachRoom(
      there.filter((player) => canDo("join", player, turn)),
      turn,
    );
    if (able.length === 0) return cannotGroup(likeliest(there, turn), turn);
    players.push(...able.filter((player) => !players.includes(player)));
  }
  return players;
}

function joined(leader: Entity, players: readonly Entity[], moves: boolean, { when }: MusicFrame, turn: Turn): Handled {
  if (!canDo("join", leader, turn)) return cannotGroup([leader], turn);
  const others = players.filter((player) => player !== leader).map((player) => targetFor(player, turn.home));
  if (others.length === 0) return refused(say(turn, "nobody_to_join", { name: spokenName(leader, turn.language) }));
  const join: Wish = { type: "perform", task: "join", values: { players: others } };
  return { candidates: (moves ? [join, UNJOIN] : [join]).map((wish) => asked(wish, leader, turn)), timing: when };
}

function cannotGroup(players: readonly Entity[], turn: Turn): Answer {
  return refused(say(turn, "cannot_group", { names: players.map((player) => spokenName(player, turn.language)) }));
}
