import defaults from "../../../registry/default-policy.yaml";
import type { Defaults, Policy } from "../../core/policy/policy.ts";

/** The policy of a home whose owner has written no rules. A test checks the file, so that start-up need not. */
export const defaultPolicy: Policy = {
  defaults: defaults as Defaults,
  owner: { rules: [], confine: [], limits: {} },
};
