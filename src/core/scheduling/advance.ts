import { DAY_MS, instantsOf, localTime } from "../time/calendar.ts";
import { nextInstant, nextSun } from "../time/next-instant.ts";
import type { Turn } from "../turn.ts";
import type { Schedule } from "./schedule.ts";

type Present = Pick<Turn, "now" | "home">;

/** The sun's time moves by minutes from one day to the next. A greater difference is another day's. */
const SUN_DRIFT_MS = 3 * 3_600_000;

/** A schedule as it stands once it has fired, been skipped or been missed. Undefined if that was its only time. */
export function afterItsTime(schedule: Schedule, { now, home }: Present): Schedule | undefined {
  const { when, trigger, dueAt = now } = schedule;
  if (trigger) return trigger.always ? { ...schedule, dueAt: undefined } : undefined;
  if (schedule.everyMs) return { ...schedule, dueAt: nextInRound(dueAt, schedule.everyMs, { now, home }) };
  if (!when?.days) return undefined;
  const from = Math.max(now, dueAt + (when.sun ? SUN_DRIFT_MS : 0));
  // While the sun's times are unknown, the last one stands in for them.
  const guess = (): number | undefined => {
    const days = Array.from({ length: 7 }, (_, index) => Math.floor((from - dueAt) / DAY_MS) + index + 1);
    const weekdayAfter = (count: number): number => weekdayAt(dueAt + count * DAY_MS, { now, home });
    const count = days.find((each) => when.days?.includes(weekdayAfter(each)));
    return count && dueAt + count * DAY_MS;
  };
  const next = nextInstant(when, { now: from, home }) ?? guess();
  return next === undefined ? undefined : { ...schedule, dueAt: next };
}

/** Whole days keep their time of day when the clocks change. */
function nextInRound(dueAt: number, everyMs: number, { now, home }: Present): number {
  const later = (Math.floor(Math.max(0, now - dueAt) / everyMs) + 1) * everyMs;
  if (everyMs % DAY_MS !== 0) return dueAt + later;
  const { timeZone } = home.catalog.contents;
  const { epochDay, hour, minute } = localTime(dueAt, timeZone);
  return instantsOf(epochDay + later / DAY_MS, hour, minute, timeZone).find((at) => at > now) ?? dueAt + later;
}

function weekdayAt(at: number, { home }: Present): number {
  return localTime(at, home.catalog.contents.timeZone).weekday;
}

/** What a firing leaves to be done later, as a schedule of its own. */
export function sequelOf(schedule: Schedule, id: string, { now, home }: Present): Schedule | undefined {
  const { kind, text, language, speaker, sequels: [first, ...sequels] = [] } = schedule;
  if (!first) return undefined;
  const { commands, when, fading } = first;
  const span = when.delayMs !== undefined;
  // A start that runs late does not put "until eleven" off to the next day.
  const dueAt = nextInstant(when, { now: span ? now : Math.min(schedule.dueAt ?? now, now), home });
  const origin = schedule.origin ?? schedule.id;
  const own = {
    commands,
    dueAt,
    span,
    fading,
    origin,
    reverts: true,
    sequels: sequels.length > 0 ? sequels : undefined,
  };
  return dueAt === undefined ? undefined : { id, kind, createdAt: now, text, language, speaker, ...own };
}

/** Moved to the sun's own time, once Home Assistant tells that day's. */
export function inStepWithSun(schedule: Schedule, present: Present): Schedule {
  const { when, dueAt } = schedule;
  const told = when?.sun && nextSun(when.sun, present);
  if (!told || dueAt === undefined || dueAt <= present.now) return schedule;
  const exact = told + (when.offsetMs ?? 0);
  const drift = Math.abs(exact - dueAt);
  return drift >= 1000 && drift < SUN_DRIFT_MS ? { ...schedule, dueAt: exact } : schedule;
}
