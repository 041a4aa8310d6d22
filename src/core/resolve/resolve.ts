import type { Action } from "../action.ts";
import { type Candidate, isSetting, switchesOn, type Wish } from "../candidate.ts";
import { deviceOf, type Entity } from "../home.ts";
import { Command } from "../policy/command.ts";
import { isSensitive } from "../policy/gate.ts";
import { type Reply, say } from "../reply.ts";
import { spokenName } from "../replying/deeds.ts";
import { kindsOf } from "../text/kinds.ts";
import { ofKind, placesNamed, withGroupsOpened } from "../text/matching.ts";
import { keyOf } from "../text/normalise.ts";
import type { Turn } from "../turn.ts";
import { choose } from "./choosing.ts";
import { type Fit, fitOf } from "./fit.ts";
import { type Selection, selected } from "./selection.ts";
import { withoutExcepted } from "./sparing.ts";

export interface Resolved {
  readonly commands: readonly Command[];
  /** About devices that were meant and get no command. */
  readonly remarks: readonly Reply[];
  /** For the trace: how each candidate's devices were found. */
  readonly by: readonly string[];
  /** Some device was found by a piece of its name that may not mean it, so this is only offered. */
  readonly unsure?: boolean;
}

export type Resolution = Resolved | { readonly which: readonly Entity[]; readonly index: number } | Unresolved;

/** `about` holds the devices that were found, where it is the wish that would not do. */
interface Unresolved {
  readonly reply: Reply;
  readonly about?: readonly Entity[];
  /** None of them can do such a thing. */
  readonly unable?: boolean;
}

/** The registry. Every candidate resolves, or none does. */
export function resolve(candidates: readonly Candidate[], turn: Turn): Resolution {
  const commands: Command[] = [];
  const unreachable = new Set<string>();
  const remarks: Reply[] = [];
  const by: string[] = [];
  let unsure: boolean | undefined;
  let question: Resolution | undefined;
  for (const [index, candidate] of candidates.entries()) {
    const selection = ownFanOf(commands.at(-1), candidate, turn) ?? choose(candidate, turn);
    if ("reply" in selection) return selection;
    if ("which" in selection) {
      if (candidate.target.loose) return { reply: say(turn, "not_understood") };
      question ??= { which: selection.which, index };
      continue;
    }
    const fitted = commandsFor(candidate, selection, turn);
    if ("reply" in fitted) return fitted;
    commands.push(...fitted.commands);
    remarks.push(...fitted.remarks);
    for (const name of fitted.unreachable) unreachable.add(name);
    by.push(selection.by);
    unsure ||= selection.unsure;
  }
  if (question) return question;
  if (unreachable.size > 0) remarks.push(say(turn, "unreachable", { names: [...unreachable] }));
  if (commands.length === 0) return { reply: remarks.at(-1) ?? say(turn, "no_target"), about: [] };
  return { commands: withoutRepeats(withoutOverruled(commands), turn), remarks, by, unsure };
}

/** One candidate's wish, as a command for each of its devices that can be reached and can do it. */
function commandsFor(
  candidate: Candidate,
  selection: Extract<Selection, { entities: unknown }>,
  turn: Turn,
): Unresolved | { commands: Command[]; remarks: Reply[]; unreachable: string[] } {
  const { target, wish } = candidate;
  const namesOf = (some: readonly Entity[]): string[] => some.map((entity) => spokenName(entity, turn.language));
  const opened = withGroupsOpened(selection.entities, turn);
  const entities = withoutExcepted(candidate, opened, turn);
  if ("code" in entities) return { reply: entities, about: entities.code === "not_found" ? undefined : [] };
  if (target.loose && entities.some((entity) => isSensitive(entity, turn)))
    return { reply: say(turn, "risky_guess"), about: [] };

  const reachable = entities.filter(({ id }) => turn.home.stateOf(id).state !== "unavailable");
  const fits = reachable.flatMap((entity) => fitOf(wishFor(entity, candidate, turn), entity, turn) ?? []);
  const unable = reachable.filter((entity) => !fits.some((fit) => fit.entity === entity));
  const remarks = unable.length > 0 ? [say(turn, "unsupported", { names: namesOf(unable), wish })] : [];
  if (remarks[0] && fits.length === 0) return { reply: remarks[0], about: unable, unable: true };

  const commands: Command[] = [];
  const bulk = selection.bulk || opened.length > 1 || undefined;
  for (const { entity, result } of wish.type === "step" ? onlyRunning(fits, turn) : fits) {
    if ("code" in result) return { reply: result, about: [entity] };
    const command = Command.of({ entityId: entity.id, action: result, bulk }, turn);
    if (!command) return { reply: say(turn, "unsupported", { names: namesOf([entity]), wish }), about: [entity] };
    commands.push(command);
  }
  return { commands, remarks, unreachable: namesOf(entities.filter((entity) => !reachable.includes(entity))) };
}

/** In "the AC to 22 and the fan to high" the fan is the unit's own, unless another stands in its room or the speaker's. */
function ownFanOf(previous: Command | undefined, { target, wish }: Candidate, turn: Turn): Selection | undefined {
  const unit = previous && turn.home.catalog.entity(previous.entityId);
  if (unit?.domain !== "climate" || target.kind !== "fan" || !isSetting(wish) || target.plural) return undefined;
  const near = ofKind("fan", [unit.areaId ?? "", turn.speaker.areaId ?? ""], turn);
  const elsewhere =
    target.place && !placesNamed(target.place, turn).some(({ areaIds }) => areaIds.includes(unit.areaId ?? ""));
  const named = target.name && !turn.language.grammar.words.get(keyOf(target.name))?.kind;
  return near.length > 0 || elsewhere || named || !fitOf(wish, unit, turn)
    ? undefined
    : selected([unit], "the unit's own fan");
}

/** Switching on a thermostat that was called "the heater" or "the AC" must not wake it in the other mode. */
function wishFor(entity: Entity, { target: { kind }, wish }: Candidate, turn: Turn): Wish {
  const option = kind === "heater" ? "heat" : kind === "air_conditioner" ? "cool" : undefined;
  const standsIn = kind && entity.domain === "climate" && !kindsOf(entity, turn).includes(kind);
  return option && switchesOn(wish) && standsIn ? { type: "choose", choice: "mode", option } : wish;
}

/** "Dim the lights" leaves alone the ones that are off. */
function onlyRunning(fits: readonly Fit[], turn: Turn): readonly Fit[] {
  const running = fits.filter(({ entity }) => turn.home.stateOf(entity.id).state !== "off");
  return running.length > 0 ? running : fits;
}

/** In "turn off all the lights and turn on the lamp" the lamp is an exception, and no contradiction. */
function withoutOverruled(commands: readonly Command[]): readonly Command[] {
  const singles = commands.filter(({ bulk }) => !bulk);
  const overrules = (single: Command, swept: Command): boolean =>
    single.entityId === swept.entityId &&
    commands.indexOf(single) > commands.indexOf(swept) &&
    [single, swept].some(({ action }) => action.type === "turn_off");
  return commands.filter((command) => !command.bulk || !singles.some((single) => overrules(single, command)));
}

/** Drops a command that is said twice, and a "turn on" or "open" that a setting of the same device already brings about. */
function withoutRepeats(commands: readonly Command[], turn: Turn): readonly Command[] {
  if (commands.length < 2) return commands;
  const setsState = (entityId: string, action: Action): boolean => {
    const entity = turn.home.catalog.entity(entityId) as Entity;
    const state = turn.domains.get(entity.domain)?.effect(action, deviceOf(turn.home, entity)).state;
    return (
      (action.type === "set" || action.type === "choose") &&
      state !== undefined &&
      state !== "off" &&
      state !== "closed"
    );
  };
  const settled = new Set(
    commands.filter(({ entityId, action }) => setsState(entityId, action)).map(({ entityId }) => entityId),
  );
  const docked = new Set(commands.filter(({ action }) => action.type === "dock").map(({ entityId }) => entityId));
  const needed = commands.filter(
    ({ entityId, action }) =>
      !(settled.has(entityId) && (action.type === "turn_on" || action.type === "open")) &&
      !(action.type === "stop" && docked.has(entityId)),
  );
  return [...new Map(needed.map((command) => [command.entityId + JSON.stringify(command.action), command])).values()];
}
