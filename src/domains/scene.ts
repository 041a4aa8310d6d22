import { declareDomain } from "./declare.ts";

export const scene = declareDomain({
  id: "scene",
  kinds: ["scene"],
  verbs: { run: { service: "turn_on", cumulative: true } },
});
