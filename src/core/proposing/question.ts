import * as z from "zod/mini";
import { jsonSchemaOf, type Question } from "./ask-model.ts";
import type { ModelQuestion } from "./lookups.ts";

const NONE = "none";
const SYSTEM = 'Pick the smart home action that the speaker wants, or "none". Answer in JSON.';

/** Which of these actions the sentence asks for, if any. */
export function choiceQuestion(sentence: string, labels: readonly string[]): Question {
  return { system: SYSTEM, prompt: `Actions: ${[...labels, NONE].join("; ")}\nSpeaker: ${sentence}`, maxTokens: 32 };
}

export function choiceSchema(labels: readonly string[]): z.ZodMiniType<{ action: string }> {
  return z.object({ action: z.enum([...labels, NONE]) });
}

/** Sent when the model is loaded, to leave the prefix in the server's cache. */
export const WARM_UP: ModelQuestion = {
  ...choiceQuestion("lights on", ["light on"]),
  schema: jsonSchemaOf(choiceSchema(["light on"])),
};
