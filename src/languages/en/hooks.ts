import type { Hooks } from "../assemble.ts";
import { cues } from "./cues.ts";
import { numeralAt } from "./numerals.ts";
import { phrases } from "./phrases.ts";
import { questions } from "./questions.ts";
import { research } from "./research.ts";
import { soundsLike } from "./sounds.ts";

export const hooks: Hooks = { cues, numeralAt, phrases, questions, research, soundsLike };
