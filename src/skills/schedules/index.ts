import type { Candidate } from "../../core/candidate.ts";
import { commandSlot, orderSlot } from "../../core/read/inner-request.ts";
import { listSchedules } from "../../core/scheduling/schedules.ts";
import { declareSkill, type SlotValues } from "../../core/skill.ts";
import { eventSlot, splitEventSlot } from "../../core/slots/event.ts";
import { constantSlot, type Slot, textSlot } from "../../core/slots/slot.ts";
import { whenSlot } from "../../core/slots/time.ts";
import { cancel, schedulesMeant, stopTelling } from "./cancel.ts";
import { onEvent, tellOf, unobservable } from "./events.ts";

const lengthSlot: Slot<number> = { read: (words, turn) => whenSlot.read(words, turn)?.durationMs };

const slots = {
  command: commandSlot,
  order: orderSlot,
  event: eventSlot,
  lasting: splitEventSlot,
  /** What is no event that the home can observe. */
  unseen: textSlot({ maxWords: 12, quoted: true }),
  /** Some of the words that an event was asked for with. */
  about: textSlot({ maxWords: 5, quoted: true }),
  /** How long the event must hold, and how long after it the command runs. */
  held: lengthSlot,
  after: lengthSlot,
  /** "Is left open", with no length. */
  left: constantSlot(),
  always: constantSlot(),
  /** It was said with "if". */
  maybe: constantSlot(),
  /** "Warn me if" waits, even for a state. */
  waits: constantSlot(),
  message: textSlot({ quoted: true }),
  verb: constantSlot<"turn_on" | "turn_off" | "open" | "close">(),
  all: constantSlot(),
  /** It was called a timer, which it is only if the device has a schedule. */
  timer: constantSlot(),
  /** The command that waits to be told a time, and the parts of that time. */
  candidates: { read: () => undefined } as Slot<readonly Candidate[]>,
  until: whenSlot,
  length: lengthSlot,
};

export type Slots = SlotValues<typeof slots>;

/** Commands that wait for an event, and what is on the schedule. A command with a time needs no skill of its own. */
export const schedules = declareSkill({
  id: "schedules",
  slots,
  does: {
    on_event: onEvent,
    tell: tellOf,
    unobservable,
    cancel,
    switch: ({ targets, slots: { verb }, when }) =>
      verb && { candidates: targets.map((target) => ({ target, wish: { type: verb } })), timing: when },
    stop_telling: stopTelling,
    later({ slots: { candidates, until, length }, when }) {
      const ending = until && { until: { ...when?.until, ...until } };
      return candidates && { candidates, timing: { ...when, ...ending, ...(length && { durationMs: length }) } };
    },
  },
  asks: {
    list: (_, turn) => listSchedules(turn),
    next(frame, turn) {
      const meant = schedulesMeant(frame, turn).filter(({ commands }) => commands.length > 0);
      return meant.length > 0 ? listSchedules({ ...turn, schedules: meant }) : undefined;
    },
  },
});
