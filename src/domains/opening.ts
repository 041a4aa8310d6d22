import type { Action } from "../core/action.ts";
import type { Effect } from "../core/domain.ts";
import type { Device } from "../core/home.ts";
import { PERCENT } from "./abilities.ts";
import { hasFeature, numberIn } from "./attributes.ts";
import type { Declaration } from "./declare.ts";

const FEATURE = { OPEN: 1, CLOSE: 2, SET_POSITION: 4, STOP: 8 };

const positionOf = (device: Device): number | undefined => numberIn(device, "current_position");

export function movedTo(position: number, device: Device): Effect {
  const from = positionOf(device);
  return {
    state: position > 0 ? "open" : "closed",
    passing: [position === 0 || position < (from ?? 0) ? "closing" : "opening"],
    attributes: from === undefined ? undefined : { current_position: position },
  };
}

export function earlierOpening(before: Device): Action | undefined {
  const value = positionOf(before);
  if (value && value < 100 && hasFeature(before, FEATURE.SET_POSITION)) {
    return { type: "set", quantity: "position", value };
  }
  if (before.state === "open") return { type: "open" };
  return before.state === "closed" ? { type: "close" } : undefined;
}

/** Covers and valves have the same feature bits, states and services, but for the domain's name. */
export function opening(id: "cover" | "valve"): Declaration {
  return {
    id,
    kinds: [id],
    attributes: ["current_position"],
    returnTo: earlierOpening,
    verbs: {
      open: { needs: FEATURE.OPEN, service: `open_${id}`, effect: (_, device) => movedTo(100, device) },
      close: { needs: FEATURE.CLOSE, service: `close_${id}`, effect: (_, device) => movedTo(0, device), safe: true },
      stop: { needs: FEATURE.STOP, service: `stop_${id}`, undo: [] },
    },
    quantities: {
      position: {
        needs: FEATURE.SET_POSITION,
        service: `set_${id}_position`,
        scale: (device) => ({ ...PERCENT, current: positionOf(device) }),
        data: (position) => ({ position }),
        effect: movedTo,
        // Any other position opens a door that has closed since its state was read.
        safe: (position) => position === 0,
      },
    },
  };
}
