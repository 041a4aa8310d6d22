import type { Action } from "../action.ts";
import { deviceOf } from "../home.ts";
import { Command } from "../policy/command.ts";
import type { Turn } from "../turn.ts";

const OPPOSITE: Partial<Record<Action["type"], readonly Action["type"][]>> = {
  turn_on: ["turn_off"],
  turn_off: ["turn_on"],
  open: ["close"],
  close: ["open"],
  lock: ["unlock"],
  mute: ["unmute"],
  unmute: ["mute"],
  play: ["pause"],
  pause: ["play"],
  start: ["dock", "stop"],
};

/** The commands that would bring back the present state, once these have run. */
export function undoOf(commands: readonly Command[], turn: Turn): Command[] {
  const undo = commands.flatMap(({ entityId, action, bulk }) => {
    const entity = turn.home.catalog.entity(entityId);
    const actions = entity && turn.domains.get(entity.domain)?.restore(action, deviceOf(turn.home, entity));
    return actions?.flatMap((back) => Command.of({ entityId, action: back, bulk }, turn) ?? []) ?? [];
  });
  return undo.length < 2 ? undo : [...new Map(undo.map((command) => [JSON.stringify(command), command])).values()];
}

/** What ends "for ten minutes". A fan that was already on still goes off. Undefined if some command has no end. */
export function reversalOf(commands: readonly Command[], turn: Turn): Command[] | undefined {
  const back = new Map<string, Command[]>();
  for (const command of commands) {
    const { entityId, action } = command;
    const entity = turn.home.catalog.entity(entityId);
    const verbs = entity && turn.domains.get(entity.domain)?.capabilities(deviceOf(turn.home, entity)).verbs;
    const type = verbs?.filter((verb) => OPPOSITE[action.type]?.includes(verb)).sort()[0];
    const own = commands.filter((other) => other.entityId === entityId);
    if (type) back.set(entityId, Command.restore([{ ...command, action: { type } as Action }], turn) ?? []);
    else if (!back.has(entityId)) back.set(entityId, undoOf(own, turn));
  }
  return [...back.values()].every((own) => own.length > 0) ? [...back.values()].flat() : undefined;
}
