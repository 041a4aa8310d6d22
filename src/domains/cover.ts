import type { Verb } from "../core/action.ts";
import type { Device } from "../core/home.ts";
import { PERCENT } from "./abilities.ts";
import { hasFeature, numberIn } from "./attributes.ts";
import { type Ability, declareDomain, type QuantityAbility } from "./declare.ts";
import { earlierOpening, movedTo, opening } from "./opening.ts";

const FEATURE = { TRAVEL: 1 | 2 | 4, OPEN_TILT: 16, CLOSE_TILT: 32, STOP_TILT: 64, SET_TILT_POSITION: 128 };

const travel = opening("cover");

const canSetTilt = (device: Device): boolean => hasFeature(device, FEATURE.SET_TILT_POSITION);
const tiltOf = (device: Device): number | undefined => numberIn(device, "current_tilt_position");

const tilt = {
  needs: FEATURE.OPEN_TILT | FEATURE.CLOSE_TILT | FEATURE.SET_TILT_POSITION,
  // A bare number is about the slats only where nothing else moves.
  scale: (device: Device) => ({ ...PERCENT, current: tiltOf(device), onlyByName: hasFeature(device, FEATURE.TRAVEL) }),
  service(percent: number, device: Device) {
    if (canSetTilt(device)) return "set_cover_tilt_position";
    if (percent === 100 && hasFeature(device, FEATURE.OPEN_TILT)) return "open_cover_tilt";
    return percent === 0 && hasFeature(device, FEATURE.CLOSE_TILT) ? "close_cover_tilt" : undefined;
  },
  data: (percent: number, device: Device) => (canSetTilt(device) ? { tilt_position: percent } : {}),
  effect: (percent: number, device: Device) =>
    tiltOf(device) === undefined ? {} : { attributes: { current_tilt_position: percent } },
  safe: (percent: number) => percent === 0,
} satisfies QuantityAbility;

/** A blind that only tilts is opened, closed and stopped by its slats. */
function orBySlats(verb: Verb, bit: number, percent?: number): Ability {
  const usual = travel.verbs?.[verb] as Ability;
  const bySlats = (device: Device): boolean => !hasFeature(device, FEATURE.TRAVEL) && hasFeature(device, bit);
  return {
    ...usual,
    needs: (device) => bySlats(device) || hasFeature(device, usual.needs as number),
    service: (_, device) => `${verb}_cover${bySlats(device) ? "_tilt" : ""}`,
    effect(_, device) {
      if (percent === undefined) return {};
      return bySlats(device) ? tilt.effect(percent, device) : movedTo(percent, device);
    },
  };
}

export const cover = declareDomain({
  ...travel,
  attributes: ["current_position", "current_tilt_position"],
  impliedBy: ["position", "tilt"],
  classes: {
    awning: ["awning"],
    blind: ["blind"],
    shade: ["blind"],
    curtain: ["curtain"],
    shutter: ["shutter"],
    window: ["window"],
    door: ["door"],
    garage: ["garage", "door"],
    gate: ["gate"],
  },
  returnTo(before) {
    const value = hasFeature(before, FEATURE.TRAVEL) ? undefined : tiltOf(before);
    return value === undefined ? earlierOpening(before) : { type: "set", quantity: "tilt", value };
  },
  verbs: {
    open: orBySlats("open", FEATURE.OPEN_TILT, 100),
    close: orBySlats("close", FEATURE.CLOSE_TILT, 0),
    stop: orBySlats("stop", FEATURE.STOP_TILT),
  },
  quantities: { ...travel.quantities, tilt },
});
