import type { Flow } from "../../core/needs.ts";
import { say } from "../../core/reply.ts";
import { described, follows, isAmbiguous, latest } from "../../core/ringing/choosing.ts";
import { waiting } from "../../core/ringing/ringing.ts";
import { firstRing, movedTime, ringAt, tellsMoment } from "../../core/ringing/rings.ts";
import { ringsIn, setNew } from "../../core/ringing/setting.ts";
import { saidOf } from "../../core/ringing/wording.ts";
import type { Schedule } from "../../core/scheduling/schedule.ts";
import { type Answer, answered, askFor, declareSkill, refused } from "../../core/skill.ts";
import { normalise } from "../../core/text/normalise.ts";
import { hasRole } from "../../core/text/senses.ts";
import { tag } from "../../core/text/tagger.ts";
import { DAY_MS } from "../../core/time/calendar.ts";
import { MAX_DELAY_MS } from "../../core/time/next-instant.ts";
import type { TimeSpec } from "../../core/time/time-spec.ts";
import type { Turn } from "../../core/turn.ts";
import { type ReminderFrame, SLOTS } from "./slots.ts";

const SHORTEST_ROUND_MS = 60_000;

/** Words to be spoken later. They are kept as text, and nothing ever reads them as a request. */
export const reminders = declareSkill({ id: "reminders", slots: SLOTS, does: { set, cancel, move }, asks: { list } });

function* set(frame: ReminderFrame, turn: Turn): Flow<Answer | undefined> {
  const { words, form, whom, place, implied, event, every: everyMs } = frame.slots;
  const when = timeOf(frame) ?? (everyMs && everyMs < DAY_MS ? { delayMs: everyMs } : undefined);
  if (everyMs !== undefined && (everyMs < SHORTEST_ROUND_MS || everyMs > MAX_DELAY_MS || when?.days))
    return refused(say(turn, "bad_time"));
  // In "at four about the meeting at five", the second time is a part of the words.
  if (!turn.dialogue.pending && tellsMoment(frame.when) && tellsMoment(frame.slots.time)) return undefined;
  if (event ? when : implied && !tellsMoment(when)) return undefined;
  if (words === undefined) return askFor("words", frame, say(turn, "reminder_what"), turn);
  if (!event && !tellsMoment(when)) {
    const waits = tag(normalise(words), turn).some((token) => hasRole(token, "trigger"));
    const question = when ? "reminder_what_time" : waits ? "reminder_needs_time" : "reminder_when";
    return askFor("when", frame, say(turn, question), turn);
  }
  const ring = event ? { trigger: event.trigger } : firstRing(when ?? {}, "errand", turn);
  if (!ring) return refused(say(turn, "ring_unusable_time"));
  const label = say(turn, "reminder_words", { words, form, whom }).speech;
  const added = { ...ring, everyMs, label, ringsAt: ringsIn(place, turn) };
  return yield* setNew("reminder", [added], say(turn, "reminder_set", saidOf(added, turn)), turn);
}

function timeOf({ when, slots: { time } }: ReminderFrame): TimeSpec | undefined {
  return (when ?? time) && { ...time, ...when };
}

function fitting({ slots }: ReminderFrame, when: TimeSpec | undefined, turn: Turn): Schedule[] {
  const { position, words, name } = slots;
  const named = described(waiting("reminder", turn), { ...slots, name: name ?? words }, turn);
  const all = named.filter((each) => !when || ringAt(each, when, turn));
  return position === undefined ? all : all.filter((each) => each === all.at(position > 0 ? position - 1 : position));
}

function choose(frame: ReminderFrame, when: TimeSpec | undefined, turn: Turn): Schedule[] | Answer | undefined {
  const meant = fitting(frame, when, turn);
  if (meant.length === 0) return frame.slots.implied ? undefined : refused(noneFits(turn));
  if (!isAmbiguous(meant, frame.slots)) return meant;
  const asked = { ...frame, slots: { ...frame.slots, implied: true } };
  return askFor(
    "name",
    asked,
    say(turn, "reminder_which", { reminders: meant.map((each) => saidOf(each, turn)) }),
    turn,
  );
}

function cancel(frame: ReminderFrame, turn: Turn): Answer | undefined {
  const chosen = choose(frame, timeOf(frame), turn);
  if (!Array.isArray(chosen)) return chosen;
  const reply = say(turn, "reminders_cancelled", { reminders: chosen.map((each) => saidOf(each, turn)) });
  return { outcome: "done", reply, cancel: chosen.map(({ id }) => id) };
}

/** `when` is the new time. One that repeats keeps its days, and any other its day. */
function move(frame: ReminderFrame, turn: Turn): Answer | undefined {
  const isFollowUp = frame.slots.implied && !turn.dialogue.pending;
  if (!tellsMoment(frame.when) || (isFollowUp && !follows("reminders", turn))) return undefined;
  const chosen = isFollowUp ? latest(waiting("reminder", turn), turn) : choose(frame, frame.slots.time, turn);
  if (!Array.isArray(chosen)) return chosen;
  const [reminder] = chosen;
  if (!reminder || chosen.length > 1) return undefined;
  const ring = firstRing(movedTime(reminder, frame.when, 0, turn), "errand", turn);
  if (!ring) return refused(say(turn, "ring_unusable_time"));
  const moved = { ...reminder, ...ring };
  return { outcome: "scheduled", reply: say(turn, "reminder_set", saidOf(moved, turn)), schedule: [moved] };
}

function list(frame: ReminderFrame, turn: Turn): Answer {
  const reminders = fitting(frame, timeOf(frame), turn).map((each) => saidOf(each, turn));
  return answered(reminders.length > 0 ? say(turn, "reminders_listed", { reminders }) : noneFits(turn));
}

function noneFits(turn: Turn): Answer["reply"] {
  return say(turn, waiting("reminder", turn).length > 0 ? "no_such_reminder" : "no_reminders");
}
