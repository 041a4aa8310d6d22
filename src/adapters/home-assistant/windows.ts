import type { Span } from "../../core/states/lookups.ts";
import type { HomeAssistantError } from "./session.ts";

export const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
const SHORTEST_MS = 1000;
/** A window grows while it holds fewer rows than this. */
const FEW_ROWS = 1000;

/** The recorder leaves out a row at either end of a span, so the start is moved back. */
export function timesOf({ start, end }: Span): { start_time: string; end_time: string } {
  return { start_time: new Date(start - 1).toISOString(), end_time: new Date(end).toISOString() };
}

/** Home Assistant sends a whole span in one message, however many rows it has, so it is asked a window at a time. */
export async function* inWindows<Row extends { at: number }>(
  { start, end }: Span,
  from: "start" | "end",
  read: (window: Span) => Promise<Row[]>,
): AsyncGenerator<Row[]> {
  for (let covered = 0, length = HOUR_MS; covered < end - start; ) {
    const reach = Math.min(covered + length, end - start);
    const window =
      from === "start" ? { start: start + covered, end: start + reach } : { start: end - reach, end: end - covered };
    const rows = await read(window).catch((error: HomeAssistantError) => {
      if (error.code !== "too_large" || length <= SHORTEST_MS) throw error;
    });
    if (!rows) {
      length = Math.ceil((reach - covered) / 4);
      continue;
    }
    yield rows.filter(({ at }) => at >= window.start && at < window.end);
    covered = reach;
    if (rows.length < FEW_ROWS) length = Math.min(length * 4, Math.max(DAY_MS, Math.ceil(covered / 4)));
  }
}
