import type { Command } from "../action.ts";
import { deviceOf, type Home } from "../home.ts";
import { Approved } from "../policy/gate.ts";
import type { Reply } from "../reply.ts";
import type { Turn } from "../turn.ts";
import { conflictIn } from "./conflicts.ts";
import { HOME_ASSISTANT, type Plan, type Step } from "./plan.ts";

export { conflictIn } from "./conflicts.ts";

const unclaimed = new WeakSet<Plan>();

/** Spends the approvals on one plan. It throws for one that the gate did not make, or that was spent before. */
export function planOf(approved: readonly Approved[], turn: Turn): { plan: Plan } | { reply: Reply } {
  const commands = approved.map(Approved.spend);
  const reply = conflictIn(commands, turn);
  if (reply) {
    turn.note("planner", { conflict: true });
    return { reply };
  }
  const states = commands.map(({ entityId }) => [entityId, turn.home.stateOf(entityId).version] as const);
  const plan: Plan = frozen({
    steps: commands.map((command) => stepOf(command, turn)),
    dryRun: approved.some(({ dryRun }) => dryRun),
    versions: { catalog: turn.home.catalog.version, states: Object.fromEntries(states) },
  });
  if (!plan.dryRun) unclaimed.add(plan);
  turn.note("planner", { steps: plan.steps.length, dryRun: plan.dryRun, versions: plan.versions });
  return { plan };
}

/** True once for each plan that the planner made to be run, and never for anything else. */
export function claim(plan: Plan): boolean {
  return unclaimed.delete(plan);
}

export function isStale({ versions }: Plan, home: Home): boolean {
  return (
    versions.catalog !== home.catalog.version ||
    Object.entries(versions.states).some(([entityId, version]) => home.stateOf(entityId).version !== version)
  );
}

/** What the gate approved is what runs: nothing in a plan can be changed on its way to an executor. */
function frozen<Value>(value: Value): Value {
  if (typeof value === "object" && value !== null) for (const part of Object.values(Object.freeze(value))) frozen(part);
  return value;
}

function stepOf(command: Command, turn: Turn): Step {
  const { entityId, action } = command;
  if (action.type === "intent") {
    const call = { service: action.name, data: action.slots };
    return { command, backend: HOME_ASSISTANT, domain: "intent", call, effect: {}, idempotent: false };
  }
  const entity = turn.home.catalog.entity(entityId);
  const domain = entity && turn.domains.get(entity.domain);
  const device = entity && deviceOf(turn.home, entity);
  const call = device && domain?.call(action, device);
  if (!domain || !device || !call) throw new Error(`No service carries out ${action.type} on ${entityId}`);
  return {
    command,
    backend: device.entity.backend ?? HOME_ASSISTANT,
    domain: domain.id,
    call,
    effect: domain.effect(action, device),
    idempotent: domain.isIdempotent(action),
  };
}
