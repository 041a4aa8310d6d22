import type { Target, Wish } from "../candidate.ts";
import type { Entity } from "../home.ts";
import { type Reply, say } from "../reply.ts";
import { asSpoken } from "../text/normalise.ts";
import type { Turn } from "../turn.ts";
import { fitOf } from "./fit.ts";

/** The devices that a target means, a question about which, or why there are none. `by` is for the trace, and what is `unsure` is only offered. */
export type Selection =
  | { readonly entities: readonly Entity[]; readonly bulk: boolean; readonly by: string; readonly unsure?: boolean }
  | { readonly which: readonly Entity[] }
  | { readonly reply: Reply };

/** One candidate, with the rooms that it names already found. */
export interface Search {
  readonly target: Target;
  readonly wish: Wish;
  readonly turn: Turn;
  readonly areaIds: readonly string[] | undefined;
}

/** Beyond this many, Bridle asks for the room, and does not read each one's state to narrow them down. */
export const MAX_OPTIONS = 4;

export function selected(entities: readonly Entity[], by: string): Selection {
  return { entities, bulk: entities.length > 1, by };
}

export function notFound(name: string, turn: Turn): { readonly reply: Reply } {
  return { reply: say(turn, "not_found", { name: asSpoken(turn.text, name, turn.language.grammar) }) };
}

/** Those that come closest to doing what was asked. */
export function ablest(entities: readonly Entity[], { wish, turn }: Search): Entity[] {
  const distances = entities.map((entity) =>
    entity.domain === "group" ? 0 : (fitOf(wish, entity, turn)?.distance ?? Infinity),
  );
  const least = Math.min(...distances);
  return entities.filter((_, index) => distances[index] === least && least < Infinity);
}

export function isActive({ id }: Entity, turn: Turn): boolean {
  return ["playing", "paused", "buffering"].includes(turn.home.stateOf(id).state);
}
