import { type Action, intentId, type Quantity, type StoredCommand } from "../action.ts";
import { deviceOf, type Entity } from "../home.ts";
import type { Turn } from "../turn.ts";
import { memberActions, namesOf, possibleActions } from "./action-names.ts";
import { isAtSatellite, matches } from "./matching.ts";
import { type ActionName, type Bounds, LEVELS, type Level, type Rule } from "./policy.ts";
import { entityOfIntent, entityOfMember, groupsHolding } from "./subject.ts";

export interface Judgement {
  readonly decision: Level;
  /** `default:`, `owner:` or `gate:`, and the rule's name. */
  readonly rule: string;
  /** No rule decided: judging it threw. */
  readonly failed?: boolean;
  /** The member of a scene or group that the rule matched. */
  readonly member?: string;
  /** The owner's range, where the value lies outside it. */
  readonly outside?: Bounds & { readonly quantity: Quantity };
}

const ALLOWED: Judgement = { decision: "allow", rule: "default:allow" };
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
    const { decision } = judgeWithMembers(entity, [name], undefined, wary);
    return decision === "confirm" || decision === "deny";
  });
}

export function isConfined(turn: Turn): boolean {
  const { owner } = turn.policy;
  return owner !== "broken" && isAtSatellite(owner.confine, turn);
}

function judgeOrThrow({ entityId, action }: StoredCommand, turn: Turn): Judgement {
  if (turn.policy.owner === "broken") return { decision: "deny", rule: "gate:policy-broken" };
  if (action.type === "intent") {
    const listed = action.custom ? !action.name.startsWith("Hass") : turn.policy.defaults.intents.includes(action.name);
    // A timer's `conversation_command` would be run later, by another agent and around the gate.
    if (!listed || "conversation_command" in action.slots) return { decision: "deny", rule: "gate:unlisted-intent" };
    const own = judgeWithMembers(entityOfIntent(action.name), ["run"], action, turn);
    if (entityId === intentId(action.name)) return own;
    // Music search names the player that it starts.
    const player = turn.home.catalog.entity(entityId);
    return player ? stricter(own, judgeWithMembers(player, ["play", "turn_on"], action, turn)) : NOT_EXPOSED;
  }
  const entity = turn.home.catalog.entity(entityId);
  if (!entity) return NOT_EXPOSED;
  const device = deviceOf(turn.home, entity);
  const domain = turn.domains.get(entity.domain);
  if (!domain?.call(action, device)) return { decision: "deny", rule: "gate:unlisted-service" };
  return judgeWithMembers(entity, namesOf(action, device, domain), action, turn);
}

function judgeWithMembers(
  entity: Entity,
  names: readonly ActionName[],
  action: Action | undefined,
  turn: Turn,
): Judgement {
  const rules = ownerRules(entity, names, turn);
  let judgement = judgeAlone(entity, names, action, rules, turn);
  // Only a rule that names a scene or group in full vouches for what it holds.
  const vouched = !turn.conditions.health && rules.some((rule) => rule.decision && rule.entity?.includes(entity.id));
  for (const member of entity.members ?? []) {
    const held = entityOfMember(member, turn);
    for (const heldNames of memberActions(entity.domain, held.domain, names)) {
      const own = judgeAlone(held, heldNames, action, ownerRules(held, heldNames, turn), turn);
      if (own.decision === "allow" || (vouched && own.rule.startsWith("default:"))) continue;
      judgement = stricter(judgement, { ...own, member: held.id });
    }
  }
  return judgement;
}

function ownerRules(entity: Entity, names: readonly ActionName[], turn: Turn): Rule[] {
  const { owner } = turn.policy;
  return owner === "broken" ? [] : owner.rules.filter((rule) => matches(rule, entity, names, turn));
}

function judgeAlone(
  entity: Entity,
  names: readonly ActionName[],
  action: Action | undefined,
  rules: readonly Rule[],
  turn: Turn,
): Judgement {
  const owners = judgementsOf(rules, action);
  const applies = (rule: Rule): boolean => matches(rule, entity, names, turn);
  const defaults = owners.length > 0 && !turn.conditions.health ? [] : turn.policy.defaults.rules.filter(applies);
  const inherited = judgementsOf(groupRules(entity, names, turn), action).filter(
    ({ decision }) => decision !== "allow",
  );
  return strictest([...owners, ...inherited, ...defaults.flatMap((rule) => decisionOf(rule, "default"))]) ?? ALLOWED;
}

/** A group is usually moved member by member, so a rule that names it must bind them. It can only tighten. */
function groupRules(entity: Entity, names: readonly ActionName[], turn: Turn): Rule[] {
  const { owner } = turn.policy;
  if (owner === "broken" || owner.rules.length === 0) return [];
  return groupsHolding(entity, turn.home.catalog).flatMap((group) =>
    owner.rules.filter((rule) => rule.entity && matches(rule, group, names, turn)),
  );
}

function judgementsOf(rules: readonly Rule[], action: Action | undefined): Judgement[] {
  return rules.flatMap((rule) => breachOf(rule, action) ?? decisionOf(rule, "owner"));
}

function decisionOf({ decision, name }: Rule, author: "owner" | "default"): Judgement[] {
  return decision ? [{ decision, rule: `${author}:${name}` }] : [];
}

function breachOf({ range, name }: Rule, action: Action | undefined): Judgement | undefined {
  const [quantity, ...values] = (range && action && valuesOf(action)) ?? [];
  const bounds = quantity && range?.[quantity];
  if (!bounds) return undefined;
  const { min = -Infinity, max = Infinity } = bounds;
  if (values.every((value) => value >= min && value <= max)) return undefined;
  return { decision: "deny", rule: `owner:${name}`, outside: { ...bounds, quantity } };
}

function valuesOf(action: Action): [Quantity, ...number[]] | undefined {
  if (action.type === "set") return [action.quantity, action.value];
  if (action.type === "set_range") return ["temperature", action.low, action.high];
  if (action.type === "open") return ["position", 100];
  return action.type === "close" ? ["position", 0] : undefined;
}

function strictest(judgements: readonly Judgement[]): Judgement | undefined {
  return judgements.length === 0 ? undefined : judgements.reduce(stricter);
}

/** A tie goes to the first name in the alphabet, so that the order of rules changes nothing, not even the trace. */
function stricter(one: Judgement, other: Judgement): Judgement {
  const lead = LEVELS.indexOf(one.decision) - LEVELS.indexOf(other.decision);
  return lead > 0 || (lead === 0 && one.rule <= other.rule) ? one : other;
}
