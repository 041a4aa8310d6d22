import { randomUUID } from "node:crypto";
import type { Store } from "../../adapters/ports.ts";
import type { StoredCommand } from "../../core/action.ts";
import type { Lesson } from "../../core/memory.ts";
import { routineCalled } from "../../core/read/routines.ts";
import { hasRoom, kindOf, LIMITS, type Schedule, without } from "../../core/scheduling/schedule.ts";
import type { Decision, Turn } from "../../core/turn.ts";
import type { StepReport } from "../exchange.ts";

/** Of each type. A full list of confirmed phrases drops its oldest, which the model can read again. */
const MAX_LESSONS = 500;

export function schedulesOf({ schedule = [] }: Decision, turn: Turn): Schedule[] {
  const { now: createdAt, text, languageTag: language, speaker } = turn;
  // A routine takes the place of the speaker's own with the same phrase.
  const ids = schedule.map(
    ({ id, kind, label = "" }) =>
      id ?? (kind === "routine" ? routineCalled(label, turn)?.id : undefined) ?? randomUUID(),
  );
  return schedule.map(({ ends, ...own }, index) => {
    const start = ends && kindOf(schedule[index - 1] ?? own) === "schedule" ? ids[index - 1] : undefined;
    const end = ends && { follows: start, reverts: start === undefined };
    return {
      createdAt,
      text,
      language,
      speaker,
      commands: [],
      ...end,
      ...own,
      id: ids[index] as string,
      kind: kindOf(own),
    };
  });
}

/** One that is added under the id of another takes its place. Rejects if they could not be stored, or a kind is full. */
export function keepSchedules(
  store: Store<readonly Schedule[]>,
  added: readonly Schedule[],
  cancelled: readonly string[] = [],
): Promise<void> {
  return store.update((kept) => {
    const others = without(cancelled, kept).filter(({ id }) => !added.some((each) => each.id === id));
    const next = [...others, ...added];
    const full = added.find(({ kind }) => !hasRoom(kind, next, 0));
    if (full) throw new Error(`The limit is ${LIMITS[full.kind]} of the kind ${full.kind}`);
    return next;
  });
}

/**
 * After a plan with a duration has run. Only the devices that moved, or may have, are put back; and "for an hour"
 * takes the place of an earlier "for ten minutes", which would otherwise cut it short.
 */
export function settleReverts(
  store: Store<readonly Schedule[]>,
  added: readonly Schedule[],
  steps: readonly StepReport[],
): Promise<void> {
  const moved = steps.filter(({ result }) => result?.status === "done" || result?.status === "unknown");
  const hasMoved = ({ entityId }: StoredCommand): boolean =>
    moved.some(({ step }) => step.command.entityId === entityId);
  const keyOf = ({ entityId, action }: StoredCommand): string => JSON.stringify([entityId, action]);
  const renewed = new Set(
    added.flatMap(({ commands, reverts }) => (reverts ? commands.filter(hasMoved).map(keyOf) : [])),
  );
  return store.update((kept) => {
    const next = kept.flatMap((schedule) => {
      if (!schedule.reverts) return schedule;
      const commands = schedule.commands.filter(
        added.includes(schedule) ? hasMoved : (each) => !renewed.has(keyOf(each)),
      );
      if (commands.length === schedule.commands.length) return schedule;
      return commands.length > 0 ? { ...schedule, commands } : [];
    });
    return kept.every((schedule, index) => next[index] === schedule) ? kept : next;
  });
}

/** A lesson takes the place of any of its type with the same phrase. */
export function keepLessons(
  store: Store<readonly Lesson[]>,
  { learn, forget = [] }: Pick<Decision, "learn" | "forget">,
): Promise<void> {
  const replaced = learn ? [learn, ...forget] : forget;
  return store.update((kept) => {
    const others = kept.filter((lesson) => !replaced.some((each) => isSame(each, lesson)));
    if (!learn) return others;
    const alike = others.filter(({ type }) => type === learn.type);
    if (alike.length < MAX_LESSONS) return [...others, learn];
    if (learn.type === "alias" || learn.type === "preference")
      throw new Error(`The limit is ${MAX_LESSONS} of each kind of lesson`);
    return [...others.filter((lesson) => lesson !== alike[0]), learn];
  });
}

function isSame(one: Lesson, other: Lesson): boolean {
  return one.type === other.type && one.phrase.toLowerCase() === other.phrase.toLowerCase();
}
