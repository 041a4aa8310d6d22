import * as z from "zod/mini";
import { jsonSchemaOf, type Prompt } from "./ask-model.ts";
import type { ModelQuestion } from "./lookups.ts";

export const NONE = "none";

/** A plain sentence that the speaker may mean, and other ways in which people ask for it. */
export interface Choice {
  readonly sentence: string;
  readonly near: readonly string[];
}

const FAN = { sentence: "turn on the fan", near: ["it's stuffy in here"] };
const DIM = { sentence: "dim the lights", near: ["the lamp is too harsh"] };
const VACUUM = { sentence: "start the vacuum", near: ["the floor is filthy"] };
const EXAMPLES: readonly (readonly [sentence: string, choices: readonly Choice[], answer: string])[] = [
  ["there isn't a breath of air", [FAN], FAN.sentence],
  ["my car is filthy", [VACUUM], NONE],
  ["that bulb is like a searchlight", [FAN, DIM], DIM.sentence],
  ["I bought a new lamp", [DIM], NONE],
];

const CHOOSING = {
  system: 'Pick the smart home action that the speaker wants, or "none". Answer in JSON.',
  examples: EXAMPLES.map(([sentence, choices, action]) => ({
    prompt: promptOf(sentence, choices),
    answer: JSON.stringify({ action }),
  })),
};

const COPYING = {
  system: "Copy the thing to buy or play from the sentence. Answer in JSON.",
  examples: [
    ["the jar of peanut butter is scraped clean", "peanut butter"],
    ["I'd love to hear a bit of Miles Davis tonight", "miles davis"],
    ["somebody went and finished the olives again", "olives"],
  ].map(([prompt = "", thing]) => ({ prompt, answer: JSON.stringify({ thing }) })),
};

/** The context compiler: a prefix that the server caches, then the choices and the sentence. It never grows with the home. */
export function choiceQuestion(sentence: string, choices: readonly Choice[]): Prompt {
  return { ...CHOOSING, prompt: promptOf(sentence, choices), maxTokens: 48 };
}

export function choiceSchema(choices: readonly Choice[]): z.ZodMiniType<{ action: string }> {
  return z.object({ action: z.enum([NONE, ...choices.map(({ sentence }) => sentence)]) });
}

export function spanQuestion(sentence: string): Prompt {
  return { ...COPYING, prompt: oneLine(sentence), maxTokens: 32 };
}

/** The simpler question, for a model that could not answer the choice in form. */
export function yesOrNoQuestion(sentence: string, plain: string): Prompt {
  return {
    system: 'Answer {"yes":true} or {"yes":false}.',
    prompt: `Does "${oneLine(sentence)}" mean "${plain}"?`,
    maxTokens: 12,
  };
}

export const yesOrNoSchema = z.object({ yes: z.boolean() });

/** Sent when the model is loaded, to leave the prefix in the server's cache. */
export const WARM_UP: ModelQuestion = {
  ...choiceQuestion("too much light", [DIM]),
  schema: jsonSchemaOf(choiceSchema([DIM])),
};

function promptOf(sentence: string, choices: readonly Choice[]): string {
  const actions = choices.map(({ sentence: plain, near: [like] }) => (like ? `${plain} (as for "${like}")` : plain));
  return `Actions: ${[...actions, NONE].join("; ")}\n"${oneLine(sentence)}"`;
}

function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}
