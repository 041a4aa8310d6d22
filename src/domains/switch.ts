import { ON_OR_OFF, power } from "./abilities.ts";
import { declareDomain } from "./declare.ts";

export const switches = ["switch", "input_boolean"].map((id) =>
  declareDomain({ id, kinds: ["plug"], returnTo: ON_OR_OFF, verbs: power() }),
);
