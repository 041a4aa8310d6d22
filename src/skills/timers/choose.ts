import { followedBy, say } from "../../core/reply.ts";
import { described, follows, inOrderSet, isAmbiguous, latest, narrowed } from "../../core/ringing/choosing.ts";
import { waiting } from "../../core/ringing/ringing.ts";
import { saidOf } from "../../core/ringing/wording.ts";
import { inReach, type Schedule } from "../../core/scheduling/schedule.ts";
import { cancelling, listSchedules } from "../../core/scheduling/schedules.ts";
import { type Answer, answered, askFor, refused } from "../../core/skill.ts";
import { readPhrase } from "../../core/slots/target.ts";
import { matching, partlyNamed } from "../../core/text/matching.ts";
import { normalise } from "../../core/text/normalise.ts";
import type { Turn } from "../../core/turn.ts";
import type { TimerFrame } from "./slots.ts";

/** The running timers that a sentence may be about, in the order in which they were set. */
export function fitting({ slots }: TimerFrame, turn: Turn): Schedule[] {
  if (slots.following && !follows("timers", turn)) return [];
  const sized = waiting("timer", turn).filter(({ lengthMs }) => (slots.size ?? lengthMs) === lengthMs);
  return inOrderSet(described(sized, slots, turn), turn);
}

/** The timers to change, or what to say instead. Undefined where the sentence is about something else. */
export function choose(frame: TimerFrame, turn: Turn, prefer = (_: Schedule) => true): Schedule[] | Answer | undefined {
  const { slots } = frame;
  const all = fitting(frame, turn);
  const pool = all.some(prefer) ? all.filter(prefer) : all;
  const near = slots.all ? pool : narrowed(pool, slots, turn);
  if (near.length === 0) return noneFits(frame, turn);
  const meant = isAmbiguous(near, slots) && slots.implied && !slots.name ? spokenOf(near, turn) : near;
  if (!isAmbiguous(meant, slots)) return meant;
  const asked = { ...frame, slots: { ...slots, implied: true, following: undefined } };
  return askFor("name", asked, say(turn, "timer_which", { timers: meant.map((each) => saidOf(each, turn)) }), turn);
}

/** "Add two minutes" is about the timer that was last spoken of. */
function spokenOf(timers: Schedule[], turn: Turn): Schedule[] {
  const last = follows("timers", turn) ? (turn.dialogue.topic?.frame as TimerFrame) : undefined;
  if (!last || turn.dialogue.pending) return timers;
  const meant =
    last.intent === "start" ? latest(timers, turn) : fitting(last, turn).filter((each) => timers.includes(each));
  return meant.length > 0 ? meant : timers;
}

export function noneFits(frame: TimerFrame, turn: Turn): Answer | undefined {
  if (frame.slots.implied || isDevice(frame, turn) || isLaterCommand(frame, turn)) return undefined;
  const timers = waiting("timer", turn).map((each) => saidOf(each, turn));
  const later = timers.length === 0 && frame.slots.name === undefined ? inReach("schedule", turn) : [];
  // With no timer running, "the timer" is the one later command, if there is just one.
  if (frame.intent === "cancel" && later.filter(({ follows }) => !follows).length === 1) return cancelling(later, turn);
  const none = timers.length > 0 ? say(turn, "no_such_timer", { timers }) : say(turn, "no_timers");
  const reply = followedBy(none, later.length > 0 ? listSchedules(turn).reply : undefined);
  return frame.act === "ask" ? answered(reply) : refused(reply);
}

/** "The screen time timer" is a helper of Home Assistant's, and in some languages a fan's timer switches it off. */
export function isDevice({ slots: { name, shared } }: TimerFrame, turn: Turn): boolean {
  if (name === undefined) return false;
  const said = normalise(name);
  if (shared && devicesCalled(said, turn).length > 0) return true;
  const whole = normalise(`${name} ${say(turn, "timer_word").speech}`);
  return partlyNamed(whole, turn).length > 0 || partlyNamed(said, turn).some(({ domain }) => domain === "timer");
}

/** People also call "turn the fan off in an hour" a timer. */
function isLaterCommand({ slots: { name } }: TimerFrame, turn: Turn): boolean {
  const moved = inReach("schedule", turn).flatMap(({ commands }) => commands.map(({ entityId }) => entityId));
  return name !== undefined && devicesCalled(normalise(name), turn).some((id) => moved.includes(id));
}

function devicesCalled(said: string, turn: Turn): string[] {
  const targets = (readPhrase(said, turn) ?? []).filter(({ name, kind }) => name ?? kind);
  return targets.flatMap((target) => matching(target, turn)).map(({ id }) => id);
}
