import type { Action, ListVerb, Verb } from "../core/action.ts";
import type { Capabilities, Domain, Effect, Kind, Options, Scale, Task } from "../core/domain.ts";
import type { Device } from "../core/home.ts";
import type { JsonObject } from "../core/json.ts";
import { hasFeature } from "./attributes.ts";

/** A fact about an ability: fixed, or worked out from the action's argument and the device. */
type Given<Argument, Fact> = Fact | ((argument: Argument, device: Device) => Fact);

/** One thing that a domain can do. `Argument` is the action's value, option, item or range; a verb has none. */
export interface Ability<Argument = undefined> {
  /** A bit of `supported_features`, or a test. Absent: every entity can. */
  readonly needs?: number | ((device: Device) => boolean);
  readonly service: Given<Argument, string | undefined>;
  readonly data?: Given<Argument, JsonObject>;
  readonly effect?: Given<Argument, Effect>;
  readonly safe?: Given<Argument, boolean>;
  /** Each call does it again, so it is never retried. */
  readonly cumulative?: true;
  /** Absent: the earlier value comes back, or the earlier state where the action changed that. */
  readonly undo?: Given<Argument, readonly Action[]>;
}

export type QuantityAbility = Ability<number> & { scale(device: Device): Scale };
export type ChoiceAbility = Ability<string> & { options(device: Device): Options };

/** Gives a task's functions the types of its values. */
export function task<Said, Values = Said>(ability: Ability<Values> & Task<Said, Values>): Ability<JsonObject> & Task {
  return ability as unknown as Ability<JsonObject> & Task;
}

export interface Declaration {
  readonly id: string;
  readonly attributes?: readonly string[];
  /** The kinds that all of its entities are, or a function that tells. */
  readonly kinds?: readonly Kind[] | Domain["kinds"];
  readonly standsBack?: boolean;
  /** The more specific kinds, by device class. */
  readonly classes?: Readonly<Record<string, readonly Kind[]>>;
  /** The verbs, quantities, choices and tasks that are about its first kind when no device is named. */
  readonly impliedBy?: readonly string[];
  /** The same, but only where no other domain's device is found. */
  readonly alsoImpliedBy?: readonly string[];
  /** For each state that can be brought back, the verb that does it; or a function that gives the action. */
  readonly returnTo?: Readonly<Record<string, Verb>> | ((before: Device) => Action | undefined);
  readonly verbs?: { readonly [V in Verb]?: Ability };
  readonly items?: { readonly [V in ListVerb]?: Ability<string> };
  /** The main one first. */
  readonly quantities?: Readonly<Record<string, QuantityAbility>>;
  /** In the order in which they are searched for an option that is said alone. */
  readonly choices?: Readonly<Record<string, ChoiceAbility>>;
  readonly tasks?: Readonly<Record<string, Ability<JsonObject> & Task>>;
  readonly range?: Ability<{ low: number; high: number }> & { scale(device: Device): Capabilities["range"] };
}

/** An ability with one action's argument filled in. */
interface Use {
  readonly cumulative: boolean;
  on(device: Device): {
    readonly service: string | undefined;
    readonly data: JsonObject;
    readonly effect: Effect;
    readonly safe: boolean;
    readonly undo: readonly Action[] | undefined;
  };
}

export function declareDomain(declaration: Declaration): Domain {
  const { id, attributes = [], kinds = [], impliedBy = [], alsoImpliedBy = [] } = declaration;
  const classes = new Map(Object.entries(declaration.classes ?? {}));
  return {
    id,
    attributes: ["supported_features", ...attributes],
    standsBack: declaration.standsBack,
    quantities: Object.keys(declaration.quantities ?? {}),
    choices: Object.keys(declaration.choices ?? {}),
    tasks: new Map(Object.entries(declaration.tasks ?? {})),
    implied(name) {
      const kind = typeof kinds === "function" ? (id as Kind) : kinds[0];
      const rank = [impliedBy, alsoImpliedBy].findIndex((names) => names.includes(name));
      return kind && rank >= 0 ? { kind, rank } : undefined;
    },
    kinds:
      typeof kinds === "function" ? kinds : ({ deviceClass = "" }) => [...(classes.get(deviceClass) ?? []), ...kinds],
    capabilities: (device) => capabilitiesOf(declaration, device),
    call(action, device) {
      const use = useOf(declaration, action)?.on(device);
      return use?.service ? { service: use.service, data: use.data } : undefined;
    },
    effect: (action, device) => useOf(declaration, action)?.on(device).effect ?? {},
    isSafeDirection: (action, device) => useOf(declaration, action)?.on(device).safe ?? false,
    isIdempotent: (action) => useOf(declaration, action)?.cumulative === false,
    restore: (action, before) => restore(declaration, action, before),
  };
}

function useOf({ verbs, items, quantities, choices, tasks, range }: Declaration, action: Action): Use | undefined {
  if (action.type === "intent") return undefined;
  if (action.type === "set") return bind(own(quantities, action.quantity), action.value);
  if (action.type === "set_range") return bind(range, action);
  if (action.type === "choose") return bind(own(choices, action.choice), action.option);
  if (action.type === "perform") return bind(own(tasks, action.task), action.values);
  return "item" in action ? bind(items?.[action.type], action.item) : bind(verbs?.[action.type], undefined);
}

function own<Entry>(table: Readonly<Record<string, Entry>> | undefined, name: string): Entry | undefined {
  return table && Object.hasOwn(table, name) ? table[name] : undefined;
}

function bind<Argument>(ability: Ability<Argument> | undefined, argument: Argument): Use | undefined {
  if (!ability) return undefined;
  return {
    cumulative: ability.cumulative ?? false,
    on(device) {
      const read = <Fact>(given: Given<Argument, Fact> | undefined): Fact | undefined =>
        given instanceof Function ? given(argument, device) : given;
      return {
        service: read(ability.service),
        data: read(ability.data) ?? {},
        effect: read(ability.effect) ?? {},
        safe: read(ability.safe) ?? false,
        undo: read(ability.undo),
      };
    },
  };
}

function capabilitiesOf(
  { verbs, items, quantities, choices, tasks, range }: Declaration,
  device: Device,
): Capabilities {
  const isAble = ({ needs }: Pick<Ability, "needs">): boolean =>
    typeof needs === "number" ? hasFeature(device, needs) : (needs?.(device) ?? true);
  const able = <Entry extends Pick<Ability, "needs">>(abilities: Readonly<Record<string, Entry>> = {}) =>
    Object.entries(abilities).filter(([, ability]) => isAble(ability));
  const offered = able(choices).map(([choice, { options }]) => [choice, options(device)] as const);
  return {
    verbs: [...able(verbs), ...able(items)].map(([verb]) => verb as Verb | ListVerb),
    quantities: Object.fromEntries(able(quantities).map(([quantity, { scale }]) => [quantity, scale(device)])),
    choices: Object.fromEntries(offered.filter(([, { options }]) => options.length > 0)),
    tasks: able(tasks).map(([name]) => name),
    range: range && isAble(range) ? range.scale(device) : undefined,
  };
}

function restore(declaration: Declaration, action: Action, before: Device): readonly Action[] {
  const use = useOf(declaration, action)?.on(before);
  if (!use) return [];
  const capabilities = capabilitiesOf(declaration, before);
  const { returnTo } = declaration;
  const keepsState = (use.effect.state ?? before.state) === before.state;
  const isVerb = !["set", "set_range", "choose"].includes(action.type);
  const earlier = keepsState && !isVerb ? earlierValue(action, capabilities) : earlierState(returnTo, before);
  // A task that leaves the state alone is not undone by bringing the state back.
  const back = action.type === "perform" && use.effect.state === undefined ? undefined : earlier;
  return (use.undo ?? (back ? [back] : [])).filter((step) => isWithin(capabilities, step));
}

function earlierState(returnTo: Declaration["returnTo"], before: Device): Action | undefined {
  if (typeof returnTo === "function") return returnTo(before);
  const type = new Map(Object.entries(returnTo ?? {})).get(before.state);
  return type && { type };
}

function earlierValue(action: Action, { quantities, choices, range }: Capabilities): Action | undefined {
  if (action.type === "set") {
    const value = quantities?.[action.quantity]?.current;
    return value === undefined ? undefined : { ...action, value };
  }
  if (action.type === "choose") {
    const option = choices?.[action.choice]?.current;
    return option === undefined ? undefined : { ...action, option };
  }
  const { low, high } = range ?? {};
  return low === undefined || high === undefined ? undefined : { type: "set_range", low, high };
}

/** An undo is not resolved again, so it must be something that the device can do. */
function isWithin({ verbs, quantities, choices, tasks, range }: Capabilities, action: Action): boolean {
  if (action.type === "set") {
    const scale = quantities?.[action.quantity];
    return scale !== undefined && scale.min <= action.value && action.value <= scale.max;
  }
  if (action.type === "choose") return choices?.[action.choice]?.options.includes(action.option) ?? false;
  if (action.type === "set_range") return range !== undefined;
  if (action.type === "perform") return tasks?.includes(action.task) ?? false;
  return action.type !== "intent" && verbs.includes(action.type);
}
