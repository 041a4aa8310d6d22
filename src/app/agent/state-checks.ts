import type { LiveHome } from "../../adapters/live-home.ts";
import { hasReached, isObservable, isUnderWay } from "../../core/plan/effects.ts";
import type { StateCheck, StepReport } from "../exchange.ts";
import { isDone } from "./account.ts";

export const SETTLE_MS = 10_000;

/** Reports, once, whether each device got where its last step should take it. Slow ones are given time. */
export function checkStates(
  home: LiveHome,
  steps: readonly StepReport[],
  report: (checks: readonly StateCheck[]) => void,
): void {
  const observable = steps.filter((each) => isDone(each) && isObservable(each.step.effect));
  const awaited = new Map(observable.map(({ step }) => [step.command.entityId, step.effect]));
  if (awaited.size === 0) return;
  const checks: StateCheck[] = [];
  const look = (entityId: string, last: boolean): void => {
    const effect = awaited.get(entityId);
    if (!effect) return;
    const state = home.stateOf(entityId);
    if (!last && !hasReached(effect, state)) return;
    awaited.delete(entityId);
    checks.push({ entityId, reached: isUnderWay(effect, state), state: state.state });
  };

  for (const entityId of awaited.keys()) look(entityId, false);
  if (awaited.size === 0) {
    report(checks);
    return;
  }
  const finish = (): void => {
    clearTimeout(timer);
    stopWatching();
    for (const entityId of awaited.keys()) look(entityId, true);
    report(checks);
  };
  const timer = setTimeout(finish, SETTLE_MS).unref();
  const stopWatching = home.watch((entityId) => {
    look(entityId, false);
    if (awaited.size === 0) finish();
  });
}
