import * as z from "zod/mini";
import type { Home } from "../../core/home.ts";
import type { Span } from "../../core/states/lookups.ts";
import type { LookupHandlers } from "../ports.ts";
import { readHistory } from "./history.ts";
import type { Link, ReadingService } from "./link.ts";
import { type Recorder, readExtremes, readTransitions, readUsage } from "./summaries.ts";
import type { Users } from "./users.ts";

/** For all the messages of one lookup in the recorder. */
const RECORDER_MS = 25_000;

/** Of a search for music. */
const MAX_FOUND = 20;

const maybe = <Value>(schema: z.ZodMiniType<Value>) =>
  z.optional(
    z.pipe(
      z.nullable(schema),
      z.transform((value) => value ?? undefined),
    ),
  );
const text = maybe(z.string());
const number = maybe(z.number());

const list = z.object({
  items: z.array(
    z.object({ summary: z.string(), status: z.catch(z.enum(["needs_action", "completed"]), "needs_action") }),
  ),
});
const calendar = z.object({
  events: z.array(
    z.object({ summary: z.string(), start: z.string(), end: z.string(), location: text, description: text }),
  ),
});
const weather = z.object({
  forecast: z.array(
    z.object({
      datetime: z.string(),
      condition: text,
      temperature: number,
      templow: number,
      precipitation: number,
      precipitation_probability: number,
      wind_speed: number,
    }),
  ),
});
const search = z.object({
  result: z.array(
    z.object({
      title: z.string(),
      media_content_id: z.string(),
      media_content_type: text,
      can_play: maybe(z.boolean()),
    }),
  ),
});
const serviceResult = z.object({ response: z.record(z.string(), z.unknown()) });

/** By a weather entity's feature bit, the most useful first. */
const FORECAST_TYPES = [
  [1, "daily"],
  [4, "twice_daily"],
  [2, "hourly"],
] as const;

/** What questions about the home look up. Only exposed entities are read. */
export function homeLookups(link: Pick<Link, "send" | "read">, home: Home, users: Users): LookupHandlers {
  const read = async (name: ReadingService, entityId: string, data: object): Promise<unknown> => {
    if (!home.catalog.entity(entityId)) throw new Error(`${entityId} is not exposed`);
    return serviceResult.parse(await link.read(name, entityId, data)).response[entityId];
  };
  const recorder = (): Recorder => ({ link, signal: AbortSignal.timeout(RECORDER_MS) });
  const ofEach = async <Answer>(
    { entityIds, start, end }: Span & { readonly entityIds: readonly string[] },
    readOne: (from: Recorder, entityId: string, span: Span) => Promise<Answer | undefined>,
  ): Promise<Record<string, Answer>> => {
    const from = recorder();
    const answers: Record<string, Answer> = {};
    for (const id of entityIds) {
      const entity = home.catalog.entity(id);
      const answer = entity && !entity.backend ? await readOne(from, id, { start, end }) : undefined;
      if (answer !== undefined) answers[id] = answer;
    }
    return answers;
  };
  return {
    list: async ({ entityId }) =>
      list.parse(await read("todo.get_items", entityId, { status: ["needs_action", "completed"] })).items,
    calendar: async ({ entityId, start, end }) => {
      const span = { start_date_time: new Date(start).toISOString(), end_date_time: new Date(end).toISOString() };
      return calendar.parse(await read("calendar.get_events", entityId, span)).events;
    },
    media: async ({ entityId, words, sort }) => {
      const asked = { search_query: words, media_filter_classes: sort && [sort] };
      const { result } = search.parse(await read("media_player.search_media", entityId, asked));
      return result
        .filter(({ can_play }) => can_play !== false)
        .slice(0, MAX_FOUND)
        .map((found) => ({
          title: found.title,
          id: found.media_content_id,
          type: found.media_content_type ?? "music",
        }));
    },
    forecast: async ({ entityId, hourly }) => {
      const features = Number(home.stateOf(entityId).attributes.supported_features);
      const type = FORECAST_TYPES.find(([bit, type]) => features & bit && (!hourly || type === "hourly"))?.[1];
      return type ? weather.parse(await read("weather.get_forecasts", entityId, { type })).forecast : [];
    },
    history: (query) => readHistory({ ...recorder(), home, users }, query),
    extremes: (query) => ofEach(query, readExtremes),
    usage: (query) => ofEach(query, readUsage),
    transitions: (query) => ofEach(query, readTransitions),
  };
}
