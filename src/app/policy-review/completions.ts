import type { Catalog } from "../../core/home.ts";
import { HINTS, LEVELS } from "../../core/policy/policy.ts";
import { ACTION_NAMES, domains } from "../../domains/index.ts";

/** By a rule's key, the values that it may have in this home. `detail` is a name to know an id by. */
export type Completions = Readonly<Record<string, readonly { readonly label: string; readonly detail?: string }[]>>;

export function completionsIn(catalog: Catalog): Completions {
  const { entities, areas } = catalog.contents;
  const plain = (labels: Iterable<string>): Completions[string] => [...new Set(labels)].map((label) => ({ label }));
  const named = (things: readonly { id: string; name: string }[]): Completions[string] =>
    things.map(({ id, name }) => ({ label: id, detail: name }));
  const movable = entities.filter(({ domain }) => domains.has(domain));
  return {
    name: [],
    decision: plain(LEVELS),
    entity: named(movable),
    area: named(areas),
    domain: plain(movable.map(({ domain }) => domain)),
    device_class: plain([...movable.flatMap(({ deviceClass }) => deviceClass ?? []), "none"]),
    name_suggests: plain(HINTS),
    action: plain(ACTION_NAMES),
    user: plain(["none"]),
    satellite: named(catalog.ofDomain("assist_satellite")),
    time: [],
    range: [],
  };
}
