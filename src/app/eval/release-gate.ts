import table from "../../../evals/thresholds.json" with { type: "json" };
import type { Scores } from "./report.ts";

type Metric = Exclude<keyof Scores, "latency_ms">;
type Limits = Partial<Record<Metric, { readonly min?: number; readonly max?: number }>>;

/** `every` holds for each category, but for what the category's own entry replaces. */
const THRESHOLDS: { readonly every: Limits; readonly categories: Readonly<Record<string, Limits>> } = table;

/** Each category is held to the thresholds by itself, so that a large one cannot hide a small one's fault. */
export function breachesOf(categories: Readonly<Record<string, Scores>>): string[] {
  return Object.entries(categories).flatMap(([category, scores]) =>
    Object.entries({ ...THRESHOLDS.every, ...THRESHOLDS.categories[category] }).flatMap(([metric, { min, max }]) => {
      const score = scores[metric as Metric];
      const value = typeof score === "number" ? score : (score?.value ?? null);
      if (value === null) return [];
      const breach = `${category}: ${metric} is ${Number(value.toFixed(3))}`;
      if (min !== undefined && value < min) return `${breach}, below ${min}`;
      return max !== undefined && value > max ? `${breach}, above ${max}` : [];
    }),
  );
}
