import type { Action, Quantity } from "../action.ts";
import type { Turn } from "../turn.ts";
import { matches } from "./matching.ts";
import { type Bounds, LEVELS, type Level, type Rule } from "./policy.ts";
import type { Move } from "./reach.ts";

export interface Judgement {
  readonly decision: Level;
  /** `default:`, `owner:` or `gate:`, and the rule's name. */
  readonly rule: string;
  /** No rule decided: judging it threw. */
  readonly failed?: boolean;
  /** The member of a scene or group, or the target of a script, that the rule matched. */
  readonly member?: string;
  /** The group whose risk this is. Its parts, moved together, need one yes. */
  readonly whole?: string;
  /** The owner's range, where the value lies outside it. */
  readonly outside?: Bounds & { readonly quantity: Quantity };
}

export const ALLOWED: Judgement = { decision: "allow", rule: "default:allow" };

/** What the owner's rules say of an entity, and what held it back under an id that it has since lost. */
export function byOwner({ entity, names, action }: Move, turn: Turn): Record<"current" | "former", Judgement[]> {
  const { owner } = turn.policy;
  const under = (id: string): Judgement[] =>
    (owner === "broken" ? [] : owner.rules)
      .filter((rule) => matches(rule, id === entity.id ? entity : { ...entity, id }, names, turn))
      .flatMap((rule) => breachOf(rule, action) ?? decisionOf(rule, "owner"));
  const former = (entity.formerIds ?? []).flatMap(under).filter(({ decision }) => decision !== "allow");
  return { current: under(entity.id), former };
}

export function byDefaults({ entity, names }: Move, turn: Turn): Judgement[] {
  return turn.policy.defaults.rules
    .filter((rule) => matches(rule, entity, names, turn))
    .flatMap((rule) => decisionOf(rule, "default"));
}

/** A tie goes to the first name in the alphabet, so that the order of rules changes nothing, not even the trace. */
export function strictest(first: Judgement, ...others: readonly Judgement[]): Judgement {
  return others.reduce((one, other) => {
    const lead = LEVELS.indexOf(one.decision) - LEVELS.indexOf(other.decision);
    return lead > 0 || (lead === 0 && one.rule <= other.rule) ? one : other;
  }, first);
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
