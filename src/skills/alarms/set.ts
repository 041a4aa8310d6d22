import type { Flow } from "../../core/needs.ts";
import { followedBy, type Reply, say } from "../../core/reply.ts";
import { areaOf, waiting } from "../../core/ringing/ringing.ts";
import { firstRing, tellsMoment } from "../../core/ringing/rings.ts";
import { ringsIn, setNew } from "../../core/ringing/setting.ts";
import { saidOf } from "../../core/ringing/wording.ts";
import type { NewSchedule } from "../../core/scheduling/schedule.ts";
import { type Answer, askFor, refused } from "../../core/skill.ts";
import { endsWithPart } from "../../core/slots/phrases.ts";
import { keyOf, normalise } from "../../core/text/normalise.ts";
import { namesDay, type TimeSpec } from "../../core/time/time-spec.ts";
import type { Turn } from "../../core/turn.ts";
import { isOtherKind, maySecure, soundsLikeArming } from "./security.ts";
import type { AlarmFrame } from "./slots.ts";
import { commandsToWakeWith } from "./wake-with.ts";

export function* set(frame: AlarmFrame, turn: Turn): Flow<Answer | undefined> {
  if (isOtherKind(frame, turn) || soundsLikeArming(frame, turn) || namesTimeEntity(turn)) return undefined;
  const { when, slots } = frame;
  const { second, waking, wakes_with, command } = slots;
  // "At eight on Saturdays and Sundays" is one time.
  if (second && !(tellsMoment(second) && tellsMoment(when))) return undefined;
  const beside_security = maySecure(frame, turn);
  if (!tellsMoment(when))
    return askFor("when", frame, say(turn, beside_security ? "alarm_time_or_security" : "alarm_what_time"), turn);

  const label = slots.words ?? slots.name;
  const purpose = waking ? "waking" : slots.words ? "errand" : "alarm";
  const times = second ? [sharing(when, second), sharing(second, when)] : [when];
  const rings = times.map((time) => firstRing(time, purpose, turn));
  if (rings.includes(undefined)) return refused(say(turn, "ring_unusable_time"));
  const runs = yield* commandsToWakeWith(frame, turn);
  if (!runs || "outcome" in runs) return runs;
  const { commands, remarks } = runs;

  const added = rings.map((ring) => ({ ...ring, label, commands, ringsAt: ringsIn(slots.place, turn) }));
  const replies = added.map((each) =>
    say(turn, "alarm_set", { ...saidOf(each, turn), wakes_with, command, beside_security }),
  );
  const kept = added.map((each) => ({ ...each, id: twinOf(each, turn) }));
  return yield* setNew("alarm", kept, followedBy(...(replies as [Reply]), ...remarks), turn);
}

/** "Set the wake up time to 7:15", in a home with a helper of that name, is about the helper. */
function namesTimeEntity(turn: Turn): boolean {
  const {
    text,
    home: { catalog },
    language: { grammar },
  } = turn;
  const times = [...catalog.ofDomain("input_datetime"), ...catalog.ofDomain("time")];
  const isWhole = (key: string): boolean => keyOf(text, grammar).includes(key);
  const endsInTime = (name: string): boolean => endsWithPart("feature_time_word", normalise(name, grammar), turn);
  return times.some(({ name }) => isWhole(keyOf(name, grammar)) && endsInTime(name));
}

/** "For six and for seven tomorrow morning" are on one day, and in one half of it. */
function sharing(own: TimeSpec, other: TimeSpec): TimeSpec {
  const { hour, minute, eitherHalf, delayMs, durationMs, daypart, ...day } = other;
  return { ...(namesDay(own) ? {} : day), ...own, daypart: own.daypart ?? (own.eitherHalf ? daypart : undefined) };
}

/** To ask twice for the same alarm is to have it once. */
function twinOf({ dueAt, when, label, ringsAt }: NewSchedule, turn: Turn): string | undefined {
  return waiting("alarm", turn).find(
    (each) =>
      each.dueAt === dueAt &&
      each.label === label &&
      String(each.when?.days) === String(when?.days) &&
      areaOf(each) === (ringsAt?.areaId ?? turn.speaker.areaId) &&
      each.speaker.deviceId === turn.speaker.deviceId,
  )?.id;
}
