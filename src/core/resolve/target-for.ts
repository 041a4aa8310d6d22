import type { Entity, Home } from "../home.ts";

/** The words that name an entity which a skill has chosen. The registry finds it again, as it would a spoken name. */
export function targetFor({ name, areaId }: Entity, { catalog }: Home): { name: string; place?: string } {
  return { name, place: catalog.area(areaId)?.name };
}
