import type { Hooks } from "../assemble.ts";
import { cues } from "./cues.ts";
import { vocabulary } from "./research-vocabulary.ts";

export const hooks: Hooks = { cues, vocabulary };
