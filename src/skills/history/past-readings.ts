import { type Flow, lookUp } from "../../core/needs.ts";
import { momentSaid } from "../../core/read/questions/periods.ts";
import type { Question } from "../../core/read/questions/question.ts";
import { called, cutShort } from "../../core/states/describe.ts";
import { readingsFor } from "../../core/states/find-readings.ts";
import { admitted, type Finding, lookupFailed, phrase, told } from "../../core/states/finding.ts";
import { type Change, MAX_CHANGES, type Span } from "../../core/states/lookups.ts";
import { ownReading } from "../../core/states/measures.ts";
import { valueSaid } from "../../core/states/units.ts";
import { DAY_MS } from "../../core/time/calendar.ts";
import type { Turn } from "../../core/turn.ts";

/** A count or a range rests on all of a span's changes, so it is said when the earliest are missing. */
export function ifCutShort(changes: readonly Change[], turn: Turn): string | undefined {
  const [first] = changes;
  return first && changes.length >= MAX_CHANGES
    ? phrase(turn, "past_only_since", { when: momentSaid(first.at, turn) })
    : undefined;
}

/** What a sensor read: at an hour, or from its lowest to its highest. */
export function* pastReadings(question: Question, span: Span, turn: Turn): Flow<Finding | undefined> {
  const readings = readingsFor({ ...question, extreme: undefined }, turn);
  if ("reply" in readings) return { ...readings, unsure: true };
  const sensors = readings.filter(({ device }) => device.entity.domain === "sensor").map(({ device }) => device);
  if (sensors.length === 0) return admitted(phrase(turn, "past_none"), true);
  const entities = sensors.map(({ entity }) => entity);
  const record = yield* recordOf(
    entities.map(({ id }) => id),
    span,
    turn,
  );
  if (!record) return lookupFailed(turn);
  const sentences = sensors.map((sensor) => {
    const name = called(sensor, turn);
    const values = record.changes.flatMap(({ entityId, state, at }) => {
      const value = entityId === sensor.entity.id ? ownReading({ ...sensor, state }, turn).value : undefined;
      return value ? { ...value, at } : [];
    });
    const sorted = values.toSorted((a, b) => a.value - b.value);
    const [low, high] = [sorted[0], sorted.at(-1)];
    if (!low || !high) return phrase(turn, "past_no_change", { name });
    const { extreme, period, unit } = question;
    const one = extreme
      ? extreme > 0
        ? high
        : low
      : period?.hour !== undefined || period?.durationMs || low.value === high.value
        ? values[0]
        : undefined;
    return one
      ? phrase(turn, "past_reading", { name, value: valueSaid(one, unit, turn), when: momentSaid(one.at, turn) })
      : phrase(turn, "past_range", { name, low: valueSaid(low, unit, turn), high: valueSaid(high, unit, turn) });
  });
  return told("history", [...cutShort(sentences, turn), record.remark], entities);
}

/** The readings that tell of a span, each sensor's first one first. Where nothing sums it up, its latest changes. */
function* recordOf(
  entityIds: readonly string[],
  span: Span,
  turn: Turn,
): Flow<{ changes: readonly Change[]; remark?: string } | undefined> {
  const extremes = yield* lookUp("extremes", { ...span, entityIds });
  if (!extremes.ok) {
    const changes = yield* lookUp("history", { ...span, entityIds });
    return changes.ok ? { changes: changes.value, remark: ifCutShort(changes.value, turn) } : undefined;
  }
  const changes = Object.entries(extremes.value).flatMap(([entityId, { first, lowest, highest }]) =>
    [first, lowest, highest].map((sample) => ({ entityId, ...sample })),
  );
  // The recorder forgets after some days, and not every sensor has long-term statistics.
  const since = Math.min(...changes.map(({ at }) => at));
  const startsLate = changes.length > 0 && since - span.start > DAY_MS;
  return {
    changes,
    remark: startsLate ? phrase(turn, "past_only_since", { when: momentSaid(since, turn) }) : undefined,
  };
}
