import type { Hooks } from "../assemble.ts";
import { vocabulary } from "./research-vocabulary.ts";

export const hooks: Hooks = { vocabulary };
