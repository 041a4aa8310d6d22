import type { Action, Choice, Quantity } from "../../core/action.ts";
import type { Capabilities } from "../../core/domain.ts";
import { deviceOf, type Entity } from "../../core/home.ts";
import { namesOf } from "../../core/policy/action-names.ts";
import { type Judgement, judge, judgeWithReach } from "../../core/policy/judge.ts";
import { matches } from "../../core/policy/matching.ts";
import type { ActionName, Bounds, Policy, Rule } from "../../core/policy/policy.ts";
import type { Turn } from "../../core/turn.ts";

export type Range = Required<Bounds>;

/** One action that stands for all that go by a name in the policy. */
export interface Sample {
  readonly name: ActionName;
  readonly range?: Range;
  readonly options?: readonly string[];
  /** Absent for a task, whose values cannot be made up. */
  readonly at?: (value: number) => Action;
}

export function samplesOf(entity: Entity, { home, domains }: Turn): Sample[] {
  const domain = domains.get(entity.domain);
  return domain ? samplesIn(domain.capabilities(deviceOf(home, entity))) : [];
}

function samplesIn({ verbs, quantities = {}, choices = {}, range, tasks = [] }: Capabilities): Sample[] {
  const samples: Sample[] = verbs.map((type) => ({
    name: type,
    at: () => (type.endsWith("_item") ? { type, item: "" } : { type }) as Action,
  }));
  for (const [name, { min, max }] of Object.entries(quantities)) {
    const quantity = name as Quantity;
    samples.push({ name: quantity, range: { min, max }, at: (value) => ({ type: "set", quantity, value }) });
  }
  if (range && !quantities.temperature) {
    const at = (value: number): Action => ({ type: "set_range", low: value, high: value });
    samples.push({ name: "temperature", range: { min: range.min, max: range.max }, at });
  }
  for (const [name, { options }] of Object.entries(choices)) {
    const choice = name as Choice;
    const option = options.find((each) => each !== "off");
    if (option !== undefined) samples.push({ name: choice, options, at: () => ({ type: "choose", choice, option }) });
  }
  return [...samples, ...tasks.map((name) => ({ name }))];
}

/** Every name that a rule could know it by. */
export function namesAt({ name, at }: Sample, value: number, entity: Entity, turn: Turn): ActionName[] {
  const domain = turn.domains.get(entity.domain);
  if (!domain) return [];
  const device = deviceOf(turn.home, entity);
  if (at) return namesOf(at(value), device, domain);
  try {
    return namesOf({ type: "perform", task: name, values: {} }, device, domain);
  } catch {
    // Its call cannot be made without values, so whether it also switches the device is not known.
    return [name, ...(domain.tasks.get(name)?.alsoCalled ?? [])];
  }
}

/** What the gate's own judge says of it. */
export function judgeAt(sample: Sample, value: number, entity: Entity, turn: Turn): Judgement {
  if (sample.at) return judge({ entityId: entity.id, action: sample.at(value) }, turn);
  if (turn.policy.owner === "broken") return { decision: "deny", rule: "gate:policy-broken" };
  return judgeWithReach({ entity, names: namesAt(sample, value, entity, turn) }, turn);
}

export function rulesOf({ owner }: Policy): readonly Rule[] {
  return owner === "broken" ? [] : owner.rules;
}

/** The rule as it would be for everyone at all times. */
export function unconditional({ user: _user, satellite: _satellite, time: _time, ...rule }: Rule): Rule {
  return rule;
}

/** The rules that bound a sample's value in this turn. */
export function boundingRules(sample: Sample, entity: Entity, turn: Turn): Rule[] {
  const { name, range } = sample;
  const bounding = rulesOf(turn.policy).filter((rule) => range && rule.range?.[name]);
  return bounding.filter((rule) => matches(rule, entity, namesAt(sample, range?.max ?? 0, entity, turn), turn));
}

/** The part of a sample's range that some rules leave. Where they leave none, `min` is above `max`. */
export function narrowedBy(rules: readonly Rule[], { name, range }: Sample): Range | undefined {
  if (!range || rules.length === 0) return undefined;
  return {
    min: Math.max(range.min, ...rules.map((rule) => rule.range?.[name]?.min ?? -Infinity)),
    max: Math.min(range.max, ...rules.map((rule) => rule.range?.[name]?.max ?? Infinity)),
  };
}
