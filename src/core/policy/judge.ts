import { type Action, intentId, type StoredCommand } from "../action.ts";
import { deviceOf, type Entity } from "../home.ts";
import type { Turn } from "../turn.ts";
import { memberActions, namesOf, possibleActions } from "./action-names.ts";
import { ALLOWED, byDefaults, byOwner, type Judgement, strictest } from "./judgement.ts";
import { isAtSatellite, matches } from "./matching.ts";
import type { ActionName } from "./policy.ts";
import { type Move, movesBehind } from "./reach.ts";
import { entityOfIntent, wholesOf } from "./subject.ts";

export type { Judgement } from "./judgement.ts";

const NOT_EXPOSED: Judgement = { decision: "deny", rule: "gate:not-exposed" };

/** What the policy says of one command by itself. An error denies. */
export function judge(command: StoredCommand, turn: Turn): Judgement {
  try {
    return judgeOrThrow(command, turn);
  } catch (error) {
    return { decision: "deny", rule: `gate:error (${String(error)})`, failed: true };
  }
}

/** Whether some action of the entity is held back, by the defaults or by the owner. */
export function isSensitive(entity: Entity, turn: Turn): boolean {
  // An owner's `allow` spares a question. It does not make a door safe to guess at.
  const wary: Turn = { ...turn, conditions: { health: "degraded" } };
  return possibleActions(entity.domain).some((name) => {
    const { decision } = judgeWithReach({ entity, names: [name] }, wary);
    return decision === "confirm" || decision === "deny";
  });
}

export function isConfined(turn: Turn): boolean {
  const { owner } = turn.policy;
  return owner !== "broken" && isAtSatellite(owner.confine, turn);
}

/** The commands that a custom sentence holds, each with its own judgement. Its handler may pass them to another agent. */
export function judgeHeld({ action }: StoredCommand, turn: Turn): (Judgement & { command: StoredCommand })[] {
  if (action.type !== "intent") return [];
  // The owner can vouch for a fixed sentence, but not for whatever somebody says in a wildcard's place.
  const vouched = Object.keys(action.slots).length === 0 && isVouchedFor(moveOfIntent(action), turn);
  return (action.conduct?.holds ?? []).flatMap((command) => {
    const move = moveOfHeld(command, turn);
    const onlySpeaks = command.action.type === "intent" && command.action.conduct?.onlySpeaks;
    const judgement = move ? judgeWithReach(move, turn, vouched || onlySpeaks) : ALLOWED;
    return judgement.decision === "allow" ? [] : { ...judgement, command };
  });
}

function moveOfHeld({ entityId, action }: StoredCommand, turn: Turn): Move | undefined {
  if (action.type === "intent") return moveOfIntent(action);
  const entity = turn.home.catalog.entity(entityId);
  // The other agent may have a service where Bridle has none.
  return entity && (moveOf(entity, action, turn) ?? { entity, names: [action.type as ActionName] });
}

function judgeOrThrow(command: StoredCommand, turn: Turn): Judgement {
  const { entityId, action } = command;
  if (turn.policy.owner === "broken") return { decision: "deny", rule: "gate:policy-broken" };
  const entity = turn.home.catalog.entity(entityId);
  if (action.type !== "intent") {
    if (!entity) return NOT_EXPOSED;
    const move = moveOf(entity, action, turn);
    return move ? judgeWithReach(move, turn) : { decision: "deny", rule: "gate:unlisted-service" };
  }
  const listed = action.custom ? !action.name.startsWith("Hass") : turn.policy.defaults.intents.includes(action.name);
  // A timer's `conversation_command` would be run later, by another agent and around the gate.
  if (!listed || "conversation_command" in action.slots) return { decision: "deny", rule: "gate:unlisted-intent" };
  // An intent that only speaks is harmless, whatever its name.
  const own = judgeWithReach(moveOfIntent(action), turn, action.conduct?.onlySpeaks);
  const held = judgeHeld(command, turn).map(({ command, ...judgement }) => ({
    ...judgement,
    member: command.entityId,
  }));
  if (entityId === intentId(action.name)) return strictest(own, ...held);
  // Music search names the player that it starts.
  return entity ? strictest(own, judgeWithReach({ entity, names: ["play", "turn_on"], action }, turn)) : NOT_EXPOSED;
}

function moveOf(entity: Entity, action: Action, turn: Turn): Move | undefined {
  const device = deviceOf(turn.home, entity);
  const domain = turn.domains.get(entity.domain);
  return domain?.call(action, device) && { entity, names: namesOf(action, device, domain), action };
}

function moveOfIntent(action: Extract<Action, { type: "intent" }>): Move {
  return { entity: { ...entityOfIntent(action.name), does: action.conduct?.does }, names: ["run"] };
}

/** Only a rule that names an entity in full vouches for what comes with it. That sets the defaults aside, never a rule. */
function isVouchedFor({ entity, names }: Move, turn: Turn): boolean {
  const { owner } = turn.policy;
  if (owner === "broken" || turn.conditions.health) return false;
  const id = entity.id.toLowerCase();
  return owner.rules.some((rule) => rule.decision && rule.entity?.includes(id) && matches(rule, entity, names, turn));
}

/** A move is as risky as the riskiest of itself, all that it sets going, and every whole that one of those is part of. */
export function judgeWithReach(move: Move, turn: Turn, excused = false): Judgement {
  const vouched = excused || isVouchedFor(move, turn);
  let judgement = judgeAsPart(move, turn, excused);
  for (const behind of movesBehind(move, turn)) {
    const own = judgeAsPart(behind, turn, vouched);
    if (own.decision !== "allow")
      judgement = strictest(judgement, { ...own, member: behind.entity.id, whole: undefined });
  }
  return judgement;
}

/** A group is usually moved member by member, so what binds it must bind them. That can only tighten. */
function judgeAsPart(move: Move, turn: Turn, excused: boolean): Judgement {
  const own = judgeAlone(move, turn, excused);
  const wholes = wholesOf(move.entity, turn);
  if (wholes.length === 0) return own;
  const vouched = excused || isVouchedFor(move, turn);
  let judgement = own;
  let whole: string | undefined;
  for (const entity of wholes) {
    for (const names of memberActions(move.entity.domain, entity.domain, move.names)) {
      const inherited = judgeAlone({ ...move, entity, names }, turn, vouched);
      if (inherited.decision === "allow") continue;
      judgement = strictest(judgement, inherited);
      // The leaves of a gate are one risk. The locks in a group of locks are a risk each.
      if (own.decision === "allow" || entity.deviceClass) whole ??= entity.id;
    }
  }
  return whole ? { ...judgement, whole } : judgement;
}

function judgeAlone(move: Move, turn: Turn, excused: boolean): Judgement {
  const { current, former } = byOwner(move, turn);
  const defaults = excused || (current.length > 0 && !turn.conditions.health) ? [] : byDefaults(move, turn);
  const [first = ALLOWED, ...others] = [...current, ...former, ...defaults];
  return strictest(first, ...others);
}
