import type { Target } from "../../candidate.ts";
import { placesNamed } from "../../text/matching.ts";
import { atomTexts } from "../../text/normalise.ts";
import { hasRole, isNoun } from "../../text/senses.ts";
import type { Token } from "../../text/tagger.ts";
import type { Turn } from "../../turn.ts";
import { acts, type Order } from "./orders.ts";
import { hasSetting } from "./wishes.ts";

/** Lets "no, the hall light" or "I mean 21" overwrite that part of the clause before it. */
export function applyCorrections(orders: readonly Order[]): Order[] {
  const result: Order[] = [];
  let corrects = false;
  for (const order of orders) {
    corrects ||= order.joiner === "correction" || (orders.length === 2 && saysWhich(order, result[0]));
    // The "uh" of "the den, uh, I mean, um, the hall" neither corrects nor is corrected.
    if (!saysSomething(order) && order.unknown.length === 0) continue;
    const earlier = corrects ? takeCorrected(result, order) : undefined;
    const rejected = earlier?.tokens.some(({ word }) => word?.rejects);
    const replaced = rejected ? result.pop() : earlier;
    result.push(replaced ? corrected(replaced, order) : order);
    corrects = false;
  }
  return result;
}

/** "Put the lamp on, Sarah's lamp" is about one lamp. */
function saysWhich(order: Order, earlier: Order | undefined): boolean {
  const [vague, another] = earlier?.targets ?? [];
  if (order.joiner !== "pause" || acts(order) || order.negated || order.targets.length !== 1 || another) return false;
  const [kind, ...others] = earlier?.tokens.filter(isNoun) ?? [];
  const isRepeated = order.tokens.some(({ text }) => kind?.word?.kind && atomTexts(text).includes(kind.text));
  return isRepeated && others.length === 0 && !vague?.all && !order.tokens.some((token) => hasRole(token, "too"));
}

/** The last clause; or, for "A and B, no, just B", the whole list as one clause. */
function takeCorrected(orders: Order[], correction: Order): Order | undefined {
  let last = orders.pop();
  const repeats =
    JSON.stringify(last?.targets) === JSON.stringify(correction.targets) && !hasSetting(correction.values);
  while (repeats && last?.joiner === "and" && orders.length > 0) {
    const before = orders.pop() as Order;
    last = acts(last) ? { ...last, joiner: before.joiner } : before;
  }
  return last;
}

function saysSomething(order: Order): boolean {
  return acts(order) || order.targets.length > 0 || order.negated || order.values.quantity !== undefined;
}

function corrected(earlier: Order, order: Order): Order {
  const retargeted = order.targets.some((target) => !target.recent);
  const targets = retargeted
    ? order.targets.map((target) => withHeadOf(target, earlier.targets.at(-1)))
    : earlier.targets;
  const unknown = retargeted ? order.unknown : [...earlier.unknown, ...order.unknown];
  const joined = { joiner: earlier.joiner, tokens: [...earlier.tokens, ...order.tokens], targets, unknown };
  if (!acts(order)) return { ...earlier, ...joined, negated: earlier.negated || order.negated };
  if (order.verb) return { ...order, ...joined };
  const [old, now] = [earlier.values, order.values];
  const amounts = now.amounts.map((amount) => ({
    ...old.amounts[0],
    ...amount,
    unit: amount.unit ?? old.amounts[0]?.unit,
    marker: amount.marker ?? old.amounts[0]?.marker,
  }));
  const direction = now.direction ?? (amounts.length > 0 ? old.direction : undefined);
  return { ...order, ...joined, values: { ...now, amounts, direction, quantity: now.quantity ?? old.quantity } };
}

export function isOnlyPlace({ name, kind, place, scope, recent }: Target): boolean {
  return !name && !kind && !recent && (place ?? scope) !== undefined;
}

/** A bare room borrows what is meant in it: "the hall" of "the hall and kitchen lights". */
function withHeadOf(target: Target, other: Target | undefined): Target {
  if (!isOnlyPlace(target) || !other || isOnlyPlace(other)) return target;
  if (other.kind || other.place) return { ...target, name: other.name, kind: other.kind, plural: other.plural };
  return other.name ? { ...target, like: other.name } : target;
}

/** Gives each clause the action or the target that it shares with a neighbour. */
export function shareAmongClauses(said: readonly Order[], turn: Turn): Order[] {
  const orders = said.filter(saysSomething);
  const groups: Order[][] = [];
  let waiting: Order[] = [];
  for (const order of orders) {
    const previous = groups.at(-1);
    const lead = previous?.find(acts);
    if (acts(order) || order.negated) {
      groups.push([...waiting, order]);
      waiting = [];
    } else if (previous && lead?.verbFirst && waiting.length === 0 && !opensWithVerb(order)) {
      previous.push(order);
    } else {
      waiting.push(order);
    }
  }
  // "Kitchen lights off, and the hall."
  if (waiting.length > 0) groups.push([...(groups.pop() ?? []), ...waiting]);

  const result: Order[] = [];
  for (const group of groups) {
    const lead = group.find((order) => acts(order) || order.negated) ?? (group[0] as Order);
    const said = withRoomsAsLimits(
      group.flatMap((order) => order.targets),
      turn,
    );
    const own =
      said.length > 1 && said.some((target) => !target.recent)
        ? said.filter((target) => target.name ?? target.kind ?? target.place)
        : said;
    const quantity = lead.values.quantity ?? group.find((order) => order.values.quantity)?.values.quantity;
    const order = {
      ...lead,
      joiner: group[0]?.joiner,
      values: { ...lead.values, quantity },
      targets: shareNouns(own, group),
    };
    result.push(...continuing(result.pop(), order));
  }
  return result;
}

/** Nobody adds a room to a set that holds it already: "all the lights and the kitchen" was "in the kitchen". */
function withRoomsAsLimits(targets: readonly Target[], turn: Turn): readonly Target[] {
  const [set, ...others] = targets;
  if (!set || set.name || set.place || set.scope === "here" || !(set.kind ?? set.all)) return targets;
  const isRoom = (target: Target): boolean =>
    target.name
      ? !target.kind && !target.place && placesNamed(target.name, turn).length > 0
      : isOnlyPlace(target) && target.scope !== "home";
  if (others.length === 0 || !others.every(isRoom)) return targets;
  return others.map(({ name, place = name, scope }) => ({ ...set, place, scope }));
}

function opensWithVerb(order: Order): boolean {
  return order.tokens.some((token) => hasRole(token, "set"));
}

/** The clause before and this one, each with what it takes from the other. */
function continuing(previous: Order | undefined, order: Order): Order[] {
  if (!previous) return [order];
  const own = order.targets.filter((target) => !target.recent || target.kind || target.name);
  const elliptic = !order.verb && !order.values.direction && !opensWithVerb(order) && !order.negated;
  const pointsBack = order.targets.length > 0 || !order.values.implies;
  const targets =
    own.length > 0
      ? own.map((target) => withRoomOf(withHeadOf(target, previous.targets.at(-1)), previous))
      : pointsBack
        ? previous.targets
        : [];
  const { direction, quantity } = previous.values;
  const next = { ...order, targets, borrowed: own.length === 0 };
  const repeats = elliptic && (previous.verbFirst || hasSetting(previous.values));
  if (!repeats || order.values.amounts.length === 0 || own.length === 0) return [nearRoomOf(order, previous), next];
  // "Dim A by 10 and B by 20" repeats the verb; "dim A and B by 20" shares the amount.
  const values = { ...order.values, direction, quantity: order.values.quantity ?? (direction ? quantity : undefined) };
  const wantsAmount = previous.verbFirst && !hasSetting({ ...previous.values, direction: undefined });
  const steps = direction !== undefined && (quantity !== undefined || order.values.amounts[0]?.marker !== "to");
  // "Turn on the TV and lights to 50" says nothing of the TV's volume.
  if (wantsAmount && !steps && !areAlike(previous.targets.at(-1), own[0])) return [previous, next];
  return [wantsAmount ? { ...previous, values } : previous, { ...next, verb: previous.verb, values }];
}

/** A room that opens the sentence may hold for all of it: "in the den, lights off and turn on the fan". */
function withRoomOf(target: Target, { verbFirst, targets }: Order): Target {
  const near = verbFirst ? undefined : (targets.at(-1)?.place ?? targets.at(-1)?.near);
  return near && !target.place && !target.scope ? { ...target, near } : target;
}

/** So may one that ends it: "lights off and blinds down in the den". */
function nearRoomOf({ tokens, targets, negated }: Order, previous: Order): Order {
  const near = negated || !endsInRoom(tokens) ? undefined : targets.at(-1)?.place;
  const isOpen = ({ kind, name, place, scope }: Target): boolean => Boolean(near && kind && !name && !place && !scope);
  return { ...previous, targets: previous.targets.map((target) => (isOpen(target) ? { ...target, near } : target)) };
}

function endsInRoom(tokens: readonly Token[]): boolean {
  return tokens.some(({ word }, at) => word?.preposition && !word.verb && tokens.slice(at).some(({ place }) => place));
}

/** Whether two targets are called the same sort of thing. */
function areAlike(one: Target | undefined, other: Target | undefined): boolean {
  const sortOf = ({ kind, name = "" }: Target): string | undefined => kind ?? atomTexts(name).at(-1)?.replace(/s$/, "");
  return !one || !other || isOnlyPlace(one) || isOnlyPlace(other) || sortOf(one) === sortOf(other);
}

/** Several targets of one verb share a head ("hall and kitchen lights") and a room ("the lights and fan in the den"). */
function shareNouns(targets: readonly Target[], group: readonly Order[]): Target[] {
  if (targets.length < 2) return [...targets];
  const [first, last] = [targets[0] as Target, targets.at(-1) as Target];
  const trailing = endsInRoom(group.at(-1)?.tokens ?? []);
  const series = targets.find(({ name }) => name && !/^\d+$/.test(name) && /\d/.test(name));
  // The 都 of 电视和灯都关了 means "both", and does not widen the lights to the whole home.
  const closing = group.at(-1)?.tokens ?? [];
  const both = closing.findLastIndex((token) => hasRole(token, "all")) > closing.findLastIndex(isNoun);
  return targets.map((said, index) => {
    if (series && /^\d+$/.test(said.name ?? ""))
      return { ...series, name: series.name?.replace(/\d+/, said.name ?? "") };
    const target = both && said.all ? { ...said, all: undefined, plural: true } : said;
    const headed = (other: Target): boolean => !isOnlyPlace(other);
    const withHead = withHeadOf(target, targets.slice(index).find(headed) ?? targets.findLast(headed));
    if (withHead.place || withHead.scope || (withHead.name && !withHead.kind)) return withHead;
    const room = trailing ? last : (targets.slice(0, index).findLast(({ place }) => place) ?? first);
    return room.place
      ? { ...withHead, place: room.place }
      : room.name && room !== target && !withHead.name
        ? { ...withHead, near: room.name }
        : withHead;
  });
}
