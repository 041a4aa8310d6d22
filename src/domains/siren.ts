import { ON_OR_OFF, power } from "./abilities.ts";
import { declareDomain } from "./declare.ts";

const FEATURE = { TURN_ON: 1, TURN_OFF: 2 };

// Neither direction is safe as such: the siren that is silenced may be a smoke alarm's.
export const siren = declareDomain({
  id: "siren",
  kinds: ["siren"],
  returnTo: ON_OR_OFF,
  verbs: power({ on: FEATURE.TURN_ON, off: FEATURE.TURN_OFF }),
});
