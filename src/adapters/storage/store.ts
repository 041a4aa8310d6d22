import { bulkhead } from "cockatiel";
import type { Store } from "../ports.ts";

/** A store whose value moves only after `save` has taken it. With no `save`, it lasts as long as the process. */
export function createStore<Value>(initial: Value, save?: (value: Value) => Promise<void>): Store<Value> {
  const watchers = new Set<() => void>();
  let value = initial;
  const oneAtATime = bulkhead(1, Infinity);
  return {
    get value() {
      return value;
    },
    update(change) {
      return oneAtATime.execute(async () => {
        const next = change(value);
        if (next === value) return;
        await save?.(next);
        value = next;
        for (const watcher of watchers) watcher();
      });
    },
    watch(watcher) {
      watchers.add(watcher);
      return () => watchers.delete(watcher);
    },
  };
}
