import type { Target, Wish } from "../../core/candidate.ts";
import type { Kind } from "../../core/domain.ts";
import type { JsonObject } from "../../core/json.ts";
import type { Frame, Request } from "../../core/read/frame.ts";
import { say } from "../../core/reply.ts";
import { fitOf } from "../../core/resolve/fit.ts";
import { resolve } from "../../core/resolve/resolve.ts";
import { targetFor } from "../../core/resolve/target-for.ts";
import { declareSkill, refused, type SlotValues } from "../../core/skill.ts";
import { clockSlot, durationSlot } from "../../core/slots/clock-and-length.ts";
import { beginsWithPart } from "../../core/slots/phrases.ts";
import { isFloor, placesSlot } from "../../core/slots/places.ts";
import { choiceSlot, constantSlot, numberSlot, textSlot } from "../../core/slots/slot.ts";
import { allOfKind } from "../../core/text/kinds.ts";
import { fitsKind } from "../../core/text/matching.ts";
import { keyOf, normalise } from "../../core/text/normalise.ts";
import type { Turn } from "../../core/turn.ts";

const slots = {
  /** One of these four says what is asked for, under its domain's name for it. */
  verb: constantSlot<"start" | "pause" | "stop" | "play" | "next" | "previous">(),
  quantity: constantSlot<string>(),
  choice: constantSlot<string>(),
  task: constantSlot<string>(),
  /** The kind of device that is meant, where the sentence does not say. */
  kind: constantSlot<Kind>(),
  /** An option that the language has words for, or else one in the device's own words. With neither, it is "on". */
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
  if (verb) return { type: verb };
  if (task) return { type: "perform", task, values: values as JsonObject };
  if (choice) return { type: "choose", choice, option: option ?? own_option ?? "on" };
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

/** "Make the fan swing" needs no "which one?" where only one fan is running and can. */
function withAbleDevice(request: Request | undefined, turn: Turn): Request | undefined {
  const [candidate, another] = request?.candidates ?? [];
  if (!candidate || another || !("which" in resolve([candidate], turn))) return request;
  const { target, wish } = candidate;
  if (target.name || target.place || wish.type !== "choose") return request;
  const domains = [...turn.domains.values()].filter(({ choices }) => choices.includes(wish.choice ?? ""));
  const [only, second] = domains
    .flatMap(({ id }) => turn.home.catalog.ofDomain(id))
    .filter(
      (entity) => (entity.domain === target.kind || fitsKind(entity, target.kind, turn)) && fitOf(wish, entity, turn),
    )
    .filter(({ id }) => turn.home.stateOf(id).state !== "off");
  return only && !second ? { ...request, candidates: [{ target: targetFor(only, turn.home), wish }] } : request;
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
    use: (frame, turn) => withAbleDevice(requestOf(frame), turn),
    /** The sentence is about the feature only if it names a device that has it: "set X to 7:15". */
    use_if_able: (frame, turn) =>
      frame.targets.every((target) => hasOwnName(target, frame.slots, turn)) ? ifAble(frame, turn) : undefined,
    clean(frame, turn) {
      if (allOfKind("vacuum", turn).length === 0) return undefined;
      if (beginsWithPart("feature_own_chore", normalise(turn.text, turn.language.grammar), turn))
        return refused(say(turn, "not_understood"));
      // A whole floor is what its own vacuum cleans anyway.
      const areFloors = frame.slots.places?.every((place) => isFloor(place, turn));
      return areFloors ? ifAble(cleaning(frame), turn) : requestOf(cleaning(frame));
    },
    clean_if_able: (frame, turn) => ifAble(cleaning(frame), turn),
  },
});
