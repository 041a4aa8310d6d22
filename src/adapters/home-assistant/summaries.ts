import * as z from "zod/mini";
import type { Extremes, Sample, Span, Transition } from "../../core/states/lookups.ts";
import { readStates } from "./history.ts";
import type { Link } from "./link.ts";
import type { HomeAssistantError } from "./session.ts";
import { HOUR_MS, inWindows } from "./windows.ts";

/** Must equal MAX_TRANSITIONS in the bridge's history.py. */
const MAX_TRANSITIONS = 200;
/** Past this, statistics are read by the day. */
const MAX_HOURS = 2000;

const sample = z.object({ at: z.number(), state: z.string() });
const summarySchema = z.object({
  first: z.optional(sample),
  lowest: z.optional(sample),
  highest: z.optional(sample),
  transitions: z.optional(z.array(z.object({ from: z.optional(z.string()), to: z.string(), count: z.number() }))),
});
const value = z.nullish(z.number());
const statistics = z.record(
  z.string(),
  z.array(z.object({ start: z.number(), end: z.number(), min: value, max: value, state: value, change: value })),
);

type Summary = Partial<Extremes> & { readonly transitions?: readonly Transition[] };
type Period = z.infer<typeof statistics>[string][number];

export interface Recorder {
  readonly link: Pick<Link, "send">;
  readonly signal: AbortSignal;
}

/**
 * Long-term statistics outlast the recorder's rows, and spare reading most of them: rows are read only where there
 * are no statistics, and in the periods that hold the first, the lowest and the highest, to find the minute.
 */
export async function readExtremes(recorder: Recorder, entityId: string, span: Span): Promise<Extremes | undefined> {
  const periods = await periodsOf(recorder, entityId, span);
  const ranged = periods.filter(({ min, max }) => typeof min === "number" && typeof max === "number");
  const telling = [ranged[0], least(ranged, ({ min }) => Number(min)), least(ranged, ({ max }) => -Number(max))];
  const skipped = ranged.filter((period) => !telling.includes(period));
  const { first, lowest, highest } = await summarise(recorder, entityId, without(span, skipped));
  // A meter's statistics hold only what it read at the end of each period.
  const kept = periods.flatMap(({ start, end, min, max, state }) =>
    [min, max, state].flatMap((read, index) =>
      typeof read === "number" ? { at: index < 2 ? start : end, state: String(read) } : [],
    ),
  );
  // A row wins a tie, since it knows its time. A statistic may be off in its last digits after a change of unit.
  const best = (row: Sample | undefined, sign: 1 | -1): Sample | undefined => {
    const other = least(kept, ({ state }) => sign * Number(state));
    return row && (!other || sign * (Number(row.state) - Number(other.state)) < 1e-6) ? row : other;
  };
  const earliest = first && (!periods[0] || first.at < periods[0].end) ? first : kept[0];
  const [low, high] = [best(lowest, 1), best(highest, -1)];
  return earliest && low && high && { first: earliest, lowest: low, highest: high };
}

export async function readTransitions(
  recorder: Recorder,
  entityId: string,
  span: Span,
): Promise<readonly Transition[]> {
  const { transitions } = await summarise(recorder, entityId, [span]);
  if (!transitions) throw new Error(`${entityId} took too many different states to count`);
  return transitions;
}

/** What a meter went up by, across any resets. The statistics of every five minutes reach further into today. */
export async function readUsage(recorder: Recorder, entityId: string, span: Span): Promise<number | undefined> {
  const fine = span.end - span.start <= 24 * HOUR_MS ? await periodsOf(recorder, entityId, span, "5minute") : [];
  const periods = fine[0]?.start === span.start ? fine : await periodsOf(recorder, entityId, span);
  const changes = periods.flatMap(({ change }) => change ?? []);
  return changes.length > 0 ? changes.reduce((sum, change) => sum + change) : undefined;
}

/** The periods that lie wholly within the span. */
async function periodsOf(
  { link, signal }: Recorder,
  entityId: string,
  { start, end }: Span,
  period = end - start > MAX_HOURS * HOUR_MS ? "day" : "hour",
): Promise<Period[]> {
  const query = {
    start_time: new Date(start).toISOString(),
    end_time: new Date(end).toISOString(),
    statistic_ids: [entityId],
    period,
    types: ["min", "max", "state", "change"],
  };
  const found = statistics.parse(await link.send("recorder/statistics_during_period", query, signal));
  return found[entityId]?.filter((each) => each.start >= start && each.end <= end) ?? [];
}

function without(span: Span, holes: readonly Span[]): Span[] {
  const starts = [span.start, ...holes.map(({ end }) => end)];
  return starts
    .map((start, index) => ({ start, end: holes[index]?.start ?? span.end }))
    .filter(({ start, end }) => start < end);
}

function least<Item>(items: readonly Item[], measure: (item: Item) => number): Item | undefined {
  return items.reduce<Item | undefined>(
    (best, item) => (best && measure(best) <= measure(item) ? best : item),
    undefined,
  );
}

async function summarise(recorder: Recorder, entityId: string, spans: readonly Span[]): Promise<Summary> {
  try {
    const fields = { entity_id: entityId, spans };
    return summarySchema.parse(await recorder.link.send("bridle/history", fields, recorder.signal));
  } catch (error) {
    if ((error as HomeAssistantError).code !== "unknown_command") throw error;
    return summariseHere(recorder, entityId, spans);
  }
}

/** What `bridle/history` does, for a bridge that lacks it. It is slower, since every row has to travel. */
async function summariseHere(recorder: Recorder, entityId: string, spans: readonly Span[]): Promise<Summary> {
  let [first, lowest, highest, last]: (Sample | undefined)[] = [];
  const counted = new Map<string, Transition>();
  for (const span of spans) {
    for await (const rows of inWindows(span, "start", (window) => readStates(recorder, [entityId], window))) {
      for (const { at, state } of rows) {
        if (state === "unavailable" || state === "unknown") continue;
        const row = { at, state };
        if (state !== last?.state && counted.size <= MAX_TRANSITIONS) {
          const key = JSON.stringify([last?.state, state]);
          counted.set(key, { from: last?.state, to: state, count: (counted.get(key)?.count ?? 0) + 1 });
        }
        last = row;
        if (state.trim() === "" || !Number.isFinite(Number(state))) continue;
        first ??= row;
        if (!lowest || Number(state) < Number(lowest.state)) lowest = row;
        if (!highest || Number(state) > Number(highest.state)) highest = row;
      }
    }
  }
  return { first, lowest, highest, transitions: counted.size > MAX_TRANSITIONS ? undefined : [...counted.values()] };
}
