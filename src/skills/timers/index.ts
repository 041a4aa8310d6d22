import type { Flow } from "../../core/needs.ts";
import { followedBy, type Reply, say } from "../../core/reply.ts";
import { narrowed } from "../../core/ringing/choosing.ts";
import { heardRinging, stopRinging, waiting } from "../../core/ringing/ringing.ts";
import { ringsIn, setNew } from "../../core/ringing/setting.ts";
import { leftOf, saidOf } from "../../core/ringing/wording.ts";
import { byDueTime, type Schedule } from "../../core/scheduling/schedule.ts";
import { type Answer, answered, askFor, declareSkill, refused } from "../../core/skill.ts";
import { DAY_MS } from "../../core/time/calendar.ts";
import { nextInstant } from "../../core/time/next-instant.ts";
import type { Turn } from "../../core/turn.ts";
import { choose, fitting, isDevice, noneFits } from "./choose.ts";
import { SLOTS, type TimerFrame } from "./slots.ts";

const [SHORTEST_MS, LONGEST_MS] = [1000, 7 * DAY_MS];
const HOUR_MS = 3_600_000;
const MAX_TOLD = 5;

/** Kitchen timers. The bridge copies each to the device where it was set, which shows and rings it. */
export const timers = declareSkill({
  id: "timers",
  slots: SLOTS,
  does: {
    start,
    cancel,
    pause: (frame, turn) => hold(frame, turn, true),
    resume: (frame, turn) => hold(frame, turn, false),
    restart: (frame, turn) => retime(frame, turn, ({ lengthMs = 0 }) => [lengthMs, lengthMs]),
    change,
    extend: (frame, turn) => lengthen(frame, turn, 1),
    shorten: (frame, turn) => lengthen(frame, turn, -1),
  },
  asks: { left },
});

function* start(frame: TimerFrame, turn: Turn): Flow<Answer | undefined> {
  const {
    purpose,
    name: label = purpose,
    place,
    second_minutes,
    second = second_minutes && second_minutes * 60_000,
  } = frame.slots;
  const length = lengthIn(frame, turn);
  if ((length === undefined || frame.slots.shared) && isDevice(frame, turn)) return undefined;
  if (length === undefined) return askFor("length", { ...frame, when: undefined }, say(turn, "timer_how_long"), turn);
  const lengths = second === undefined ? [length] : [length, second];
  if (!lengths.every(isUsable)) return badLength(turn);
  const ringsAt = ringsIn(place, turn);
  const added = lengths.map((lengthMs) => ({ label, lengthMs, dueAt: turn.now + lengthMs, span: true, ringsAt }));
  const replies = added.map((each) => say(turn, "timer_started", saidOf(each, turn)));
  return yield* setNew("timer", added, followedBy(...(replies as [Reply])), turn);
}

/** "A timer for 5 pm" runs until then. "For 1:30" could be three things, so it is asked about. */
function lengthIn({ slots: { more, length = more, minutes }, when }: TimerFrame, turn: Turn): number | undefined {
  if (length !== undefined || minutes !== undefined) return length ?? Math.round((minutes ?? 0) * 60) * 1000;
  const end = when && !when.days && (when.daypart || !when.eitherHalf) ? nextInstant(when, turn) : undefined;
  return end && Math.round((end - turn.now) / 1000) * 1000;
}

function cancel(frame: TimerFrame, turn: Turn): Answer | undefined {
  const { name, size, all, plural } = frame.slots;
  const ringing = heardRinging("timer", turn);
  const meansRinging = (name ?? size ?? all ?? plural) === undefined || fitting(frame, turn).length === 0;
  if (ringing.length > 0 && meansRinging && !frame.slots.implied) return stopRinging(ringing, turn);
  const chosen = choose(frame, turn);
  if (!Array.isArray(chosen)) return chosen;
  const reply = say(turn, "timers_cancelled", { timers: chosen.map((each) => saidOf(each, turn)) });
  return { outcome: "done", reply, cancel: [...chosen, ...(all ? ringing : [])].map(({ id }) => id) };
}

function hold(frame: TimerFrame, turn: Turn, paused: boolean): Answer | undefined {
  const chosen = choose(frame, turn, (timer) => isPaused(timer) !== paused);
  if (!Array.isArray(chosen)) return chosen;
  const schedule = chosen.map((timer) => withLeft(timer, leftOf(timer, turn.now), paused, turn));
  const reply = say(turn, paused ? "timers_paused" : "timers_resumed", {
    timers: chosen.map((each) => saidOf(each, turn)),
  });
  return { outcome: "done", reply, schedule };
}

/** "Reset the timer for ten minutes", with none running, starts one. */
function change(frame: TimerFrame, turn: Turn): Answer | Flow<Answer | undefined> | undefined {
  const length = lengthIn(frame, turn) ?? 0;
  if (!frame.slots.implied && fitting(frame, turn).length === 0) return start(frame, turn);
  return retime(frame, turn, ({ lengthMs = 0 }) => {
    // "Two hours. No, three."
    const unitMs = lengthMs < 60_000 ? 1000 : lengthMs % HOUR_MS === 0 && length <= 12 * 60_000 ? HOUR_MS : 60_000;
    const meant = frame.slots.minutes === undefined ? length : Math.round(frame.slots.minutes * unitMs);
    return [meant, meant];
  });
}

function lengthen(frame: TimerFrame, turn: Turn, sign: number): Answer | Flow<Answer | undefined> | undefined {
  const { implied, following, name } = frame.slots;
  const by = sign * (lengthIn(frame, turn) ?? 0);
  const [rung] = heardRinging("timer", turn).filter(({ kind }) => kind === "timer");
  if (rung && by > 0 && (name === undefined || name === rung.label)) {
    const again = { ...withLeft(rung, by, false, turn), lengthMs: by, extra: undefined };
    return isUsable(by)
      ? { outcome: "done", reply: say(turn, "timer_changed", saidOf(again, turn)), schedule: [again] }
      : badLength(turn);
  }
  // Else "add two minutes" would go on the shopping list.
  if (implied && !following && !name && waiting("timer", turn).length === 0) return refused(say(turn, "no_timers"));
  return retime(frame, turn, (timer) => [(timer.lengthMs ?? 0) + by, leftOf(timer, turn.now) + by]);
}

function retime(
  frame: TimerFrame,
  turn: Turn,
  times: (timer: Schedule) => [whole: number, left: number],
): Answer | undefined {
  const chosen = choose(frame, turn);
  if (!Array.isArray(chosen)) return chosen;
  const short = chosen.find((timer) => times(timer)[1] < SHORTEST_MS);
  if (short && frame.intent === "shorten") return refused(say(turn, "timer_too_short", saidOf(short, turn)));
  if (!chosen.every((timer) => isUsable(times(timer)[0]))) return badLength(turn);
  const schedule = chosen.map((timer) => {
    const [lengthMs, left] = times(timer);
    return { ...withLeft(timer, left, isPaused(timer) && frame.intent !== "restart", turn), lengthMs };
  });
  const replies = schedule.slice(0, MAX_TOLD).map((each) => say(turn, "timer_changed", saidOf(each, turn)));
  return { outcome: "done", reply: followedBy(...(replies as [Reply])), schedule };
}

function left(frame: TimerFrame, turn: Turn): Answer | undefined {
  const all = fitting(frame, turn);
  const meant = frame.slots.position === undefined ? all : narrowed(all, frame.slots, turn);
  if (meant.length === 0) return noneFits(frame, turn);
  const timers = meant.sort(byDueTime).map((each) => saidOf(each, turn));
  return answered(say(turn, "timers_left", { timers, count: timers.length > MAX_TOLD ? timers.length : undefined }));
}

function withLeft(timer: Schedule, left: number, paused: boolean, { now }: Turn): Schedule {
  return { ...timer, span: true, dueAt: paused ? undefined : now + left, leftMs: paused ? left : undefined };
}

function isPaused({ leftMs }: Schedule): boolean {
  return leftMs !== undefined;
}

function isUsable(lengthMs: number): boolean {
  return lengthMs >= SHORTEST_MS && lengthMs <= LONGEST_MS;
}

function badLength(turn: Turn): Answer {
  return refused(say(turn, "timer_bad_length", { limit: LONGEST_MS }));
}
