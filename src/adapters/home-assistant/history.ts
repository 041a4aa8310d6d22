import * as z from "zod/mini";
import { type Change, type HomeLookups, MAX_CHANGES } from "../../core/answering/lookups.ts";
import type { Home } from "../../core/home.ts";
import type { Link } from "./link.ts";
import type { Users } from "./users.ts";

const text = z.nullish(z.string());
const logbookEntry = z.object({
  when: z.number(),
  entity_id: text,
  state: text,
  context_user_id: text,
  context_event_type: text,
  context_name: text,
});
const recorded = z.record(z.string(), z.array(z.object({ s: z.string(), lu: z.number() })));

/** The logbook knows who or what caused a change, and leaves out sensors, which come from the recorder's history. */
export async function readHistory(
  { link, home, users }: { link: Pick<Link, "send">; home: Home; users: Users },
  { start, end, entityIds }: HomeLookups["history"]["query"],
): Promise<Change[]> {
  const { catalog } = home;
  const entities = entityIds?.flatMap((id) => catalog.entity(id) ?? []) ?? catalog.contents.entities;
  const own = entities.filter(({ backend }) => !backend);
  const sensors = entityIds ? own.filter(({ domain }) => domain === "sensor").map(({ id }) => id) : [];
  const others = own.filter(({ domain }) => domain !== "sensor").map(({ id }) => id);
  const span = { start_time: new Date(start).toISOString(), end_time: new Date(end).toISOString() };
  const changes: Change[] = [];

  // An empty list of ids would mean every entity, exposed or not.
  if (others.length > 0) {
    const entries = z.array(logbookEntry).parse(await link.send("logbook/get_events", { ...span, entity_ids: others }));
    const names = await users.names();
    for (const entry of entries) {
      const { entity_id: entityId, state, when } = entry;
      if (!entityId || !state || !catalog.entity(entityId)) continue;
      changes.push({ entityId, state, at: Math.round(when * 1000), cause: causeOf(entry, names) });
    }
  }
  if (sensors.length > 0) {
    const query = { ...span, entity_ids: sensors, minimal_response: true, no_attributes: true };
    const history = recorded.parse(
      await link.send("history/history_during_period", { ...query, include_start_time_state: false }),
    );
    for (const [entityId, states] of Object.entries(history)) {
      for (const { s, lu } of states) changes.push({ entityId, state: s, at: Math.round(lu * 1000) });
    }
  }
  return changes.sort((one, other) => one.at - other.at).slice(-MAX_CHANGES);
}

function causeOf(entry: z.infer<typeof logbookEntry>, users: ReadonlyMap<string, string | null>): Change["cause"] {
  const { context_event_type: event, context_name: name, context_user_id: userId } = entry;
  if (name && event === "automation_triggered") return { type: "automation", name };
  if (name && event === "script_started") return { type: "script", name };
  const user = users.get(userId ?? "");
  if (user) return { type: "user", name: user };
  return name ? { type: "other", name } : undefined;
}
