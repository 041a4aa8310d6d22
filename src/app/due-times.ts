import type { Schedule } from "../core/scheduling/schedule.ts";

/** Less than this is the two clocks' ordinary drift, and not worth a write. */
const STEP_MS = 1_000;

/** "For ten minutes" is a span, whatever the clock is set to meanwhile. "At ten" is what the clock shows. */
function isSpan({ span, reverts, dueAt }: Schedule): boolean {
  return dueAt !== undefined && (span ?? reverts) === true;
}

/** A span that is lengthened or shortened is timed anew. */
function keyOf({ id, dueAt }: Schedule): string {
  return `${id} ${dueAt}`;
}

/** When schedules are due, given that the system clock can be stepped. Spans are timed by the monotonic clock. */
export class DueTimes {
  readonly #inherited: ReadonlySet<string>;
  #deadlines = new Map<string, number>();

  /** `stored` is what an earlier process left. */
  constructor(stored: readonly Schedule[]) {
    this.#inherited = new Set(stored.filter(isSpan).map(({ id }) => id));
    this.follow(stored);
  }

  /** To be called as soon as the list changes: a span is timed from when it is first seen. */
  follow(schedules: readonly Schedule[]): void {
    // A clock that is now behind the moment of asking cannot make a span longer than it was asked to be.
    const deadlineOf = ({ dueAt = 0, createdAt }: Schedule): number =>
      performance.now() + dueAt - Math.max(Date.now(), createdAt);
    this.#deadlines = new Map(
      schedules.filter(isSpan).map((span) => [keyOf(span), this.#deadlines.get(keyOf(span)) ?? deadlineOf(span)]),
    );
  }

  /** Negative once it is overdue, and infinite for one that waits for no time. */
  msUntil(schedule: Schedule): number {
    const { id, dueAt = Infinity } = schedule;
    const byClock = dueAt - Date.now();
    const deadline = this.#deadlines.get(keyOf(schedule));
    if (deadline === undefined) return byClock;
    const left = deadline - performance.now();
    // A board with no battery starts with a clock that is behind, and the step forward tells how long it was off.
    return this.#inherited.has(id) ? Math.min(left, byClock) : left;
  }

  /** The list with its spans restated in the clock's new time, for listing and for a restart. The same list if none moved. */
  restated(schedules: readonly Schedule[]): readonly Schedule[] {
    const next = schedules.map((schedule) => {
      if (schedule.dueAt === undefined) return schedule;
      const step = Math.round(Date.now() + this.msUntil(schedule) - schedule.dueAt);
      if (Math.abs(step) < STEP_MS) return schedule;
      return { ...schedule, dueAt: schedule.dueAt + step, createdAt: schedule.createdAt + step };
    });
    return next.every((schedule, index) => schedule === schedules[index]) ? schedules : next;
  }
}
