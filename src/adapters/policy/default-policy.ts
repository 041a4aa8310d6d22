import defaults from "../../../registry/default-policy.yaml";
import type { Defaults, NameWords, Policy } from "../../core/policy/policy.ts";
import hazards from "../../languages/hazards.yaml";

/** The policy of a home whose owner has written no rules. A test checks the file, so that start-up need not. */
export const defaultPolicy: Policy = {
  defaults: { ...(defaults as Defaults), names: Object.values(hazards as Record<string, NameWords>) },
  owner: { rules: [], confine: [], limits: {} },
};
