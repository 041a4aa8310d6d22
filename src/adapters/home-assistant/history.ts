import * as z from "zod/mini";
import type { Home } from "../../core/home.ts";
import { type Change, type HomeLookups, MAX_CHANGES, type Span } from "../../core/states/lookups.ts";
import type { Recorder } from "./summaries.ts";
import type { Users } from "./users.ts";
import { inWindows, timesOf } from "./windows.ts";

/** Nothing is recorded after now, but Home Assistant's clock may be a little ahead of this one. */
const AHEAD_MS = 600_000;

const text = z.nullish(z.string());
const logbookEntry = z.object({
  when: z.number(),
  entity_id: text,
  state: text,
  context_user_id: text,
  context_event_type: text,
  context_name: text,
});
const logbook = z.array(logbookEntry);
const recorded = z.record(z.string(), z.array(z.object({ s: z.string(), lu: z.number() })));

/** The logbook knows who or what caused a change, and leaves out sensors, which come from the recorder's history. */
export async function readHistory(
  { home, users, ...recorder }: Recorder & { home: Home; users: Users },
  { start, end, entityIds, earliest }: HomeLookups["history"]["query"],
): Promise<Change[]> {
  const { catalog } = home;
  const entities = entityIds?.flatMap((id) => catalog.entity(id) ?? []) ?? catalog.contents.entities;
  const own = entities.filter(({ backend }) => !backend);
  const sensors = entityIds ? own.filter(({ domain }) => domain === "sensor").map(({ id }) => id) : [];
  const others = own.filter(({ domain }) => domain !== "sensor").map(({ id }) => id);
  if (sensors.length + others.length === 0) return [];
  const names = others.length > 0 ? await users.names() : new Map();
  const read = async (window: Span): Promise<Change[]> => [
    ...(await readLogbook(recorder, others, window, names)).filter(({ entityId }) => catalog.entity(entityId)),
    ...(await readStates(recorder, sensors, window)),
  ];
  let changes: Change[] = [];
  for await (const rows of inWindows(
    { start, end: Math.min(end, Date.now() + AHEAD_MS) },
    earliest ? "start" : "end",
    read,
  )) {
    changes = changes.concat(rows);
    if (changes.length >= MAX_CHANGES) break;
  }
  changes.sort((one, other) => one.at - other.at);
  return earliest ? changes.slice(0, MAX_CHANGES) : changes.slice(-MAX_CHANGES);
}

async function readLogbook(
  { link, signal }: Recorder,
  entityIds: readonly string[],
  span: Span,
  names: ReadonlyMap<string, string | null>,
): Promise<Change[]> {
  // An empty list of ids would mean every entity, exposed or not.
  if (entityIds.length === 0) return [];
  const entries = await link.send("logbook/get_events", { ...timesOf(span), entity_ids: entityIds }, signal);
  return logbook.parse(entries).flatMap((entry) => {
    const { entity_id: entityId, state, when } = entry;
    return entityId && state ? { entityId, state, at: Math.floor(when * 1000), cause: causeOf(entry, names) } : [];
  });
}

export async function readStates(
  { link, signal }: Recorder,
  entityIds: readonly string[],
  span: Span,
): Promise<Change[]> {
  if (entityIds.length === 0) return [];
  const query = { entity_ids: entityIds, minimal_response: true, no_attributes: true, include_start_time_state: false };
  const history = recorded.parse(
    await link.send("history/history_during_period", { ...timesOf(span), ...query }, signal),
  );
  return Object.entries(history).flatMap(([entityId, states]) =>
    states.map(({ s, lu }) => ({ entityId, state: s, at: Math.floor(lu * 1000) })),
  );
}

function causeOf(entry: z.infer<typeof logbookEntry>, users: ReadonlyMap<string, string | null>): Change["cause"] {
  const { context_event_type: event, context_name: name, context_user_id: userId } = entry;
  if (name && event === "automation_triggered") return { type: "automation", name };
  if (name && event === "script_started") return { type: "script", name };
  const user = users.get(userId ?? "");
  if (user) return { type: "user", name: user };
  return name ? { type: "other", name } : undefined;
}
