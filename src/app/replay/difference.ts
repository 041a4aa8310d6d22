import { isDeepStrictEqual } from "node:util";
import type { Json, JsonObject } from "../../core/json.ts";
import type { Stage } from "../../core/turn.ts";
import type { StageNote } from "../run-core.ts";

/** One value that differs. A side is absent where it has no such value. */
export interface Change {
  readonly path: string;
  readonly before?: Json;
  readonly after?: Json;
}

export interface StageDifference {
  readonly stage: Stage;
  /** `added`: only the replay reached it. `removed`: only the recorded run did. */
  readonly status: "same" | "changed" | "added" | "removed";
  readonly changes: readonly Change[];
}

export function changesBetween(before: unknown, after: unknown, path = ""): Change[] {
  if (isDeepStrictEqual(before, after)) return [];
  if (!isContainer(before) || !isContainer(after)) return [{ path, before, after } as Change];
  const keys = new Set([...Object.keys(before), ...Object.keys(after)]);
  return [...keys].flatMap((key) => changesBetween(before[key], after[key], path ? `${path}.${key}` : key));
}

function isContainer(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null;
}

/** Pairs the stages of two runs in order. Time taken is no difference. */
export function compareStages(recorded: readonly StageNote[], replayed: readonly StageNote[]): StageDifference[] {
  const differences: StageDifference[] = [];
  const rest = [...replayed];
  const add = (notes: readonly StageNote[]): void => {
    for (const { stage, detail } of notes) {
      differences.push({ stage, status: "added", changes: changesBetween({}, detail) });
    }
  };
  for (const { stage, detail } of recorded) {
    const index = rest.findIndex((note) => note.stage === stage);
    if (index < 0) {
      differences.push({ stage, status: "removed", changes: changesBetween(detail, {}) });
      continue;
    }
    add(rest.splice(0, index));
    const changes = changesBetween(detail, rest.shift()?.detail).filter(({ path }) => path !== "ms");
    differences.push({ stage, status: changes.length > 0 ? "changed" : "same", changes });
  }
  add(rest);
  return differences;
}
