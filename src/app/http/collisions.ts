import { type Catalog, type Entity, fileUnder } from "../../core/home.ts";
import type { Lesson } from "../../core/memory.ts";
import { keyOf } from "../../core/text/normalise.ts";
import { domains } from "../../domains/index.ts";

export interface Collision {
  readonly name: string;
  readonly devices: readonly { readonly id: string; readonly name: string; readonly room?: string }[];
  /** Two of them share a room, or have none, so no way of saying it tells them apart. */
  readonly sameRoom: boolean;
}

/** Names and aliases that sound the same to Bridle, the worst first. A sensor does not collide with what can be moved. */
export function collisionsIn(catalog: Catalog, lessons: readonly Lesson[]): Collision[] {
  const bearers = new Map<string, { name: string; entity: Entity }[]>();
  const file = (name: string, entity: Entity | undefined): void => {
    if (entity) fileUnder(bearers, `${domains.has(entity.domain)} ${keyOf(name)}`, { name, entity });
  };
  for (const entity of catalog.contents.entities) {
    for (const name of [entity.name, ...entity.aliases]) file(name, entity);
  }
  for (const lesson of lessons) if (lesson.type === "alias") file(lesson.phrase, catalog.entity(lesson.entityId));

  const collisions = [...bearers.values()].flatMap((named) => {
    const entities = [...new Set(named.map(({ entity }) => entity))];
    if (entities.length < 2) return [];
    return {
      name: named[0]?.name ?? "",
      devices: entities.map(({ id, name, areaId }) => ({ id, name, room: catalog.area(areaId)?.name })),
      sameRoom: new Set(entities.map(({ areaId }) => areaId)).size < entities.length,
    };
  });
  return collisions.sort((one, other) => Number(other.sameRoom) - Number(one.sameRoom));
}
