import type { Language } from "../../core/language.ts";
import { cues } from "./cues.ts";
import { grammar } from "./grammar.ts";
import { questions } from "./questions.ts";
import { replies } from "./replies.ts";
import { research } from "./research.ts";

export const language: Language = { code: "zh", grammar, cues, replies, questions, research };
