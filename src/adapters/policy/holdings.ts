import * as z from "zod/mini";
import type { Entity, Member } from "../../core/home.ts";

/** What a home file says of an entity's reach, beside the `entity_id` attribute of a group or a scene. */
export const holdingsShape = {
  /** The switch behind an entity that is shown as something else. */
  source: z.nullish(z.string()),
};

interface Listed extends z.infer<z.ZodMiniObject<typeof holdingsShape>> {
  readonly entity_id: string;
  readonly attributes?: Readonly<Record<string, unknown>> | null;
}

/** Gives `describe` what each entity holds, whether or not that is exposed. */
export function withHoldings<Item extends Listed>(
  items: readonly Item[],
  describe: (item: Item) => Entity,
): (item: Item) => Entity {
  const all = new Map(items.map((item) => [item.entity_id, item]));
  const heldBy = (id: string): string[] => {
    const ids = all.get(id)?.attributes?.entity_id;
    return Array.isArray(ids) ? ids.map(String) : [];
  };
  const memberOf = (id: string): Member => {
    const item = all.get(id);
    const { name, deviceClass } = item ? describe(item) : ({} as Partial<Entity>);
    return { id, name, deviceClass };
  };
  return (item) => {
    // A set visits what is added to it meanwhile, and visits a cycle once.
    const reached = new Set(heldBy(item.entity_id));
    for (const id of reached) for (const inner of heldBy(id)) reached.add(inner);
    const leaves = [...reached].filter((id) => heldBy(id).length === 0);
    return reached.size === 0 ? describe(item) : { ...describe(item), members: leaves.map(memberOf) };
  };
}
