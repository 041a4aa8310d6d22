import type { Hooks } from "../assemble.ts";
import { numeralAt } from "./numerals.ts";
import { vocabulary } from "./research-vocabulary.ts";
import { soundsLike } from "./sounds.ts";

export const hooks: Hooks = { numeralAt, vocabulary, soundsLike };
