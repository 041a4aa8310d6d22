import type { Store } from "../ports.ts";

/** A store whose value moves only after `save` has taken it. With no `save`, it lasts as long as the process. */
export function createStore<Value>(initial: Value, save?: (value: Value) => Promise<void>): Store<Value> {
  const watchers = new Set<() => void>();
  let value = initial;
  let last: Promise<unknown> = Promise.resolve();
  return {
    get value() {
      return value;
    },
    update(change) {
      const done = last.then(async () => {
        const next = change(value);
        if (next === value) return;
        await save?.(next);
        value = next;
        for (const watcher of watchers) watcher();
      });
      last = done.catch(() => undefined);
      return done;
    },
    watch(watcher) {
      watchers.add(watcher);
      return () => watchers.delete(watcher);
    },
  };
}
