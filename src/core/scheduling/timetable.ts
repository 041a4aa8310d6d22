import { reversalOf } from "../dialogue/reversal.ts";
import type { Command } from "../policy/command.ts";
import { type Reply, say } from "../reply.ts";
import { nextInstant, nextSun } from "../time/next-instant.ts";
import { hasMoment, type TimeSpec } from "../time/time-spec.ts";
import type { Turn } from "../turn.ts";
import { fadeOf } from "./fade.ts";
import type { NewSchedule, Sequel } from "./schedule.ts";

/** A step after the first, ready for the gate. */
export interface Following extends Sequel {
  readonly commands: readonly Command[];
}

/** When an order's commands run. Nothing in it has passed the gate. */
export interface Timetable {
  /** What it waits for. Absent: it begins now. */
  readonly start?: NewSchedule;
  readonly first: readonly Command[];
  /** The rest of a fade. */
  readonly steps: readonly Following[];
  /** What puts the devices back. It has a `dueAt` unless the start has none. */
  readonly end?: Following & { readonly dueAt?: number };
}

/** A reply where the time cannot be kept. */
export function timetableOf(commands: readonly Command[], when: TimeSpec, turn: Turn): Timetable | Reply {
  const { sun, until, durationMs, fadeMs } = when;
  if ([sun, until?.sun].some((event) => event && !nextSun(event, turn))) return say(turn, "no_sun");
  const start = startOf(when, turn);
  if (start && "code" in start) return start;
  const lengths = [durationMs, fadeMs].filter((ms) => ms !== undefined);
  if (lengths.some((delayMs) => !nextInstant({ delayMs }, turn))) return say(turn, "bad_time");
  if (fadeMs && when.phrase) return say(turn, "cannot_fade");
  const [first, ...steps] = (fadeMs ? fadeOf(commands, fadeMs, start !== undefined, turn) : [{ commands, when }]) ?? [];
  if (!first) return say(turn, "cannot_fade");
  const table = { start, first: first.commands, steps };
  const ending = until ?? (durationMs ? { delayMs: durationMs } : undefined);
  if (!ending) return table;

  const back = reversalOf(commands, turn);
  if (!back || fadeMs) return say(turn, "cannot_revert");
  const begins = start ? start.dueAt : turn.now;
  // "Until six" is the first six after the start, and "until tomorrow at six" counts from today.
  const dueAt = nextInstant(ending, { ...turn, now: ending.day === undefined ? (begins ?? turn.now) : turn.now });
  if (dueAt === undefined || dueAt <= (begins ?? 0)) return say(turn, "bad_time");
  return { ...table, end: { commands: back, when: ending, dueAt: begins === undefined ? undefined : dueAt } };
}

function startOf(when: TimeSpec, turn: Turn): NewSchedule | Reply | undefined {
  const { phrase, trigger, until, durationMs, fadeMs: _, vague: __, ...moment } = when;
  if (phrase) return { kind: "routine", label: phrase, when: { ...moment, until, durationMs } };
  if (trigger) return { trigger, dueAt: heldUntil(trigger, turn.now) };
  if (!hasMoment(moment)) return undefined;
  const dueAt = nextInstant(moment, turn);
  if (dueAt === undefined) return say(turn, "bad_time");
  return { dueAt, span: moment.delayMs !== undefined, when: (moment.days ?? moment.sun) ? moment : undefined };
}

/** What must hold for a while, and holds already, is counted from now. */
export function heldUntil({ heldMs, wasSo }: NonNullable<TimeSpec["trigger"]>, now: number): number | undefined {
  return heldMs && wasSo ? now + heldMs : undefined;
}

/** Whether it may run more than once, and so is read back first. */
export function repeats({ days, trigger, phrase }: TimeSpec): boolean {
  return Boolean(days ?? trigger?.always ?? phrase);
}

/** What a time leaves open, by the slot that asks for it. */
export function missingFrom(when: TimeSpec): "when" | "until" | "length" | undefined {
  const { until, durationMs, fadeMs, vague, trigger, phrase, eitherHalf: _, ...start } = when;
  const isStarted = hasMoment(when) || Object.values(start).every((value) => value === undefined);
  // "For an hour today" begins now.
  const isToday = (durationMs ?? until) !== undefined && Object.keys(start).join() === "day" && start.day === 0;
  if (!isStarted && !isToday) return "when";
  if (until && !hasMoment(until)) return "until";
  return vague && !durationMs && !until ? "length" : undefined;
}

/** What is to be stored. The end of something that runs once is a schedule of its own; other sequels wait inside their start. */
export function schedulesFor(
  table: Timetable,
  commands: readonly Command[],
  repeating: boolean,
  now: number,
): NewSchedule[] {
  const { start, steps, end } = table;
  const [next, ...sequels] = steps;
  if (start?.kind === "routine") return [{ ...start, commands }];
  if (next && start) return [{ ...start, commands, fading: next.fading, sequels: steps }];
  if (next)
    return [{ ...next, when: undefined, dueAt: now + (next.when.delayMs ?? 0), span: true, reverts: true, sequels }];
  const begin = start ? [{ ...start, commands }] : [];
  if (!end) return begin;
  const { dueAt, when, commands: back } = end;
  if (repeating || start?.trigger) return [{ ...start, commands, sequels: [{ commands: back, when }] }];
  const span = when.delayMs !== undefined && (start?.span ?? true);
  return [...begin, { dueAt, span, when: when.sun ? when : undefined, commands: back, ends: true }];
}
