import type { ResearchWords } from "../../core/research/words.ts";
import { refusals } from "./research-refusals.ts";

export const research: ResearchWords = { refusals };
