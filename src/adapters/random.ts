import { randomInt } from "node:crypto";
import type { LookupHandlers } from "./ports.ts";

export const random: LookupHandlers["random"] = async ({ count, below }) =>
  Array.from({ length: count }, () => randomInt(below));
