import { type Device, deviceOf, type Entity } from "../../core/home.ts";
import { matches } from "../../core/policy/matching.ts";
import { type ActionName, LEVELS, type Level, type Policy, type Rule } from "../../core/policy/policy.ts";
import type { Turn } from "../../core/turn.ts";
import type { Agent } from "../agent.ts";
import {
  boundingRules,
  judgeAt,
  namesAt,
  narrowedBy,
  type Range,
  rulesOf,
  type Sample,
  samplesOf,
  unconditional,
} from "../policy-review/samples.ts";

export interface ActionView {
  readonly action: ActionName;
  /** What holds for everyone now. For a range, at its stricter end. */
  readonly decision: Level;
  readonly rule: string;
  /** The name of the member of a scene or group that the rule matched. */
  readonly member?: string;
  readonly range?: Range;
  /** The part of the range that the owner's rules leave. */
  readonly narrowed?: Range;
  /** The owner's ranges leave no value at all. */
  readonly noValue?: boolean;
  /** Where only one end of the range has `decision`. */
  readonly onlyAt?: { readonly value: number; readonly otherwise: Level };
  /** What holds outside the hours of the time rule that decides now. */
  readonly atOtherTimes?: Level;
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
  /** With the rules that hold for everyone, and with those of them that hold at all times. */
  readonly #now: Turn;
  readonly #always: Turn;
  readonly #conditional: readonly Rule[];

  static async open(agent: Agent, policy?: Policy): Promise<DeviceViewer> {
    const turn = await agent.turnFor({ text: "", language: "en", speaker: { conversationId: "panel" } });
    return new DeviceViewer({ ...turn, policy: policy ?? turn.policy });
  }

  private constructor(turn: Turn) {
    const { defaults, owner } = turn.policy;
    const under = (rules: readonly Rule[]): Turn => ({
      ...turn,
      policy: { defaults, owner: owner === "broken" ? owner : { ...owner, rules } },
      conditions: {},
    });
    const forEveryone = rulesOf(turn.policy).filter(({ user, satellite }) => !(user ?? satellite));
    const standing = forEveryone.filter(({ time }) => !time);
    this.#conditional = rulesOf(turn.policy).filter((rule) => !standing.includes(rule));
    this.#always = under(standing);
    this.#now = standing.length === forEveryone.length ? this.#always : under(forEveryone);
  }

  describe(entity: Entity): Omit<DeviceView, "actions"> {
    const { home, lessons } = this.#now;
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
    return samplesOf(entity, this.#now).map((sample) => this.#judged(sample, entity));
  }

  #judged(sample: Sample, entity: Entity): ActionView {
    const { name, range, options } = sample;
    const { member, ...now } = judgedOverRange(sample, entity, this.#now);
    const usual = this.#now === this.#always ? now : judgedOverRange(sample, entity, this.#always);
    const names = Object.values(range ?? [0]).flatMap((value) => namesAt(sample, value, entity, this.#now));
    const conditional = this.#conditional
      .filter((rule) => (rule.decision ?? rule.range?.[name]) && matches(unconditional(rule), entity, names, this.#now))
      .map(({ name, decision }) => ({ name, decision }));
    return {
      action: name,
      ...now,
      member: entity.members?.find(({ id }) => id === member)?.name ?? member,
      atOtherTimes: usual.decision === now.decision ? undefined : usual.decision,
      range,
      options,
      conditional,
    };
  }
}

/** The ends of a range are other actions too: a position of 0 closes, and a brightness of 0 turns off. */
function judgedOverRange(
  sample: Sample,
  entity: Entity,
  turn: Turn,
): Pick<ActionView, "decision" | "rule" | "member" | "narrowed" | "noValue" | "onlyAt"> {
  const narrowed = narrowedBy(boundingRules(sample, entity, turn), sample);
  const { min, max } = narrowed ?? sample.range ?? { min: 0, max: 0 };
  const top = judgeAt(sample, max, entity, turn);
  const bottom = min === max ? top : judgeAt(sample, min, entity, turn);
  const isStricter = LEVELS.indexOf(bottom.decision) > LEVELS.indexOf(top.decision);
  const { decision, rule, member } = isStricter ? bottom : top;
  if (min > max) return { decision, rule, member, noValue: true };
  return { decision, rule, member, narrowed, onlyAt: isStricter ? { value: min, otherwise: top.decision } : undefined };
}

const OPENINGS = ["door", "garage_door", "opening", "window"];

function shownState({ entity, state, attributes: { unit_of_measurement: unit } }: Device): string {
  if (entity.domain === "binary_sensor" && OPENINGS.includes(entity.deviceClass ?? "")) {
    return { on: "open", off: "closed" }[state] ?? state;
  }
  return unit && Number.isFinite(Number(state)) ? `${state} ${unit}` : state;
}
