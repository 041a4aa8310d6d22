import { MAX_ENTITIES } from "../home-file.ts";
import type { Check } from "../ports.ts";
import { OVERSIZED } from "./bounded-socket.ts";

/**
 * Takes a home that is past the limit for an empty one. Dropping the connection would only fetch it again; this way
 * the bridge sends it once more when it changes, and Bridle carries on as soon as it fits.
 */
export class HomeLimit {
  isExceeded = false;

  readonly screen = (event: unknown): unknown => {
    const { type, home } = (event ?? {}) as { type?: unknown; home?: { entities?: { length?: number } } };
    if (type !== "home" && type !== OVERSIZED) return event;
    this.isExceeded = type === OVERSIZED || (home?.entities?.length ?? 0) > MAX_ENTITIES;
    return this.isExceeded ? { type: "home", home: {} } : event;
  };

  /** The Set-up list, with the limit in the place of the count. */
  applyTo(checks: readonly Check[]): Check[] {
    const fault: Check = {
      id: "exposure",
      status: "fault",
      detail: `Too much is exposed to Assist. Bridle takes at most ${MAX_ENTITIES} entities, counting the members of groups, and 8 MB of their names and states.`,
      fix: "Under Settings > Voice assistants > Expose, remove the entities that nobody asks for by voice.",
    };
    return checks.map((check) => (this.isExceeded && check.id === fault.id ? fault : check));
  }
}
