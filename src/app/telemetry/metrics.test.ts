import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { demoHome } from "../../adapters/simulated/demo-home.ts";
import { createSimulation } from "../simulation.ts";
import { memoryTraces } from "../traces/trace-store.ts";
import { Metrics } from "./metrics.ts";
import { percentilesOf } from "./percentiles.ts";

async function threeTurns(observers) {
  const { say } = createSimulation(demoHome(), { observers });
  for (const text of ["turn on the floor lamp", "turn off the floor lamp", "disarm the alarm"]) await say(text);
}

test("Prometheus gets counts, times and memory, and none of what was said", async () => {
  const metrics = new Metrics({ pressure: () => ({ level: "tight", availableMb: 300 }) });
  await threeTurns([metrics]);
  expect(metrics.prometheus().split("\n")).toEqual(
    expect.arrayContaining([
      'bridle_turns_total{outcome="done",source="rules"} 2',
      'bridle_failures_total{layer="gate",code="denied"} 1',
      'bridle_turn_duration_seconds_bucket{source="rules",le="+Inf"} 3',
      'bridle_steps_total{backend="home_assistant",status="done"} 2',
      'bridle_memory_pressure{level="tight"} 1',
      "bridle_memory_available_bytes 314572800",
    ]),
  );
  expect(metrics.prometheus()).not.toMatch(/lamp|alarm/i);
});

test("the charts get each period, and turns from before a restart count once", async () => {
  const traces = memoryTraces();
  await threeTurns([traces]);
  await setTimeout(2);
  const metrics = new Metrics({ traces });
  await threeTurns([traces, metrics]);
  const { total, periods } = await metrics.health({ windowMs: 3_600_000, periods: 6 });
  expect(total).toMatchObject({ turns: 6, outcomes: { done: 4, refused: 2 }, sources: { rules: 6 } });
  expect(periods.reduce((sum, { turns }) => sum + turns, 0)).toBe(6);
  expect(periods[0]).toMatchObject({ turns: 0, latency: null });
});

test("percentiles are by nearest rank", () => {
  const hundred = Array.from({ length: 100 }, (_, index) => 100 - index);
  expect(percentilesOf(hundred)).toEqual({ p50: 50, p95: 95, p99: 99, max: 100 });
  expect(percentilesOf([])).toBeNull();
});
