import { declareDomain } from "./declare.ts";

const FEATURE = { ON_OFF: 1 };

// A camera's state is `idle` both on and off, so there is no effect to check, and undo can only do the opposite.
export const camera = declareDomain({
  id: "camera",
  kinds: ["camera"],
  verbs: {
    turn_on: { needs: FEATURE.ON_OFF, service: "turn_on", safe: true, undo: [{ type: "turn_off" }] },
    turn_off: { needs: FEATURE.ON_OFF, service: "turn_off", undo: [{ type: "turn_on" }] },
  },
});
