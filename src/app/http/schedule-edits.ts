import * as z from "zod/mini";
import { whyTaken } from "../../core/read/routine-phrase.ts";
import { ringingOf } from "../../core/ringing/ringing.ts";
import type { Schedule } from "../../core/scheduling/schedule.ts";
import { keyOf } from "../../core/text/normalise.ts";
import { DAY_MS, instantIn, localTime } from "../../core/time/calendar.ts";
import { MAX_DAYS_AHEAD, nextInstant } from "../../core/time/next-instant.ts";
import type { TimeSpec } from "../../core/time/time-spec.ts";
import type { Turn } from "../../core/turn.ts";
import { Refusal } from "./refusal.ts";

export const scheduleEdit = z.strictObject({
  label: z.optional(z.string().check(z.trim(), z.maxLength(500))),
  /** By the home's clocks. Of one that repeats, only the time of day counts. */
  at: z.optional(
    z.string().check(z.regex(/^\d{4}-\d\d-\d\dT([01]\d|2[0-3]):[0-5]\d$/, "a time like 2030-03-04T06:30")),
  ),
  days: z.optional(z.array(z.int().check(z.gte(0), z.lte(6))).check(z.maxLength(7))),
  secondsLeft: z.optional(z.int().check(z.gte(1), z.lte((7 * DAY_MS) / 1000))),
  always: z.optional(z.boolean()),
});

export type ScheduleEdit = z.infer<typeof scheduleEdit>;

/** The fields that can be changed. Its commands never can: new ones are asked for aloud, and so pass the gate. */
export function editableFields(schedule: Schedule): (keyof ScheduleEdit)[] {
  const { kind, trigger, when, reverts, follows, fading } = schedule;
  if (ringingOf(schedule) || fading) return [];
  if (kind === "routine") return ["label"];
  if (kind === "timer") return ["label", "secondsLeft"];
  const label = kind === "schedule" ? [] : (["label"] as const);
  if (trigger) return [...label, "always"];
  const mayRepeat = !reverts && !follows && (kind !== "schedule" || when?.days);
  return [...label, ...(when?.sun ? [] : (["at"] as const)), ...(mayRepeat ? (["days"] as const) : [])];
}

/** The schedules with one of them changed. The end of something that is moved moves with it. */
export function withEdit(schedules: readonly Schedule[], id: string, edit: ScheduleEdit, turn: Turn): Schedule[] {
  const before = schedules.find((each) => each.id === id);
  if (!before) throw new Refusal("not_found", "There is no such schedule. It may have come due.");
  const fixed = (Object.keys(edit) as (keyof ScheduleEdit)[]).filter((key) => !editableFields(before).includes(key));
  if (fixed.length > 0) throw new Refusal("rejected", `This ${before.kind} has no ${fixed.join(" or ")} to change.`);
  const after = { ...before, ...labelOf(before, edit, schedules, turn), ...timeOf(before, edit, turn) };
  const start = schedules.find((each) => each.id === before.follows);
  if ((start?.dueAt ?? 0) >= (after.dueAt ?? Infinity)) throw new Refusal("rejected", "It would end before it starts.");
  const shift = (after.dueAt ?? 0) - (before.dueAt ?? 0);
  return schedules.map((each) =>
    each === before ? after : each.follows === id && each.dueAt ? { ...each, dueAt: each.dueAt + shift } : each,
  );
}

function labelOf(before: Schedule, { label }: ScheduleEdit, all: readonly Schedule[], turn: Turn): Partial<Schedule> {
  if (label === undefined || label === before.label) return {};
  const needsWords = before.kind === "reminder" || before.kind === "routine";
  if (needsWords && !keyOf(label)) throw new Refusal("rejected", `A ${before.kind} needs words.`);
  if (before.kind !== "routine") return { label: label || undefined };
  if (all.some((each) => each !== before && each.kind === "routine" && keyOf(each.label ?? "") === keyOf(label)))
    throw new Refusal("rejected", `There is already a routine called "${label}".`);
  const asking = whyTaken(label, turn);
  let step = asking.next();
  // Whether a sentence is understood does not hang on the answer to its lookups.
  while (!step.done) step = asking.next({ ok: false, error: "off" });
  if (step.value) throw new Refusal("rejected", step.value.speech);
  return { label };
}

function timeOf(before: Schedule, { at, days, secondsLeft, always }: ScheduleEdit, turn: Turn): Partial<Schedule> {
  const { now, home } = turn;
  if (always !== undefined && before.trigger) return { trigger: { ...before.trigger, always } };
  if (secondsLeft !== undefined) {
    const lengthMs = secondsLeft * 1000;
    return before.leftMs === undefined ? { lengthMs, dueAt: now + lengthMs } : { lengthMs, leftMs: lengthMs };
  }
  if (at === undefined && days === undefined) return {};
  const { timeZone } = home.catalog.contents;
  const instant = at === undefined ? (before.dueAt ?? now) : instantIn(at, timeZone);
  const repeats = [...new Set(days ?? before.when?.days ?? [])].sort();
  // The typed time is kept as it is, even where the clocks skip it on that day.
  const { hour, minute } = at === undefined ? localTime(instant, timeZone) : localTime(instantIn(at, "UTC"), "UTC");
  const time = before.when?.sun ? { ...before.when, days: undefined } : { hour, minute };
  const when: TimeSpec | undefined = repeats.length > 0 ? { ...time, days: repeats } : before.when?.sun && time;
  const dueAt = (when?.days ? nextInstant(when, turn) : instant) ?? Number.NaN;
  if (!(dueAt > now && dueAt - now <= MAX_DAYS_AHEAD * DAY_MS))
    throw new Refusal("rejected", "That time has passed, or is more than a year away.");
  return { dueAt, when, span: false, extra: before.extra && { ...before.extra, skips: [] } };
}
