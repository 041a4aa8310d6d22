import type { Target, Wish } from "../../core/candidate.ts";
import type { Kind } from "../../core/domain.ts";
import type { JsonObject } from "../../core/json.ts";
import type { Frame, Request } from "../../core/read/frame.ts";
import { resolve } from "../../core/resolve/resolve.ts";
import { declareSkill, type SlotValues } from "../../core/skill.ts";
import { clockSlot, durationSlot } from "../../core/slots/clock-and-length.ts";
import { isFloor, placesSlot } from "../../core/slots/places.ts";
import { choiceSlot, constantSlot, numberSlot, textSlot } from "../../core/slots/slot.ts";
import { allOfKind } from "../../core/text/kinds.ts";
import { keyOf } from "../../core/text/normalise.ts";
import type { Turn } from "../../core/turn.ts";

const slots = {
  /** One of these four says what is asked for, under its domain's name for it. */
  verb: constantSlot<"start" | "pause" | "stop" | "turn_on" | "turn_off">(),
  quantity: constantSlot<string>(),
  choice: constantSlot<string>(),
  task: constantSlot<string>(),
  /** The kind of device that is meant, where the sentence does not say. */
  kind: constantSlot<Kind>(),
  /** An option that the language has words for, or else one in the device's own words. */
  option: choiceSlot("feature_option"),
  own_option: textSlot({ maxWords: 4, plain: true }),
  direction: constantSlot<1 | -1>(),
  number: numberSlot,
  places: placesSlot,
  length: durationSlot,
  clock: clockSlot,
};

type Said = SlotValues<typeof slots>;

function wishOf({ verb, quantity, choice, task, kind, option, own_option, ...values }: Said): Wish | undefined {
  const { direction, number } = values;
  const amount = number === undefined ? undefined : { value: number };
  const chosen = option ?? own_option;
  if (verb) return { type: verb };
  if (task) return { type: "perform", task, values: values as JsonObject };
  if (choice) return chosen === undefined ? undefined : { type: "choose", choice, option: chosen };
  if (direction) return { type: "step", quantity, direction, amount };
  return amount && { type: "set", quantity, amount };
}

function requestOf({ targets, slots: said, when }: Frame<Said>): Request | undefined {
  const wish = wishOf(said);
  const aimed = (target: Target): Target => (said.kind ? { ...target, kind: target.kind ?? said.kind } : target);
  const meant = targets.length > 0 ? targets : [{}];
  return wish && { candidates: meant.map((target) => ({ target: aimed(target), wish })), timing: when };
}

/** "The timer" may be a piece of a helper's name, and still means a kitchen timer. */
function hasOwnName({ name, kind }: Target, said: Said, { language }: Turn): boolean {
  if (said.kind && kind && kind !== said.kind) return false;
  return name !== undefined && !language.grammar.words.get(keyOf(name));
}

function ifAble(frame: Frame<Said>, turn: Turn): Request | undefined {
  const request = requestOf(frame);
  const found = request && resolve(request.candidates, turn);
  return found && (!("reply" in found) || (found.about?.length && !found.unable)) ? request : undefined;
}

function cleaning(frame: Frame<Said>): Frame<Said> {
  return { ...frame, slots: { ...frame.slots, task: "clean_area", kind: "vacuum" } };
}

/**
 * Whole sentences for what a domain declares, where single words would not do: "stop the fan swinging". It knows no feature
 * by name, so a new one needs only its domain's file and its patterns.
 */
export const features = declareSkill({
  id: "features",
  slots,
  does: {
    /** The sentence names the feature, so a device that lacks it is refused. */
    use: requestOf,
    /** The sentence is about the feature only if it names a device that has it: "set X to 7:15". */
    use_if_able: (frame, turn) =>
      frame.targets.every((target) => hasOwnName(target, frame.slots, turn)) ? ifAble(frame, turn) : undefined,
    clean(frame, turn) {
      if (allOfKind("vacuum", turn).length === 0) return undefined;
      // A whole floor is what its own vacuum cleans anyway.
      const areFloors = frame.slots.places?.every((place) => isFloor(place, turn));
      return areFloors ? ifAble(cleaning(frame), turn) : requestOf(cleaning(frame));
    },
    clean_if_able: (frame, turn) => ifAble(cleaning(frame), turn),
  },
});
