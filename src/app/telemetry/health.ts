import type { Outcome, Source } from "../../core/turn.ts";
import { type Percentiles, percentilesOf } from "./percentiles.ts";

/** One turn, without its words. */
export interface Sample {
  readonly at: number;
  readonly ms: number;
  readonly outcome: Outcome;
  readonly source: Source;
  readonly memory?: Memory;
}

export interface Memory {
  readonly residentMb: number;
  /** What the host has left, and the pressure level that follows from it. */
  readonly availableMb?: number;
  readonly pressure?: string;
}

export interface Period {
  readonly start: number;
  readonly turns: number;
  readonly latency: Percentiles | null;
  readonly outcomes: Partial<Record<Outcome, number>>;
  readonly sources: Partial<Record<Source, number>>;
  /** At the turn that had the least to spare. Memory is sampled only when there is a turn. */
  readonly memory?: Memory;
}

export interface Health {
  readonly total: Period;
  readonly periodMs: number;
  /** Oldest first, empty ones included. */
  readonly periods: readonly Period[];
  readonly memory: Memory;
}

export interface HealthQuery {
  readonly windowMs?: number;
  readonly periods?: number;
}

export function healthOf(samples: readonly Sample[], memory: Memory, query: HealthQuery): Health {
  const { windowMs = 86_400_000, periods = 24 } = query;
  const periodMs = windowMs / periods;
  const first = (Math.floor(Date.now() / periodMs) + 1) * periodMs - windowMs;
  const between = (start: number, ms: number): Period =>
    periodOf(
      start,
      samples.filter(({ at }) => at >= start && at < start + ms),
    );
  return {
    total: between(first, windowMs),
    periodMs,
    periods: Array.from({ length: periods }, (_, index) => between(first + index * periodMs, periodMs)),
    memory,
  };
}

function periodOf(start: number, samples: readonly Sample[]): Period {
  const outcomes: Period["outcomes"] = {};
  const sources: Period["sources"] = {};
  for (const { outcome, source } of samples) {
    outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
    sources[source] = (sources[source] ?? 0) + 1;
  }
  const [memory] = samples
    .flatMap((sample) => sample.memory ?? [])
    .sort((a, b) => (a.availableMb ?? 0) - (b.availableMb ?? 0) || b.residentMb - a.residentMb);
  return {
    start,
    turns: samples.length,
    latency: percentilesOf(samples.map(({ ms }) => ms)),
    outcomes,
    sources,
    memory,
  };
}
