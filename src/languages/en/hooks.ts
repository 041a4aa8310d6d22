import type { Hooks } from "../assemble.ts";
import { cues } from "./cues.ts";
import { research } from "./research.ts";

export const hooks: Hooks = { cues, research };
