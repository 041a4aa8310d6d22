import type { Action, Command } from "../action.ts";
import { type Reply, say } from "../reply.ts";
import { nameOf } from "../replying/deeds.ts";
import type { Turn } from "../turn.ts";

/** The aspects of a device that an action settles. Two actions conflict when they settle one differently. */
type Claims = Readonly<Record<string, string | number>>;

const VERB_CLAIMS: Partial<Record<Action["type"], Claims>> = {
  turn_on: { power: "on" },
  turn_off: { power: "off" },
  open: { opening: "open", motion: "going" },
  close: { opening: "closed", motion: "going" },
  stop: { motion: "stopped" },
  lock: { bolt: "locked" },
  unlock: { bolt: "open" },
  play: { motion: "going", power: "on" },
  pause: { motion: "paused" },
  next: { track: "next" },
  previous: { track: "previous" },
  mute: { muted: "yes" },
  unmute: { muted: "no" },
  start: { motion: "going" },
  dock: { motion: "docking" },
  disarm: { arm: "disarmed" },
};

function claimsOf(action: Action): Claims {
  switch (action.type) {
    case "set": {
      const { quantity, value } = action;
      if (quantity === "color_temperature") return { color: value, power: "on" };
      if (quantity === "position") return { position: value, opening: value > 0 ? "open" : "closed" };
      const powers = quantity === "brightness" || quantity === "speed";
      return powers ? { [quantity]: value, power: value > 0 ? "on" : "off" } : { [quantity]: value };
    }
    case "set_range":
      return { temperature: `${action.low}-${action.high}` };
    case "choose": {
      const { choice, option } = action;
      const powers = choice === "color" || choice === "mode";
      return powers ? { [choice]: option, power: option === "off" ? "off" : "on" } : { [choice]: option };
    }
    case "add_item":
    case "complete_item":
    case "remove_item":
      return { [`item ${action.item.toLowerCase()}`]: action.type };
    default:
      return VERB_CLAIMS[action.type] ?? {};
  }
}

/** The refusal for commands that pull one device two ways, be it through a group that holds it. */
export function conflictIn(commands: readonly Command[], turn: Turn): Reply | undefined {
  if (commands.length < 2) return undefined;
  const { catalog } = turn.home;
  const settled = new Map<string, string | number>();
  for (const { entityId, action } of commands) {
    const entity = catalog.entity(entityId);
    for (const { id } of [{ id: entityId }, ...(entity?.members ?? [])]) {
      for (const [aspect, value] of Object.entries(claimsOf(action))) {
        const key = `${id} ${aspect}`;
        if ((settled.get(key) ?? value) !== value) {
          return say(turn, "conflict", { name: nameOf(catalog.entity(id) ? id : entityId, catalog, turn.language) });
        }
        settled.set(key, value);
      }
    }
  }
  return undefined;
}
