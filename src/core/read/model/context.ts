import { keyOf } from "../../text/normalise.ts";
import { taught } from "../../text/taught.ts";
import type { Turn } from "../../turn.ts";
import type { Prompt } from "./ask-model.ts";
import type { Option } from "./options.ts";
import { choiceQuestion } from "./question.ts";

const MAX_NAME_LENGTH = 32;

/** The context compiler: the cached prefix, then the sentence, its options, and the memory that bears on it. */
export function compileContext(options: readonly Option[], choices: readonly string[], turn: Turn): Prompt {
  return choiceQuestion(oneLine(turn.text), choices, memoryNotes(options, turn));
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

/** What the model needs to tie the sentence to the device: what "it" is, or what a taught name stands for. */
function memoryNotes([option]: readonly Option[], turn: Turn): string[] {
  const target = option?.candidate.target;
  const name = oneLine(option?.entities[0]?.name ?? "").slice(0, MAX_NAME_LENGTH);
  if (target?.recent) return turn.model?.dialogueInPrompt ? [`Last device: ${name}`] : [];
  const lesson = target?.name && turn.model?.lessonsInPrompt ? taught(turn.lessons).get(keyOf(target.name)) : undefined;
  return lesson?.type === "alias" ? [`${oneLine(lesson.phrase)} is the ${name}`] : [];
}
