import type { Action, Quantity } from "../action.ts";
import type { Call, Entity } from "../home.ts";
import type { Turn } from "../turn.ts";
import { memberActions, possibleActions } from "./action-names.ts";
import type { ActionName } from "./policy.ts";
import { entityOfMember } from "./subject.ts";

/** One entity, moved in one way. */
export interface Move {
  readonly entity: Entity;
  readonly names: readonly ActionName[];
  /** Where its value is known, for the owner's ranges. */
  readonly action?: Action;
}

/** All else that a move sets going: a scene's or group's members, a script's targets, and the switches behind any of them. */
export function movesBehind(move: Move, turn: Turn): Move[] {
  const { entity, names, action } = move;
  const members = (entity.members ?? []).flatMap((member) => {
    const held = entityOfMember(member, turn);
    return memberActions(entity.domain, held.domain, names).map((names) => ({ entity: held, names, action }));
  });
  const called = names.includes("run") ? (entity.does ?? []).flatMap((call) => movesOfCall(call, turn)) : [];
  const direct = [...members, ...called, ...movesInData(move, turn)];
  return [...direct, ...[move, ...direct].flatMap((each) => movesOfSources(each, turn))];
}

/** A player that is joined moves as its leader does. An entity that is handed to a script may be moved in any way. */
function movesInData({ entity, names, action }: Move, turn: Turn): Move[] {
  if (action?.type !== "perform") return [];
  const ids = turn.domains.get(entity.domain)?.tasks.get(action.task)?.reaches?.(action.values) ?? [];
  return ids.flatMap((id) => {
    const other = entityOfMember({ id }, turn);
    const ways = names.includes("run") ? possibleActions(other.domain).map((name) => [name]) : [names];
    return ways.flatMap((names) => [{ entity: other, names }, ...movesBehind({ entity: other, names }, turn)]);
  });
}

/** Locking and closing are safe whatever switch does the work, so only opening is passed on. */
function movesOfSources({ entity, names }: Move, turn: Turn): Move[] {
  if (!entity.sources) return [];
  const opens = names.includes("open") || names.includes("unlock");
  const isSwitched = possibleActions(entity.domain).includes("turn_on");
  const passed = isSwitched ? names : opens ? (["turn_on"] as const) : undefined;
  return passed ? entity.sources.map((source) => ({ entity: entityOfMember(source, turn), names: passed })) : [];
}

const OPEN: readonly ActionName[] = ["open", "turn_on"];
const CLOSE: readonly ActionName[] = ["close", "turn_off"];

/** By a service's name, whichever integration offers it. The first that fits holds. */
const SERVICES: readonly (readonly [RegExp, readonly ActionName[]])[] = [
  [/unlock|unlatch|lock_n_go|^lock\.open$/, ["unlock"]],
  [/\.lock$/, ["lock"]],
  [/disarm/, ["disarm"]],
  [/[._]arm(_|$)/, ["set", "arm"]],
  [/_tilt/, ["set"]],
  [/\.open/, OPEN],
  [/\.close/, CLOSE],
  [/\.(media_)?stop/, ["stop"]],
  [/^(scene|script)\.turn_on$|\.(press|trigger)$/, ["run", "turn_on"]],
  [/\.turn_on$/, ["turn_on"]],
  [/\.turn_off$/, ["turn_off"]],
  [/\.(media_play|play_media)$/, ["play"]],
  [/\.media_pause$/, ["pause"]],
  [/\.start(_mowing)?$/, ["start"]],
  [/\.(return_to_base|dock)$/, ["dock"]],
  [/\.select_source$/, ["set", "source"]],
  [/\.select_/, ["set", "option"]],
  [/\.set_(hvac_|operation_)?mode$/, ["set", "mode"]],
  [/\.set_fan_mode$/, ["set", "fan_mode"]],
  [/\.set_preset_mode$/, ["set", "preset"]],
  [/[._]set(_|$)/, ["set"]],
];

/** The quantity that a key of a call's data sets, and what turns its value into Bridle's unit. */
const SETTINGS: Readonly<Record<string, readonly [Quantity, number]>> = {
  brightness_pct: ["brightness", 1],
  brightness: ["brightness", 100 / 255],
  color_temp_kelvin: ["color_temperature", 1],
  position: ["position", 1],
  percentage: ["speed", 1],
  temperature: ["temperature", 1],
  humidity: ["humidity", 1],
  volume_level: ["volume", 100],
  value: ["value", 1],
};

function movesOfCall({ target, service, values = {} }: Call, turn: Turn): Move[] {
  const entity = entityOfMember(target, turn);
  if (!service || service.endsWith(".toggle")) {
    return possibleActions(entity.domain).map((name) => ({ entity, names: [name] }));
  }
  const travel = /\.set_(cover|valve)_position$/.test(service) ? (values.position === 0 ? CLOSE : OPEN) : [];
  const names = [...(SERVICES.find(([pattern]) => pattern.test(service))?.[1] ?? []), ...travel];
  const settings = Object.entries(values).flatMap(([key, given]): Move[] => {
    const [quantity, factor = 1] = (Object.hasOwn(SETTINGS, key) && SETTINGS[key]) || [];
    if (!quantity) return [];
    const value = factor === 1 ? given : Math.round(given * factor);
    return [{ entity, names: [...names, "set", quantity], action: { type: "set", quantity, value } }];
  });
  const type = (["open", "close"] as const).find((verb) => names.includes(verb));
  return settings.length > 0 ? settings : [{ entity, names, action: type && { type } }];
}
