import type { Flow } from "../../core/needs.ts";
import { followedBy, type Reply, say } from "../../core/reply.ts";
import { described, follows, isAmbiguous, latest, narrowed } from "../../core/ringing/choosing.ts";
import { heardRinging, silenced, stopRinging, waiting } from "../../core/ringing/ringing.ts";
import { firstRing, movedTime, ringAt, ringsOf, skipsOf, tellsMoment } from "../../core/ringing/rings.ts";
import { momentAt, type Said, saidOf } from "../../core/ringing/wording.ts";
import { afterItsTime } from "../../core/scheduling/advance.ts";
import type { Schedule } from "../../core/scheduling/schedule.ts";
import { type Answer, answered, askFor, declareSkill, refused } from "../../core/skill.ts";
import { DAY_MS } from "../../core/time/calendar.ts";
import { namesDay, type TimeSpec } from "../../core/time/time-spec.ts";
import type { Turn } from "../../core/turn.ts";
import { isOtherKind, isSounding, maySecure } from "./security.ts";
import { set } from "./set.ts";
import { type AlarmFrame, SLOTS } from "./slots.ts";

const SNOOZE_MS = 9 * 60_000;

/** Wake-up alarms. The burglar alarm is a device, and security.ts tells the two apart. */
export const alarms = declareSkill({
  id: "alarms",
  slots: SLOTS,
  does: { set, cancel: remove, stop: remove, skip: remove, move, snooze, hush },
  asks: { list },
});

function fitting({ slots, when }: AlarmFrame, turn: Turn): Schedule[] {
  return described(waiting("alarm", turn), slots, turn).filter((each) => !when || ringAt(each, when, turn));
}

function choose(frame: AlarmFrame, turn: Turn): Schedule[] | Answer | undefined {
  const { slots } = frame;
  const meant = narrowed(fitting(frame, turn), slots, turn);
  if (meant.length === 0) return noneFits(frame, turn);
  if (!isAmbiguous(meant, slots)) return meant;
  const asked = { ...frame, slots: { ...slots, implied: true } };
  return askFor("name", asked, say(turn, "alarm_which", { alarms: meant.map((each) => told(each, turn)) }), turn);
}

function noneFits(frame: AlarmFrame, turn: Turn): Answer | undefined {
  const { implied, plural, name, position } = frame.slots;
  const isBare = !(plural ?? frame.when ?? position);
  const isOwnVerb = frame.intent === "skip" || frame.intent === "move";
  if (implied || (isBare && !isOwnVerb && name === undefined && maySecure(frame, turn))) return undefined;
  const alarms = waiting("alarm", turn).map((each) => told(each, turn));
  const reply = alarms.length > 0 ? say(turn, "no_such_alarm", { alarms }) : say(turn, "no_alarms");
  return frame.act === "ask" ? answered(reply) : refused(reply);
}

/** One that repeats is deleted, unless only some of its days are named. */
function remove(frame: AlarmFrame, turn: Turn): Answer | undefined {
  if (isOtherKind(frame, turn)) return undefined;
  const { intent, when, slots } = frame;
  const ringing = heardRinging("alarm", turn);
  const isBare = (when ?? slots.all ?? slots.plural ?? slots.position ?? slots.implied) === undefined;
  if (ringing.length > 0 && isBare && intent !== "skip") return stopRinging(ringing, turn);
  if (maySecure(frame, turn) && isSounding(turn)) return undefined;
  const chosen = choose(frame, turn);
  if (!Array.isArray(chosen)) return chosen;

  const isOnce = intent === "skip" || (when !== undefined && namesDay(when) && (when.days?.length ?? 1) === 1);
  // "Friday's alarm" is one ring of a weekday alarm, and the whole of one that rings on Fridays.
  const goesOn = (alarm: Schedule): boolean =>
    isOnce
      ? alarm.when?.days !== undefined && (intent === "skip" || daysBeside(alarm, when).length > 0)
      : when?.days !== undefined && daysBeside(alarm, when).length > 0;
  const skipped = chosen.filter(goesOn).map((each) => (isOnce ? skip : dropDays)(each, when, turn));
  const gone = chosen.filter((each) => !goesOn(each));
  const replies = skipped.map(({ reply }) => reply);
  if (gone.length > 0) replies.unshift(say(turn, "alarms_cancelled", { alarms: gone.map((each) => told(each, turn)) }));
  return {
    outcome: "done",
    reply: followedBy(...(replies as [Reply])),
    cancel: gone.map(({ id }) => id),
    schedule: skipped.map(({ alarm }) => alarm),
  };
}

function daysBeside({ when: own }: Schedule, when: TimeSpec | undefined): number[] {
  return (own?.days ?? []).filter((day) => !when?.days?.includes(day));
}

/** "Cancel my weekend alarm" leaves a daily one to ring on the other days. */
function dropDays(before: Schedule, when: TimeSpec | undefined, turn: Turn): { alarm: Schedule; reply: Reply } {
  const alarm = { ...before, ...firstRing({ ...before.when, days: daysBeside(before, when) }, "alarm", turn) };
  return { alarm, reply: say(turn, "alarms_listed", { alarms: [told(alarm, turn)] }) };
}

function skip(before: Schedule, when: TimeSpec | undefined, turn: Turn): { alarm: Schedule; reply: Reply } {
  const skipped = ringAt(before, when ?? {}, turn) ?? turn.now;
  const skips = [...skipsOf(before).filter((at) => at > turn.now), skipped];
  let alarm: Schedule = { ...before, extra: { ...before.extra, skips } };
  if (alarm.dueAt === skipped) alarm = afterItsTime(alarm, turn) ?? alarm;
  const next = [...ringsOf(alarm, turn)].find((at) => at > skipped);
  return {
    alarm,
    reply: say(turn, "alarm_skipped", { when: momentAt(skipped, turn), next: next ? momentAt(next, turn) : undefined }),
  };
}

function move(frame: AlarmFrame, turn: Turn): Answer | Flow<Answer | undefined> | undefined {
  const { second, minute, length = 0, earlier, implied } = frame.slots;
  const isFollowUp = implied && !turn.dialogue.pending;
  if (
    isOtherKind(frame, turn) ||
    (isFollowUp && !follows("alarms", turn)) ||
    (second && !tellsMoment(second) && !namesDay(second))
  )
    return undefined;
  if (second && !implied && waiting("alarm", turn).length === 0)
    return set({ ...frame, intent: "set", when: second, slots: { ...frame.slots, second: undefined } }, turn);
  const chosen = isFollowUp ? latest(waiting("alarm", turn), turn) : choose(frame, turn);
  if (!Array.isArray(chosen)) return chosen;
  if (chosen.length === 0) return undefined;
  const rings = chosen.map((alarm) =>
    firstRing(movedTime(alarm, minute ? { minute } : second, earlier ? -length : length, turn), "alarm", turn),
  );
  if (rings.includes(undefined)) return refused(say(turn, "ring_unusable_time"));
  const schedule = chosen.map((alarm, index) => ({ ...alarm, ...rings[index], extra: undefined }));
  const replies = schedule.map((each) => say(turn, "alarm_set", saidOf(each, turn)));
  return { outcome: "scheduled", reply: followedBy(...(replies as [Reply])), schedule };
}

function snooze({ slots: { more, length = more ?? SNOOZE_MS, implied } }: AlarmFrame, turn: Turn): Answer | undefined {
  const ringing = heardRinging("alarm", turn).filter(({ kind }) => !implied || kind === "alarm");
  if (ringing.length === 0) return implied ? undefined : refused(say(turn, "alarm_not_ringing"));
  if (length < 1000 || length > DAY_MS) return refused(say(turn, "ring_unusable_time"));
  const again = ringing.map((each) => ({ ...each, dueAt: turn.now + length, span: true, extra: undefined }));
  return {
    outcome: "scheduled",
    reply: say(turn, "alarm_snoozed", { length }),
    schedule: [...again, ...silenced(ringing, turn).schedule],
  };
}

function hush(_: AlarmFrame, turn: Turn): Answer | undefined {
  const ringing = heardRinging(undefined, turn);
  return ringing.length > 0 ? stopRinging(ringing, turn) : undefined;
}

function list(frame: AlarmFrame, turn: Turn): Answer | undefined {
  if (isOtherKind(frame, turn) || (maySecure(frame, turn) && isSounding(turn))) return undefined;
  const all = fitting(frame, turn);
  const meant = frame.slots.position === undefined ? all : narrowed(all, frame.slots, turn);
  if (meant.length === 0) return noneFits(frame, turn);
  return answered(say(turn, "alarms_listed", { alarms: meant.map((each) => told(each, turn)) }));
}

/** Of one that repeats and will next be silent, it also tells when it rings again. */
function told(alarm: Schedule, turn: Turn): Said {
  const next = ringsOf(alarm, turn).next().value;
  const isSkipping = next !== undefined && skipsOf(alarm).some((at) => at > turn.now && at < next);
  return { ...saidOf(alarm, turn), ...(isSkipping && { resumes: momentAt(next, turn) }) };
}
