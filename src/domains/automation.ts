import { ON_OR_OFF, power } from "./abilities.ts";
import { declareDomain } from "./declare.ts";

// `automation.trigger` skips the automation's conditions and does what the gate cannot see, so it is not listed.
export const automation = declareDomain({
  id: "automation",
  kinds: ["automation"],
  standsBack: true,
  returnTo: ON_OR_OFF,
  verbs: power(),
});
