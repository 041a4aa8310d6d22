import { say } from "../core/reply.ts";
import type { Schedule, Trigger } from "../core/scheduling/schedule.ts";
import { holdsNow } from "../core/slots/event.ts";
import type { Turn } from "../core/turn.ts";
import type { Agent } from "./agent.ts";

declare module "../core/reply.ts" {
  interface ReplyDetails {
    schedule_looped: { text: string };
    event_lost: { text: string };
  }
}

/** A change that comes this soon after a schedule's command is taken to be its doing. */
const ECHO_MS = 10_000;
/** A person who undoes a command at once looks like an echo too, but not this many times running. */
const MAX_ROUNDS = 3;
/** A loop through an automation leaves no trail, and shows only by its pace. */
export const MAX_EVENTS_A_MINUTE = 20;

interface Watch {
  /** Undefined until its devices have been heard from. */
  holds?: boolean;
  /** The schedules that led to its last event, and when its last few were. */
  causes: readonly string[];
  times: readonly number[];
  isLost?: boolean;
}

/** Makes a schedule due when the change that it waits for comes. The scheduler does the rest. */
export class EventWatcher {
  readonly #agent: Agent;
  readonly #notify: ((message: string) => void) | undefined;
  readonly #watches = new Map<string, Watch>();
  readonly #moved = new Map<string, { readonly at: number; readonly by: readonly string[] }>();
  readonly #stops: readonly (() => void)[];
  /** A turn for each that waits, so that a change is tested at once, before the next one hides it. */
  readonly #turns = new Map<string, Turn>();
  #waiting = new Map<string, Schedule[]>();

  constructor(agent: Agent, notify?: (message: string) => void) {
    this.#agent = agent;
    this.#notify = notify;
    const { home, schedules } = agent.parts;
    this.#stops = [
      schedules.watch(() => this.#follow()),
      home.watch((entityId) => {
        for (const schedule of this.#waiting.get(entityId) ?? []) this.#test(schedule, entityId);
      }),
    ];
    this.#follow();
  }

  close(): void {
    for (const stop of this.#stops) stop();
  }

  /** To be told before a schedule's commands go out. */
  noteFiring({ id, origin = id, commands }: Schedule): void {
    const causes = this.#watches.get(origin)?.causes;
    if (!causes) return;
    for (const { entityId } of commands) this.#moved.set(entityId, { at: performance.now(), by: [...causes, origin] });
  }

  #follow(): void {
    const waiting = this.#agent.parts.schedules.value.filter(({ trigger }) => trigger);
    this.#waiting = new Map();
    for (const id of this.#watches.keys()) {
      if (!waiting.some((each) => each.id === id) && this.#watches.delete(id)) this.#turns.delete(id);
    }
    for (const schedule of waiting) {
      const { id, trigger, text, language, speaker } = schedule;
      for (const each of trigger?.condition.entityIds ?? [])
        this.#waiting.set(each, [...(this.#waiting.get(each) ?? []), schedule]);
      if (this.#watches.has(id)) continue;
      this.#watches.set(id, { causes: [], times: [] });
      this.#agent.turnFor({ text, language, speaker }).then(
        (turn) => this.#watches.has(id) && this.#turns.set(id, turn) && this.#test(schedule),
        (error) => this.#agent.parts.log?.error({ err: error, schedule: id }, "An event cannot be watched for"),
      );
    }
  }

  #test(schedule: Schedule, changed?: string): void {
    const { id, text } = schedule;
    const trigger = schedule.trigger as Trigger;
    const [watch, turn] = [this.#watches.get(id), this.#turns.get(id)];
    if (!watch || !turn) return;
    const holds = holdsNow(trigger, { ...turn, now: Date.now(), lessons: this.#agent.parts.lessons.value });
    if (holds === "lost" && changed && !watch.isLost) {
      watch.isLost = true;
      this.#notify?.(say(turn, "event_lost", { text }).speech);
    }
    if (typeof holds !== "boolean" || holds === watch.holds) return;
    const isFirst = watch.holds === undefined;
    watch.holds = holds;
    if (!holds) {
      // One that fires once is armed on the disk, so that a restart can tell that its event came meanwhile.
      if (trigger.heldMs || (trigger.wasSo !== false && !trigger.always))
        this.#change(id, ({ dueAt }) => (trigger.heldMs ? undefined : dueAt), false);
    } else if (isFirst) this.#cameUnseen(schedule, trigger);
    else if (this.#loops(id, watch, changed)) this.#stop(schedule, turn);
    else this.#change(id, ({ dueAt }) => dueAt ?? Date.now() + (trigger.heldMs ?? trigger.afterMs ?? 0));
  }

  /** It is so at first sight. News is still worth telling, but nobody knows how overdue a command would be. */
  #cameUnseen({ id, createdAt, commands }: Schedule, { heldMs, afterMs = 0, wasSo, always }: Trigger): void {
    if (always || wasSo !== false) return;
    const isFresh = commands.length === 0 || Date.now() - createdAt < ECHO_MS;
    this.#change(id, ({ dueAt }) => dueAt ?? (heldMs || isFresh ? Date.now() + (heldMs ?? afterMs) : 0));
  }

  #loops(id: string, watch: Watch, changed = ""): boolean {
    const [moved, now] = [this.#moved.get(changed), performance.now()];
    watch.causes = moved && now - moved.at < ECHO_MS ? moved.by : [];
    watch.times = [...watch.times.filter((at) => now - at < 60_000), now];
    return watch.causes.filter((each) => each === id).length >= MAX_ROUNDS || watch.times.length > MAX_EVENTS_A_MINUTE;
  }

  #stop({ id, text }: Schedule, turn: Turn): void {
    const { schedules, log } = this.#agent.parts;
    log?.warn({ schedule: id }, "Deleted a schedule that set itself off");
    void schedules.force((kept) => kept.filter((each) => each.id !== id));
    this.#notify?.(say(turn, "schedule_looped", { text }).speech);
  }

  #change(id: string, dueOf: (schedule: Schedule) => number | undefined, wasSo?: boolean): void {
    void this.#agent.parts.schedules.force((kept) => {
      const own = kept.find((each) => each.id === id);
      if (!own?.trigger) return kept;
      const [dueAt, trigger] = [dueOf(own), { ...own.trigger, wasSo: wasSo ?? own.trigger.wasSo }];
      if (dueAt === own.dueAt && trigger.wasSo === own.trigger.wasSo) return kept;
      return kept.map((each) => (each === own ? { ...own, dueAt, trigger, span: dueAt !== 0 } : each));
    });
  }
}
