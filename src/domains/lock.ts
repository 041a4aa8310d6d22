import { declareDomain } from "./declare.ts";

// `lock.open` draws the latch, which nothing can put back, so it is not listed.
export const lock = declareDomain({
  id: "lock",
  kinds: ["lock"],
  returnTo: { locked: "lock", unlocked: "unlock" },
  verbs: {
    lock: { service: "lock", effect: { state: "locked", passing: ["locking"] }, safe: true },
    unlock: { service: "unlock", effect: { state: "unlocked", passing: ["unlocking"] } },
  },
});
