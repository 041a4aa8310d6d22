import { type Candidate, switchesOn, type Target } from "../candidate.ts";
import type { Entity } from "../home.ts";
import { type Reply, say } from "../reply.ts";
import { inAreas, matching, partlyNamed, placesNamed, withGroupsOpened } from "../text/matching.ts";
import type { Turn } from "../turn.ts";
import { notFound } from "./selection.ts";

/** The devices that are left once a target's exceptions are taken out, or why they cannot be. */
export function withoutExcepted(
  { target, wish }: Candidate,
  entities: readonly Entity[],
  turn: Turn,
): readonly Entity[] | Reply {
  const { except = [] } = target;
  // A robot that is started goes everywhere, the room that was to be spared included.
  const rooms = except.flatMap(({ place }) => place ?? []);
  const roams = entities.some(({ domain }) => domain === "vacuum" || domain === "lawn_mower");
  if (roams && switchesOn(wish) && rooms.length > 0) return say(turn, "unplaced_words", { words: rooms.join(", ") });
  return entities.length > 1 ? without(except, entities, turn) : entities;
}

/** An exception that names nothing real stops the command, since ignoring it would widen the target. */
function without(exceptions: readonly Target[], entities: readonly Entity[], turn: Turn): readonly Entity[] | Reply {
  const spared = new Set<Entity>();
  for (const exception of exceptions) {
    const { name, place, said } = exception;
    const rooms = name && !place && !exception.kind ? placesNamed(name, turn).flatMap(({ areaIds }) => areaIds) : [];
    const found = [
      ...matching(exception, turn),
      ...inAreas(rooms, turn),
      ...(place || exception.kind ? [] : partlyNamed(name ?? "", turn)),
    ];
    if (found.length === 0 && (name ?? exception.kind ?? !place))
      return notFound(said ?? place ?? name ?? "", turn).reply;
    for (const entity of withGroupsOpened(found, turn)) spared.add(entity);
  }
  return entities.filter((entity) => !spared.has(entity));
}
