import * as z from "zod/mini";
import { jsonSchemaOf, type Prompt } from "./ask-model.ts";
import type { ModelQuestion } from "./lookups.ts";

const NONE = "none";
const SYSTEM = 'Pick the smart home action that the speaker asks for, or "none". Answer in JSON.';
const LAMP = ["turn off the lamp", "brighten the lamp", "dim the lamp"];

export const EXAMPLES: readonly (readonly [sentence: string, labels: readonly string[], answer: string])[] = [
  ["slay the lamp", LAMP, "turn off the lamp"],
  ["dust the fan", ["turn on the fan"], NONE],
  ["I'm baking in here", ["turn on the fan"], "turn on the fan"],
  ["insure the tv", ["turn off the tv", "turn up the tv", "turn down the tv"], NONE],
  ["make the lamp paler", LAMP, "dim the lamp"],
];

export function choicesOf(labels: readonly string[]): string[] {
  return [NONE, ...labels];
}

function promptOf(sentence: string, choices: readonly string[], notes: readonly string[] = []): string {
  return [...notes, `"${sentence}"`, `Actions: ${choices.join("; ")}`].join("\n");
}

const PREFIX = {
  system: SYSTEM,
  examples: EXAMPLES.map(([sentence, labels, action]) => ({
    prompt: promptOf(sentence, choicesOf(labels)),
    answer: JSON.stringify({ action }),
  })),
};

/** Which of these choices the sentence asks for. `notes` are the few facts that bear on it. */
export function choiceQuestion(sentence: string, choices: readonly string[], notes?: readonly string[]): Prompt {
  return { ...PREFIX, prompt: promptOf(sentence, choices, notes), maxTokens: 24 };
}

export function choiceSchema(choices: readonly string[]): z.ZodMiniType<{ action: string }> {
  return z.object({ action: z.enum(choices) });
}

/** The simpler question, for a model that could not answer the choice in form. */
export function yesOrNoQuestion(sentence: string, label: string): Prompt {
  return {
    system: 'Answer {"yes":true} or {"yes":false}.',
    prompt: `Does "${sentence}" mean "${label}"?`,
    maxTokens: 12,
  };
}

export const yesOrNoSchema = z.object({ yes: z.boolean() });

/** Sent when the model is loaded, to leave the prefix in the server's cache. */
export const WARM_UP: ModelQuestion = {
  ...choiceQuestion("lamp off", choicesOf(LAMP)),
  schema: jsonSchemaOf(choiceSchema(choicesOf(LAMP))),
};
