import type { Lesson } from "../memory.ts";
import { keyOf } from "./normalise.ts";

export type Definition = Extract<Lesson, { type: "alias" | "preference" }>;

const byLessons = new WeakMap<readonly Lesson[], ReadonlyMap<string, Definition>>();

/** What stands for the devices of one "Which one?". */
export function choiceKey(entityIds: readonly string[]): string {
  return entityIds.toSorted().join(" ");
}

/** The aliases and preferences that the household has taught, by key. */
export function taught(lessons: readonly Lesson[]): ReadonlyMap<string, Definition> {
  const known =
    byLessons.get(lessons) ??
    new Map(
      lessons.flatMap((lesson) =>
        lesson.type === "phrase" || lesson.type === "misheard" || "among" in lesson
          ? []
          : [[keyOf(lesson.phrase), lesson] as const],
      ),
    );
  byLessons.set(lessons, known);
  return known;
}
