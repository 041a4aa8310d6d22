import { randomUUID } from "node:crypto";
import { say } from "../core/reply.ts";
import { afterItsTime, inStepWithSun, sequelOf } from "../core/scheduling/advance.ts";
import { byDueTime, type Schedule, without } from "../core/scheduling/schedule.ts";
import type { Agent } from "./agent.ts";
import { DueTimes } from "./due-times.ts";
import { EventWatcher } from "./event-watcher.ts";
import { commandFirer, type Firer, type Firers } from "./firing.ts";

const RETRY_MS = 2_000;
/** A board with no battery learns the time after it boots, so a long wait looks at the clock again. */
const LONGEST_WAIT_MS = 60_000;

/**
 * Fires what is stored as it comes due. Each is struck off the disk, or moved on to its next time, before it fires, so a
 * crash can lose the one that is running and can never repeat it. The one exception is the end of a duration, which runs
 * even if the disk cannot be written. With no schedule there is no timer.
 */
export class Scheduler {
  readonly #agent: Agent;
  readonly #notify: ((message: string) => void) | undefined;
  readonly #firers: Firers;
  readonly #commands: Firer;
  readonly #stopWatching: () => void;
  readonly #times: DueTimes;
  readonly #events: EventWatcher;
  /** Those that wait for the disk, and of which the household has been told. */
  readonly #heldBack = new WeakSet<Schedule>();
  #timer: NodeJS.Timeout | undefined;
  #round: Promise<void> | undefined;
  #closed = false;

  /** `notify` tells the household of a schedule that was dropped or did not succeed, since nobody hears its reply. */
  constructor(agent: Agent, notify?: (message: string) => void, firers: Firers = {}) {
    this.#agent = agent;
    this.#firers = firers;
    this.#commands = commandFirer(agent);
    this.#notify = notify;
    const { schedules } = agent.parts;
    this.#times = new DueTimes(schedules.value);
    this.#events = new EventWatcher(agent, notify);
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
    this.#events.close();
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
    const { schedules, authority, home, log } = this.#agent.parts;
    await schedules.force((kept) => {
      const next = this.#times.restated(kept).map((each) => inStepWithSun(each, { now: Date.now(), home }));
      return next.every((each, index) => each === kept[index]) ? kept : next;
    });
    const due = schedules.value.filter((schedule) => this.#times.msUntil(schedule) <= 0).sort(byDueTime);
    let settled = true;
    for (const schedule of due) {
      // A drop waits too: until Home Assistant is back, nobody could be told of it.
      if (this.#closed || authority.isOnline?.() === false) return false;
      // An end that went with its start is no longer there.
      if (!schedules.value.some(({ id }) => id === schedule.id)) continue;
      const firer = this.#firers[schedule.kind] ?? this.#commands;
      try {
        if (-this.#times.msUntil(schedule) > firer.graceMs(schedule)) await this.#drop(schedule, firer);
        else if (firer.isReady?.(schedule) === false) settled = false;
        else await this.#run(schedule, firer);
      } catch (error) {
        log?.warn({ err: error, schedule: schedule.id }, "A due schedule could not start, and will be tried again");
        settled = false;
      }
    }
    return settled;
  }

  async #run(schedule: Schedule, firer: Firer): Promise<void> {
    const { authority } = this.#agent.parts;
    const warrant = await authority.open(schedule.speaker);
    if ("reason" in warrant) return this.#refuse(schedule);
    try {
      const struck = await this.#strikeOff(schedule, { starting: true });
      if (struck) this.#events.noteFiring(struck);
      const trouble = struck && (await firer.fire(struck, warrant));
      if (trouble) this.#notify?.(trouble);
    } finally {
      authority.close(warrant);
    }
  }

  async #drop(schedule: Schedule, firer: Firer): Promise<void> {
    if (!(await this.#strikeOff(schedule))) return;
    const { text, language, speaker } = schedule;
    const turn = await this.#agent.turnFor({ text, language, speaker });
    const reply = firer.missed(schedule, turn);
    this.#agent.parts.log?.warn({ schedule: schedule.id, dueAt: schedule.dueAt }, "Dropped an overdue schedule");
    this.#agent.report({ text, language, speaker }, { outcome: "failed", reply, steps: [] }, true);
    this.#notify?.(reply.speech);
  }

  async #refuse(schedule: Schedule): Promise<void> {
    if (!(await this.#strikeOff(schedule, { forGood: true }))) return;
    const { text, language, speaker } = schedule;
    const reply = say(await this.#agent.turnFor({ text, language, speaker }), "not_permitted");
    this.#agent.report({ text, language, speaker }, { outcome: "refused", reply, steps: [] }, true);
    this.#notify?.(`“${text}”: ${reply.speech}`);
  }

  /** The schedule as it stood, or undefined if it was cancelled or moved meanwhile. Rejects if it has to wait for the disk. */
  async #strikeOff(schedule: Schedule, { starting = false, forGood = false } = {}): Promise<Schedule | undefined> {
    const { id, dueAt, text, reverts } = schedule;
    const { schedules, home, log } = this.#agent.parts;
    let struck: Schedule | undefined;
    const strike = (kept: readonly Schedule[]): readonly Schedule[] => {
      struck = kept.find((each) => each.id === id && each.dueAt === dueAt);
      if (!struck) return kept;
      const present = { now: Date.now(), home };
      const again = forGood ? undefined : afterItsTime(struck, present);
      // A fade goes on past a step that was missed, so that it still comes to its end.
      const sequel = starting || (reverts && !forGood) ? sequelOf(struck, randomUUID(), present) : undefined;
      const begun = kept.map((each) =>
        starting && each.follows === id ? { ...each, follows: undefined, reverts: true } : each,
      );
      // A light that motion has turned on for five minutes stays on for five from the last motion.
      const others = without([id], begun).filter(({ origin }) => !starting || origin !== id);
      return [...others, again, sequel].filter((each) => each !== undefined);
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
