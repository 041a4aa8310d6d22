import type { Effect } from "../domain.ts";
import type { EntityState } from "../home.ts";
import type { Json } from "../json.ts";

/** Whether a state could show that the action happened. A pressed button leaves nothing to look for. */
export function isObservable({ state, attributes = {} }: Effect): boolean {
  return state !== undefined || Object.values(attributes).some((wanted) => typeof wanted !== "object");
}

export function hasReached(effect: Effect, { state, attributes }: EntityState): boolean {
  if (state === "unavailable" || (effect.state !== undefined && !isSameState(effect.state, state))) return false;
  return Object.entries(effect.attributes ?? {}).every(([name, wanted]) => isNear(name, wanted, attributes[name]));
}

export function isUnderWay(effect: Effect, state: EntityState): boolean {
  return hasReached(effect, state) || (effect.passing?.includes(state.state) ?? false);
}

/** A number entity writes 5 as "5.0". */
function isSameState(wanted: string, state: string): boolean {
  return wanted === state || Number(wanted) === Number(state);
}

/** How far a device's own rounding may move these attributes. */
const SLACK: Readonly<Record<string, number>> = { brightness: 2, percentage: 1, color_temp_kelvin: 50 };

function isNear(name: string, wanted: Json | undefined, found: Json | undefined): boolean {
  if (typeof wanted === "number" && typeof found === "number")
    return Math.abs(wanted - found) <= (SLACK[name] ?? 0.005);
  // Devices report colours in a space of their own, so lists are not compared.
  return typeof wanted === "object" || wanted === found;
}
