import type { ResearchWords } from "../../core/research/words.ts";
import { refusals } from "./research-refusals.ts";
import { replies } from "./research-replies.ts";
import { routing } from "./research-routing.ts";
import { vocabulary } from "./research-vocabulary.ts";

export const research: ResearchWords = { refusals, routing, vocabulary, replies };
