import { isAimed } from "../../core/read/commands/parse.ts";
import type { Frame } from "../../core/read/frame.ts";
import { say } from "../../core/reply.ts";
import { inReach, type Schedule } from "../../core/scheduling/schedule.ts";
import { cancelling, justMade } from "../../core/scheduling/schedules.ts";
import { askFor, type Handled, refused } from "../../core/skill.ts";
import { matching } from "../../core/text/matching.ts";
import { keyOf } from "../../core/text/normalise.ts";
import { localTime } from "../../core/time/calendar.ts";
import { daysCovered, hoursOf } from "../../core/time/next-instant.ts";
import { namesDay, type TimeSpec } from "../../core/time/time-spec.ts";
import type { Turn } from "../../core/turn.ts";
import type { Slots } from "./index.ts";

/** Those that are about the devices and the time that a sentence names. */
export function schedulesMeant({ targets, when }: Frame<Slots>, turn: Turn): Schedule[] {
  const named = targets.filter(isAimed).flatMap((target) => matching(target, turn).map(({ id }) => id));
  const isNamed = targets.some(isAimed);
  const isAbout = ({ commands, trigger }: Schedule): boolean =>
    [...commands.map(({ entityId }) => entityId), ...(trigger?.condition.entityIds ?? [])].some((id) =>
      named.includes(id),
    );
  const watches = inReach("reminder", turn).filter(({ trigger }) => trigger && isNamed);
  return [...inReach("schedule", turn), ...watches].filter(
    (schedule) => (!isNamed || isAbout(schedule)) && (!when || isAt(when, schedule, turn)),
  );
}

/** With no device, time or "all", it cancels the only schedule, or the one just made in this conversation. */
export function cancel(frame: Frame<Slots>, turn: Turn): Handled {
  const { targets, when, slots } = frame;
  const [chosen, isNamed] = [schedulesMeant(frame, turn), targets.some(isAimed)];
  if (slots.timer && (chosen.length === 0 || (!isNamed && inReach("timer", turn).length > 0))) return undefined;
  if (chosen.length === 0) return refused(say(turn, isNamed || when ? "not_scheduled" : "no_schedules"));
  const isAll = slots.all || targets.some(({ all }) => all);
  if (isAll || isNamed || when || chosen.filter(({ follows }) => !follows).length === 1)
    return cancelling(chosen, turn);
  const own = justMade(chosen, turn);
  const isLone = own.length > 0 && new Set(own.map(({ text }) => text)).size === 1;
  if (isLone) return cancelling(own, turn);
  return askFor("target", { ...frame, slots: {} }, say(turn, "which_schedule"), turn);
}

function isAt(when: TimeSpec, schedule: Schedule, { now, home }: Turn): boolean {
  const { timeZone } = home.catalog.contents;
  if (schedule.dueAt === undefined || (when.sun && when.sun !== schedule.when?.sun)) return false;
  const due = localTime(schedule.dueAt, timeZone);
  const isHour = hoursOf({ ...when, days: undefined }).some((hour) => hour % 24 === due.hour);
  if (when.hour !== undefined && !(isHour && due.minute === (when.minute ?? 0))) return false;
  if (when.hour === undefined && when.daypart && (when.daypart === "am") !== due.hour < 12) return false;
  if (when.days) return String(when.days) === String(schedule.when?.days);
  if (!namesDay(when)) return (when.hour ?? when.sun ?? when.daypart) !== undefined;
  // One day of something that repeats is not the whole of it.
  const [first, days] = daysCovered(when, false, localTime(now, timeZone));
  return !schedule.when?.days && due.epochDay >= first && due.epochDay < first + days;
}

/** "Stop telling me about the washer". */
export function stopTelling({ slots: { about = "" } }: Frame<Slots>, turn: Turn): Handled {
  const chosen = inReach("reminder", turn).filter(
    ({ trigger }) => trigger && keyOf(trigger.said).includes(keyOf(about)),
  );
  return chosen.length > 0 ? cancelling(chosen, turn) : undefined;
}
