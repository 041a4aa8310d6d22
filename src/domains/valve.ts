import { declareDomain } from "./declare.ts";
import { opening } from "./opening.ts";

export const valve = declareDomain(opening("valve"));
