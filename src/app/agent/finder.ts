import type { LookupHandlers, Warrant } from "../../adapters/ports.ts";
import type { Speaker } from "../../core/memory.ts";
import type { Found, Need } from "../../core/needs.ts";
import type { CoreRun } from "../run-core.ts";

type Asker = { readonly speaker: Speaker; readonly warrant?: Warrant };

/** Answers the core's lookups. A turn that is decided again reuses the earlier answers, so the model is asked once. */
export function finder(handlers: LookupHandlers, asker: Asker, earlier?: CoreRun): (need: Need) => Promise<Found> {
  const known = [...(earlier?.lookups ?? [])];
  return async (need) => {
    const index = known.findIndex((lookup) => JSON.stringify(lookup.need) === JSON.stringify(need));
    const [reused] = index < 0 ? [] : known.splice(index, 1);
    if (reused) return reused.found;
    const handler = handlers[need.name] as ((query: unknown, asker: Asker) => Promise<unknown>) | undefined;
    if (!handler) return { ok: false, error: "off" };
    try {
      return { ok: true, value: await handler(need.query, asker) };
    } catch (error) {
      return { ok: false, error: error instanceof Error ? error.message : String(error) };
    }
  };
}
