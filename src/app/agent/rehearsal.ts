import type { Effect } from "../../core/domain.ts";
import type { Home } from "../../core/home.ts";
import type { Plan } from "../../core/plan/plan.ts";

/** By entity id, what a conversation's dry runs would have changed. */
export type Rehearsed = Readonly<Record<string, Effect>>;

export function withPlan(rehearsed: Rehearsed | undefined, { steps }: Plan): Rehearsed {
  const next = { ...rehearsed };
  for (const { command, effect } of steps) {
    const before = next[command.entityId];
    const attributes = { ...before?.attributes, ...effect.attributes };
    next[command.entityId] = { state: effect.state ?? before?.state, attributes };
  }
  return next;
}

/** The home as it would be, so that "a bit darker" starts from the brightness that was only rehearsed. */
export function asRehearsed(home: Home, rehearsed: Rehearsed): Home {
  return {
    catalog: home.catalog,
    stateOf(entityId) {
      const [real, effect] = [home.stateOf(entityId), rehearsed[entityId]];
      if (!effect || real.state === "unavailable") return real;
      return { ...real, state: effect.state ?? real.state, attributes: { ...real.attributes, ...effect.attributes } };
    },
  };
}
