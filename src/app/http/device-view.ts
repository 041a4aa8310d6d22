import type { Action, Choice, Quantity } from "../../core/action.ts";
import type { Capabilities, Domain } from "../../core/domain.ts";
import { type Device, deviceOf, type Entity } from "../../core/home.ts";
import { namesOf } from "../../core/policy/action-names.ts";
import { judge } from "../../core/policy/judge.ts";
import { matches } from "../../core/policy/matching.ts";
import type { ActionName, Bounds, Level, Policy, Rule } from "../../core/policy/policy.ts";
import type { Turn } from "../../core/turn.ts";
import type { Agent } from "../agent.ts";

type Range = Required<Bounds>;

export interface ActionView {
  readonly action: ActionName;
  /** What holds for everyone at all times. */
  readonly decision: Level;
  readonly rule: string;
  /** The name of the member of a scene or group that the rule matched. */
  readonly member?: string;
  readonly range?: Range;
  /** The part of the range that the owner's rules leave. */
  readonly narrowed?: Range;
  readonly options?: readonly string[];
  /** The owner's rules that hold only for some users, satellites or times. */
  readonly conditional: readonly Pick<Rule, "name" | "decision">[];
}

export interface DeviceView extends Pick<Entity, "id" | "domain" | "name" | "aliases"> {
  readonly room?: string;
  readonly state: string;
  readonly actions: readonly ActionView[];
}

/** Asks the gate's own judge what it would say of each thing that a device can do. */
export class DeviceViewer {
  readonly #turn: Turn;
  readonly #conditional: readonly Rule[];

  static async open(agent: Agent, policy?: Policy): Promise<DeviceViewer> {
    const turn = await agent.turnFor({ text: "", language: "en", speaker: { conversationId: "panel" } });
    return new DeviceViewer({ ...turn, policy: policy ?? turn.policy });
  }

  private constructor(turn: Turn) {
    const { defaults, owner } = turn.policy;
    const rules = owner === "broken" ? [] : owner.rules;
    const standing = rules.filter(({ user, satellite, time }) => !(user ?? satellite ?? time));
    this.#conditional = rules.filter((rule) => !standing.includes(rule));
    const policy = { defaults, owner: owner === "broken" ? owner : { ...owner, rules: standing } };
    this.#turn = { ...turn, policy, conditions: {} };
  }

  describe(entity: Entity): Omit<DeviceView, "actions"> {
    const { home, lessons } = this.#turn;
    const device = deviceOf(home, entity);
    const taught = lessons.filter((lesson) => lesson.type === "alias" && lesson.entityId === entity.id);
    return {
      id: entity.id,
      domain: entity.domain,
      name: entity.name,
      aliases: [...entity.aliases, ...taught.map(({ phrase }) => phrase)],
      room: home.catalog.area(entity.areaId)?.name,
      state: shownState(device),
    };
  }

  actionsOf(entity: Entity): ActionView[] {
    const device = deviceOf(this.#turn.home, entity);
    const domain = this.#turn.domains.get(entity.domain);
    return domain ? samplesOf(domain.capabilities(device)).map((sample) => this.#judged(sample, device, domain)) : [];
  }

  #judged({ name, at, range, options }: Sample, device: Device, domain: Domain): ActionView {
    const turn = this.#turn;
    const { entity } = device;
    const narrowed = range && this.#narrow(range, name as Quantity, at(range.max), device, domain);
    // The top of a range is its risky end: a door's position is judged as opening it.
    const action = at((narrowed ?? range)?.max ?? 0);
    const { decision, rule, member } = judge({ entityId: entity.id, action }, turn);
    const conditional = this.#conditional
      .filter(({ user: _user, satellite: _satellite, time: _time, ...rest }) =>
        matches(rest, entity, namesOf(action, device, domain), turn),
      )
      .filter((rule) => rule.decision ?? rule.range?.[name as Quantity])
      .map(({ name, decision }) => ({ name, decision }));
    const memberName = entity.members?.find(({ id }) => id === member)?.name ?? member;
    return { action: name, decision, rule, member: memberName, range, narrowed, options, conditional };
  }

  #narrow(range: Range, quantity: Quantity, action: Action, device: Device, domain: Domain): Range | undefined {
    const { owner } = this.#turn.policy;
    const bounds = (owner === "broken" ? [] : owner.rules).flatMap((rule) => {
      const own = rule.range?.[quantity];
      return own && matches(rule, device.entity, namesOf(action, device, domain), this.#turn) ? own : [];
    });
    if (bounds.length === 0) return undefined;
    return {
      min: Math.max(range.min, ...bounds.map(({ min }) => min ?? -Infinity)),
      max: Math.min(range.max, ...bounds.map(({ max }) => max ?? Infinity)),
    };
  }
}

const OPENINGS = ["door", "garage_door", "opening", "window"];

function shownState({ entity, state, attributes: { unit_of_measurement: unit } }: Device): string {
  if (entity.domain === "binary_sensor" && OPENINGS.includes(entity.deviceClass ?? "")) {
    return { on: "open", off: "closed" }[state] ?? state;
  }
  return unit && Number.isFinite(Number(state)) ? `${state} ${unit}` : state;
}

/** One action that stands for all that go by a name in the policy. */
interface Sample extends Pick<ActionView, "range" | "options"> {
  readonly name: ActionName;
  readonly at: (value: number) => Action;
}

function samplesOf({ verbs, quantities = {}, choices = {}, range }: Capabilities): Sample[] {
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
  return samples;
}
