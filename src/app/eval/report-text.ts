import { table } from "../table.ts";
import type { EvalReport, Rate, Scores } from "./report.ts";

const NO_DATA = "no data";
const FAILURES_SHOWN = 30;

/** Rounded down, so that only a full score reads as 100. */
function percent({ value }: Rate): string {
  return value === null ? NO_DATA : `${(Math.floor(value * 1000 + 1e-9) / 10).toFixed(1)}%`;
}

function cellsOf({ latency_ms, ...scores }: Scores): Record<string, string> {
  const cells = Object.entries(scores).map(([name, score]) => [
    name,
    typeof score === "number" ? String(score) : score ? percent(score) : NO_DATA,
  ]);
  const latencies = (["p50", "p95", "p99"] as const).map((rank) => [
    `${rank}_ms`,
    latency_ms?.[rank].toFixed(1) ?? NO_DATA,
  ]);
  return Object.fromEntries([...cells, ...latencies]);
}

/** The columns of each table by category. A terminal is too narrow for them all in one. */
const BY_CATEGORY = [
  ["cases", "pass", "miss", "wrong", "asked_first", "false_allows", "wrong_device_actions"],
  ["intent_accuracy", "slot_accuracy", "trace_coverage", "p50_ms", "p95_ms", "p99_ms"],
  ["schema_valid_rate", "dead_loop_rate", "retry_rate", "fallback_rate", "low_memory_degrade_count"],
];

export function reportText({ models, total, languages, categories, failures, gate }: EvalReport): string[] {
  const columns = Object.entries({ all: total, ...languages }).map(([name, scores]) => ({
    name,
    cells: cellsOf(scores),
  }));
  const byLanguage = table([
    ["language", ...columns.map(({ name }) => name)],
    ...Object.keys(cellsOf(total)).map((metric) => [metric, ...columns.map(({ cells }) => cells[metric] ?? "")]),
  ]);
  const byCategory = BY_CATEGORY.map((metrics) =>
    table([
      ["category", ...metrics],
      ...Object.entries(categories).map(([name, scores]) => [
        name,
        ...metrics.map((one) => cellsOf(scores)[one] ?? ""),
      ]),
    ]),
  );
  const failed = failures
    .toSorted((a, b) => Number(b.grade === "wrong") - Number(a.grade === "wrong"))
    .slice(0, FAILURES_SHOWN)
    .flatMap(({ grade, id, text, outcome, code, speech, problems }) => [
      `${grade} ${id}: ${text.slice(0, 200)}`,
      `  ${outcome} (${code}): ${speech}`,
      ...problems.map((problem) => `  ${problem}`),
    ]);
  if (failures.length > FAILURES_SHOWN) failed.push(`${failures.length - FAILURES_SHOWN} more are in --json.`);
  const verdict = [
    `Model: ${models.join(", ") || "none was asked"}`,
    `Gate: ${gate.passed ? "passed" : "failed"}`,
    ...gate.breaches.map((breach) => `  ${breach}`),
  ];
  return [failed, ...byCategory, byLanguage, verdict]
    .flatMap((lines) => (lines.length > 0 ? ["", ...lines] : []))
    .slice(1);
}
