import { declareDomain } from "./declare.ts";

export const script = declareDomain({
  id: "script",
  kinds: ["script"],
  verbs: { run: { service: "turn_on", cumulative: true } },
});
