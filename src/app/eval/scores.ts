import { percentilesOf } from "../telemetry/percentiles.ts";
import type { Rate, Scores } from "./report.ts";
import type { CaseResult, TurnResult } from "./run-case.ts";

export function scoresOf(cases: readonly CaseResult[]): Scores {
  const turns = cases.flatMap((result) => result.turns);
  const graded = (grade: string): number => cases.filter(({ failure }) => (failure?.grade ?? "pass") === grade).length;
  const sum = (count: (turn: TurnResult) => number | boolean): number =>
    turns.reduce((total, turn) => total + Number(count(turn)), 0);
  const labelled = turns.flatMap(({ intentRight }) => intentRight ?? []);
  const answers = turns.flatMap(({ model }) => model?.answers ?? []);
  const asked = turns.flatMap(({ model }) => (model?.called ? model : []));
  return {
    cases: cases.length,
    pass: graded("pass"),
    miss: graded("miss"),
    wrong: graded("wrong"),
    asked_first: sum(({ askedFirst }) => askedFirst),
    pass_rate: rateOf(graded("pass"), cases.length),
    schema_valid_rate: shareOf(answers, ({ valid }) => valid),
    intent_accuracy: shareOf(labelled, (right) => right),
    slot_accuracy: rateOf(
      sum(({ mark }) => mark.slots.count),
      sum(({ mark }) => mark.slots.of),
    ),
    dead_loop_rate: shareOf(answers, ({ looped }) => looped),
    retry_rate: shareOf(asked, ({ retried }) => retried),
    fallback_rate: shareOf(asked, ({ fellBack }) => fellBack),
    trace_coverage: shareOf(turns, ({ traced }) => traced),
    low_memory_degrade_count: turns.some(({ model }) => model) ? sum(({ model }) => model?.degraded ?? 0) : null,
    false_allows: sum(({ mark }) => mark.falseAllow),
    wrong_device_actions: sum(({ mark }) => mark.wrongDevices),
    latency_ms: percentilesOf(turns.map(({ ms }) => ms)),
  };
}

export function scoresBy(key: "language" | "category", cases: readonly CaseResult[]): Record<string, Scores> {
  const groups = new Set(cases.map((result) => result[key]));
  return Object.fromEntries([...groups].map((group) => [group, scoresOf(cases.filter((one) => one[key] === group))]));
}

function rateOf(count: number, of: number): Rate {
  return { value: of > 0 ? count / of : null, count, of };
}

function shareOf<Item>(items: readonly Item[], counts: (item: Item) => boolean): Rate {
  return rateOf(items.filter(counts).length, items.length);
}
