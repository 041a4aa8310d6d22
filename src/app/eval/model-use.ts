import type { Nearest } from "../../core/read/meaning/lookups.ts";
import type { ModelAnswer } from "../../core/read/model/lookups.ts";
import type { CoreRun } from "../run-core.ts";
import type { RecordedAnswer } from "./suite.ts";

/** What part the model had in one turn. */
export interface ModelUse {
  readonly name: string;
  readonly called: boolean;
  readonly answers: readonly (RecordedAnswer & { readonly valid: boolean; readonly looped: boolean })[];
  readonly nearest?: Nearest;
  /** It was asked again after a malformed answer. */
  readonly retried: boolean;
  /** It gave nothing usable in the end, and the turn went on without it. */
  readonly fellBack: boolean;
  /** Memory pressure had cut its limits or unloaded it. */
  readonly degraded: boolean;
}

export function nearestIn(lookups: CoreRun["lookups"]): Nearest | undefined {
  const found = lookups.find(({ need }) => need.name === "nearest")?.found;
  return found?.ok ? (found.value as Nearest) : undefined;
}

/** Undefined where there was no model to ask. */
export function modelUseOf(run: CoreRun | undefined): ModelUse | undefined {
  const limits = run?.record.model;
  if (!run || !limits) return undefined;
  const detailsOf = (wanted: string): { valid?: boolean; fault?: string }[] =>
    run.stages.filter(({ stage }) => stage === wanted).map(({ detail }) => detail);
  const [checked, governed] = [detailsOf("schema"), detailsOf("governor")];
  const calls = run.lookups.filter(({ need }) => need.name === "model").map(({ found }) => found);
  const answers = calls
    .flatMap((found) => (found.ok ? (found.value as ModelAnswer) : []))
    .map(({ text, finish }, index) => ({
      text,
      finish,
      valid: checked[index]?.valid === true,
      looped: finish === "loop" || governed[index]?.fault === "loop",
    }));
  return {
    name: limits.name,
    called: calls.length > 0,
    answers,
    nearest: nearestIn(run.lookups),
    retried: answers.some(({ valid }, index) => !valid && index < calls.length - 1),
    fellBack: calls.length > 0 && !(calls.at(-1)?.ok && answers.at(-1)?.valid),
    degraded: limits.pressure !== "normal",
  };
}
