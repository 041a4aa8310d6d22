import type { Hooks } from "../assemble.ts";
import { cues } from "./cues.ts";
import { numeralAt } from "./numerals.ts";
import { research } from "./research.ts";
import { soundsLike } from "./sounds.ts";

export const hooks: Hooks = { cues, numeralAt, research, soundsLike };
