/** A smaller step forwards is believed at once: it is drift, or a short sleep. */
const SMALL_STEP_MS = 3_600_000;
export const PROBATION_MS = 6 * 3_600_000;

/** The time to delete by. What is deleted stays deleted, so a jump forwards is believed only once it has lasted. */
export class SteadyClock {
  /** The believed time less the monotonic one. */
  #offset: number;
  #doubtedSince: number | undefined;

  constructor(believed: number) {
    this.#offset = believed - performance.now();
  }

  now(): number {
    const [wall, running] = [Date.now(), performance.now()];
    if (wall - running - this.#offset > SMALL_STEP_MS) {
      this.#doubtedSince ??= running;
      if (running - this.#doubtedSince < PROBATION_MS) return running + this.#offset;
    }
    this.#doubtedSince = undefined;
    this.#offset = wall - running;
    return wall;
  }
}
