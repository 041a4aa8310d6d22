import type { Action, Quantity } from "../../action.ts";
import type { Wish } from "../../candidate.ts";
import type { Kind } from "../../domain.ts";

const STEPS: Partial<Record<Quantity, readonly [down: string, up: string]>> = {
  brightness: ["dim the", "brighten the"],
  color_temperature: ["warmer white on the", "cooler white on the"],
  position: ["lower the", "raise the"],
  speed: ["slow down the", "speed up the"],
  temperature: ["cool the room with the", "warm the room with the"],
};

/** A short English phrase that holds no name or id, so that it costs the same few tokens in any home. */
export function labelOf(wish: Wish, action: Action, kind: Kind | undefined): string {
  const thing = (kind === "coffee" ? "coffee maker" : (kind ?? "device")).replace("_", " ");
  if (action.type === "set" && wish.type === "step")
    return `${(STEPS[action.quantity] ?? ["turn down the", "turn up the"])[wish.direction > 0 ? 1 : 0]} ${thing}`;
  if (action.type === "set") return `set the ${thing} to ${Math.round(action.value)}`;
  if (action.type === "choose" && action.choice === "color") return `make the ${thing} ${action.option}`;
  if (action.type === "choose" || action.type === "set_range") return `adjust the ${thing}`;
  return `${action.type.replace("_", " ")} the ${thing}`;
}
