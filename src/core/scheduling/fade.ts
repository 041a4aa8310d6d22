import type { Action, StoredCommand } from "../action.ts";
import type { Scale } from "../domain.ts";
import { deviceOf } from "../home.ts";
import { Command } from "../policy/command.ts";
import type { Turn } from "../turn.ts";
import type { Following } from "./timetable.ts";

type Registry = Pick<Turn, "home" | "domains">;

const MAX_STEPS = 20;
const SHORTEST_STEP_MS = 2_000;

/** A gradual change as even steps, of which the last is the change itself. Undefined if some device cannot fade. */
export function fadeOf(
  commands: readonly Command[],
  ms: number,
  later: boolean,
  home: Registry,
): Following[] | undefined {
  const count = Math.max(1, Math.min(MAX_STEPS, Math.floor(ms / SHORTEST_STEP_MS)));
  const ramps = commands.flatMap((command) => rampOf(command, later, home) ?? []);
  if (ramps.length < commands.length) return undefined;
  const fading = ramps.every(({ from, to }) => to < from) ? -1 : 1;
  return Array.from({ length: count + 1 }, (_, step) => {
    const own = ramps.flatMap(({ command, quantity, scale, from, to }) => {
      const exact = from + ((to - from) * step) / count;
      const value = Math.min(scale.max, Math.max(scale.min, scale.step, Math.round(exact / scale.step) * scale.step));
      const isLast = step === count && command.action.type !== "turn_on";
      if (!isLast && from === 0 && to === 0) return [];
      const action: Action = isLast ? command.action : { type: "set", quantity, value };
      return Command.of({ ...command, action }, home) ?? [];
    });
    return { commands: own, when: { delayMs: Math.round(ms / count) }, fading } as const;
  }).filter((step) => step.commands.length > 0);
}

function rampOf(command: Command, later: boolean, home: Registry) {
  const { action } = command;
  const quantity = action.type === "set" ? action.quantity : "brightness";
  const scale = scaleOf(command.entityId, quantity, home);
  const to = action.type === "set" ? action.value : { turn_on: scale?.max, turn_off: 0 }[action.type as string];
  if (!scale || to === undefined) return undefined;
  const isOff = home.home.stateOf(command.entityId).state === "off";
  // Nobody knows how bright it will be by then. `isBehind` leaves out the steps that it is already past.
  const from = later && action.type !== "set" ? scale.max - to : isOff ? 0 : (scale.current ?? scale.min);
  return { command, quantity, scale, from, to };
}

function scaleOf(entityId: string, quantity: string, { home, domains }: Registry): Scale | undefined {
  const entity = home.catalog.entity(entityId);
  return entity && domains.get(entity.domain)?.capabilities(deviceOf(home, entity)).quantities?.[quantity];
}

/** Whether a step would take its device the wrong way, or wake one that has been switched off since the fade began. */
export function isBehind(
  { entityId, action }: StoredCommand,
  direction: number,
  begun: boolean,
  home: Registry,
): boolean {
  if (home.home.stateOf(entityId).state === "off") return begun || direction < 0;
  const current = action.type === "set" ? scaleOf(entityId, action.quantity, home)?.current : undefined;
  return action.type === "set" && current !== undefined && (action.value - current) * direction <= 0;
}
