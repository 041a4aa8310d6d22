import type { Speaker } from "../../core/memory.ts";
import { type Conditions, limitOf, type Policy } from "../../core/policy/policy.ts";

const WINDOW_MS = 60_000;

interface Use {
  readonly at: number;
  readonly speaker: string;
  readonly entityIds: readonly string[];
}

/** Counts the last minute's commands, by speaker and by device, for the gate's rate limits. */
export class Rates {
  /** Oldest first. Its length is bounded by the limits that it serves. */
  readonly #recent: Use[] = [];
  readonly #bySpeaker = new Map<string, number>();
  readonly #byDevice = new Map<string, number>();

  count(speaker: Speaker, entityIds: readonly string[], at: number): void {
    const use = { at, speaker: keyOf(speaker), entityIds };
    this.#recent.push(use);
    this.#tally(use, 1);
  }

  conditions(speaker: Speaker, policy: Policy, now: number): Conditions {
    // A clock that was set back must not hold a count for longer than the window.
    for (let use = this.#recent[0]; use && Math.abs(now - use.at) >= WINDOW_MS; use = this.#recent[0]) {
      this.#recent.shift();
      this.#tally(use, -1);
    }
    const limit = limitOf(policy, "per_device");
    const busyDevices: string[] = [];
    if (this.#recent.length >= limit) {
      for (const [entityId, count] of this.#byDevice) if (count >= limit) busyDevices.push(entityId);
    }
    return { speakerRate: this.#bySpeaker.get(keyOf(speaker)) ?? 0, busyDevices };
  }

  #tally({ speaker, entityIds }: Use, change: number): void {
    add(this.#bySpeaker, speaker, change);
    for (const entityId of entityIds) add(this.#byDevice, entityId, change);
  }
}

function add(counts: Map<string, number>, key: string, change: number): void {
  const count = (counts.get(key) ?? 0) + change;
  if (count > 0) counts.set(key, count);
  else counts.delete(key);
}

/** Not the conversation: a runaway client opens a new one each time. */
function keyOf({ userId, satelliteId, deviceId }: Speaker): string {
  return `${userId ?? ""} ${satelliteId ?? deviceId ?? ""}`;
}
