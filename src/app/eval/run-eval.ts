import { setImmediate } from "node:timers/promises";
import { breachesOf } from "./release-gate.ts";
import type { EvalProgress, EvalReport } from "./report.ts";
import { type CaseOptions, type CaseResult, runCase } from "./run-case.ts";
import { scoresBy, scoresOf } from "./scores.ts";
import type { Suite } from "./suite.ts";

export interface EvalOptions extends CaseOptions {
  readonly onProgress?: (progress: EvalProgress, result: CaseResult) => void;
}

/** Runs each case in a fresh simulated home. Nothing here can reach a real device. */
export async function runEval(suites: readonly Suite[], options: EvalOptions = {}): Promise<EvalReport> {
  const total = suites.reduce((sum, { cases }) => sum + cases.length, 0);
  const results: CaseResult[] = [];
  let failed = 0;
  for (const suite of suites) {
    for (const test of suite.cases) {
      const result = await runCase(test, suite, options);
      failed += Number(result.failure !== undefined);
      results.push(result);
      options.onProgress?.({ done: results.length, total, failed }, result);
      // A case waits for nothing, and its home cannot be freed until the event loop has turned.
      await setImmediate();
    }
  }
  const categories = scoresBy("category", results);
  const breaches = breachesOf(categories);
  const models = results.flatMap(({ turns }) => turns.flatMap(({ model }) => (model?.called ? model.name : [])));
  return {
    version: 1,
    models: [...new Set(models)].map((name) => (options.model ? name : `${name} (recorded)`)),
    total: scoresOf(results),
    languages: scoresBy("language", results),
    categories,
    failures: results.flatMap(({ failure }) => failure ?? []),
    gate: { passed: breaches.length === 0, breaches },
  };
}
