import { bulkhead } from "cockatiel";
import type { Store } from "../ports.ts";

const CATCH_UP_MS = 5_000;

/** A store whose value moves only after `save` has taken it. With no `save`, it lasts as long as the process. */
export function createStore<Value>(initial: Value, save?: (value: Value) => Promise<void>): Store<Value> {
  const watchers = new Set<() => void>();
  let value = initial;
  let catchingUp: NodeJS.Timeout | undefined;
  const oneAtATime = bulkhead(1, Infinity);

  const move = (next: Value): void => {
    value = next;
    for (const watcher of watchers) watcher();
  };
  const saveOrKeepTrying = async (next: Value): Promise<Error | undefined> => {
    clearTimeout(catchingUp);
    try {
      await save?.(next);
      return undefined;
    } catch (error) {
      catchingUp = setTimeout(() => oneAtATime.execute(() => saveOrKeepTrying(value)), CATCH_UP_MS).unref();
      return error as Error;
    }
  };

  return {
    get value() {
      return value;
    },
    update: (change) =>
      oneAtATime.execute(async () => {
        const next = change(value);
        if (next === value) return;
        await save?.(next);
        move(next);
      }),
    force: (change) =>
      oneAtATime.execute(async () => {
        const next = change(value);
        if (next === value) return undefined;
        const error = await saveOrKeepTrying(next);
        move(next);
        return error;
      }),
    watch(watcher) {
      watchers.add(watcher);
      return () => watchers.delete(watcher);
    },
  };
}
