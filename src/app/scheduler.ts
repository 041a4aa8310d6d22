import type { Schedule } from "../core/memory.ts";
import { say } from "../core/reply.ts";
import { deedsOf } from "../core/replying/deeds.ts";
import type { Agent } from "./agent.ts";
import { DueTimes } from "./due-times.ts";

export const OVERDUE_MS = 15 * 60_000;
/** A valve that was opened for ten minutes is better closed late than left open. */
export const OVERDUE_ENDING_MS = 24 * 60 * 60_000;
const RETRY_MS = 2_000;
/** A board with no battery learns the time after it boots, so a long wait looks at the clock again. */
const LONGEST_WAIT_MS = 60_000;

/**
 * Runs schedules as they come due. Each is struck off the disk before its first call, so a crash can lose the one
 * that is running and can never repeat it. The one exception is the end of a duration, which runs even if the disk
 * cannot be written. With no schedule there is no timer.
 */
export class Scheduler {
  readonly #agent: Agent;
  readonly #notify: ((message: string) => void) | undefined;
  readonly #stopWatching: () => void;
  readonly #times: DueTimes;
  /** Those that wait for the disk, and of which the household has been told. */
  readonly #heldBack = new WeakSet<Schedule>();
  #timer: NodeJS.Timeout | undefined;
  #round: Promise<void> | undefined;
  #closed = false;

  /** `notify` tells the household of a schedule that was dropped or did not succeed, since nobody hears its reply. */
  constructor(agent: Agent, notify?: (message: string) => void) {
    this.#agent = agent;
    this.#notify = notify;
    const { schedules } = agent.parts;
    this.#times = new DueTimes(schedules.value);
    this.#stopWatching = schedules.watch(() => {
      this.#times.follow(schedules.value);
      this.#wait(0);
    });
    this.#wait(0);
  }

  /** Resolves when the schedule that is running, if any, has ended. */
  async close(): Promise<void> {
    this.#closed = true;
    this.#stopWatching();
    clearTimeout(this.#timer);
    await this.#round;
  }

  #wait(atLeastMs: number): void {
    clearTimeout(this.#timer);
    const next = Math.min(...this.#agent.parts.schedules.value.map((schedule) => this.#times.msUntil(schedule)));
    if (this.#closed || this.#round || next === Infinity) return;
    const ms = Math.min(Math.max(Math.ceil(next), atLeastMs), LONGEST_WAIT_MS);
    this.#timer = setTimeout(() => {
      this.#round = this.#runDue().then((settled) => {
        this.#round = undefined;
        this.#wait(settled ? 0 : RETRY_MS);
      });
    }, ms).unref();
  }

  /** False if some must be tried again. */
  async #runDue(): Promise<boolean> {
    const { schedules, authority, log } = this.#agent.parts;
    await schedules.force((kept) => this.#times.restated(kept));
    const due = schedules.value
      .filter((schedule) => this.#times.msUntil(schedule) <= 0)
      .sort((one, other) => one.dueAt - other.dueAt);
    let settled = true;
    for (const schedule of due) {
      // A drop waits too: until Home Assistant is back, nobody could be told of it.
      if (this.#closed || authority.isOnline?.() === false) return false;
      try {
        if (-this.#times.msUntil(schedule) > graceOf(schedule)) await this.#drop(schedule);
        else if (this.#isOutOfReach(schedule)) settled = false;
        else await this.#run(schedule);
      } catch (error) {
        log?.warn({ err: error, schedule: schedule.id }, "A due schedule could not start, and will be tried again");
        settled = false;
      }
    }
    return settled;
  }

  /** Home Assistant is back before its devices are. One that answers is enough, so a dead bulb holds no room back. */
  #isOutOfReach({ commands }: Schedule): boolean {
    const { home } = this.#agent.parts;
    return commands.every(({ entityId }) => {
      const entity = home.catalog.entity(entityId);
      return entity && !entity.backend && home.stateOf(entityId).state === "unavailable";
    });
  }

  async #run(schedule: Schedule): Promise<void> {
    const { authority } = this.#agent.parts;
    const warrant = await authority.open(schedule.speaker);
    if ("reason" in warrant) return this.#refuse(schedule);
    try {
      const struck = await this.#strikeOff(schedule, { starting: true });
      if (!struck) return;
      const { outcome, speech } = await this.#agent.handleDue(struck, warrant);
      if (outcome !== "done") this.#notify?.(`“${schedule.text}”: ${speech}`);
    } finally {
      authority.close(warrant);
    }
  }

  async #drop(schedule: Schedule): Promise<void> {
    if (!(await this.#strikeOff(schedule))) return;
    const { text, language, speaker } = schedule;
    const turn = await this.#agent.turnFor({ text, language, speaker });
    const reply = say(turn, "schedule_dropped", { deeds: deedsOf(schedule.commands, turn) });
    this.#agent.parts.log?.warn({ schedule: schedule.id, dueAt: schedule.dueAt }, "Dropped an overdue schedule");
    this.#agent.report({ text, language, speaker }, { outcome: "failed", reply, steps: [] }, true);
    this.#notify?.(reply.speech);
  }

  async #refuse(schedule: Schedule): Promise<void> {
    if (!(await this.#strikeOff(schedule))) return;
    const { text, language, speaker } = schedule;
    const reply = say(await this.#agent.turnFor({ text, language, speaker }), "not_permitted");
    this.#agent.report({ text, language, speaker }, { outcome: "refused", reply, steps: [] }, true);
    this.#notify?.(`“${text}”: ${reply.speech}`);
  }

  /** The schedule as it stood, or undefined if it was cancelled meanwhile. Rejects if it has to wait for the disk. */
  async #strikeOff(schedule: Schedule, { starting = false } = {}): Promise<Schedule | undefined> {
    const { id, text, reverts } = schedule;
    const { schedules, log } = this.#agent.parts;
    let struck: Schedule | undefined;
    const strike = (kept: readonly Schedule[]): readonly Schedule[] => {
      struck = kept.find((each) => each.id === id);
      if (!struck) return kept;
      const rest = kept.filter((each) => each !== struck);
      return rest.map((each) => (starting && each.follows === id ? { ...each, reverts: true } : each));
    };
    if (starting && !reverts) {
      await schedules.update(strike).catch((error) => {
        if (!this.#heldBack.has(schedule)) this.#notify?.(`“${text}” is due, and is held back. ${diskFault(error)}`);
        this.#heldBack.add(schedule);
        throw error;
      });
      return struck;
    }
    const error = await schedules.force(strike);
    if (error) log?.warn({ err: error, schedule: id }, "A schedule could not be struck off the disk");
    if (error && starting) {
      this.#notify?.(`“${text}” is being ended now, and a restart may end it once more. ${diskFault(error)}`);
    }
    return struck;
  }
}

function diskFault({ message }: Error): string {
  return `Bridle's data folder cannot be written: ${message}`;
}

/** How late a schedule may still run. */
function graceOf({ reverts, commands }: Schedule): number {
  const onlyEnds = reverts && commands.every(({ action }) => action.type === "turn_off" || action.type === "close");
  return onlyEnds ? OVERDUE_ENDING_MS : OVERDUE_MS;
}
