import type { Entity } from "../home.ts";
import { fresh } from "../memory.ts";
import type { Turn } from "../turn.ts";

export function inOneRoom(entities: readonly Entity[]): boolean {
  return entities.every(({ areaId }) => areaId === entities[0]?.areaId);
}

/** What "it" would mean now. */
export function inFocus({ dialogue: { focus }, now, home }: Turn): Entity[] {
  return fresh(focus, now)?.entityIds.flatMap((id) => home.catalog.entity(id) ?? []) ?? [];
}
