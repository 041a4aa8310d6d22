import * as z from "zod/mini";
import type { JsonObject } from "../../json.ts";
import { type Flow, lookUp } from "../../needs.ts";
import type { Turn } from "../../turn.ts";
import { govern, type OutputFault } from "./governor.ts";
import type { ModelQuestion } from "./lookups.ts";

export type Prompt = Omit<ModelQuestion, "schema">;

/** `unavailable`: the server was not asked, or did not answer. */
export type ModelFault = OutputFault | "schema" | "too_long" | "unavailable";

const CORRECTIONS: Partial<Record<ModelFault, string>> = {
  loop: "repeated itself",
  truncated: "was cut off",
  thinking: "held only thinking",
  empty: "was empty",
  no_json: "was not JSON",
  bad_json: "was not valid JSON",
  schema: "was not one of the allowed answers",
};
const TOKENS_PER_MESSAGE = 6;

/** The time that each turn has already waited for the model, so that one time-out covers all its questions. */
const waited = new WeakMap<Turn, number>();

export function mayAskModel(turn: Turn): boolean {
  return turn.model !== undefined && turn.model.unavailable === undefined;
}

/** The model's answer if it fits `schema`. That makes it well formed, not true. */
export function* askModel<T>(turn: Turn, question: Prompt, schema: z.ZodMiniType<T>): Flow<T | undefined> {
  const result = yield* consultModel(turn, question, schema);
  return "value" in result ? result.value : undefined;
}

/** Asks, and after a malformed answer asks again with the error, as far as the profile and the time allow. */
export function* consultModel<T>(
  turn: Turn,
  question: Prompt,
  schema: z.ZodMiniType<T>,
  retries = turn.model?.retries ?? 0,
): Flow<{ value: T } | { fault: ModelFault }> {
  const result = yield* askOnce(turn, question, schema);
  if ("value" in result || retries === 0 || !isMalformed(result.fault)) return result;
  const prompt = `${question.prompt}\nYour last answer ${CORRECTIONS[result.fault]}. Give one short JSON object.`;
  return yield* consultModel(turn, { ...question, prompt }, schema, retries - 1);
}

/** Whether the model did answer, so that asking in another way might help. */
export function isMalformed(fault: ModelFault): boolean {
  return fault in CORRECTIONS;
}

export function jsonSchemaOf(schema: z.ZodMiniType): JsonObject {
  const { $schema: _, ...rest } = z.toJSONSchema(schema);
  return rest as JsonObject;
}

/** On the high side: the server, which has the tokeniser, refuses whatever still does not fit. */
export function estimateTokens(text: string): number {
  const wide = text.replace(/[ -~\n]/g, "").length;
  return Math.ceil((text.length - wide) / 3.5 + wide * 1.5);
}

function* askOnce<T>(
  turn: Turn,
  question: Prompt,
  schema: z.ZodMiniType<T>,
): Flow<{ value: T } | { fault: ModelFault }> {
  const limits = turn.model;
  if (!limits || !mayAskModel(turn)) return { fault: "unavailable" };
  const timeoutMs = limits.timeoutMs - (waited.get(turn) ?? 0);
  if (timeoutMs <= 0) return { fault: "timeout" };

  const prompt = withoutControlTokens(question.prompt);
  const maxTokens = Math.min(question.maxTokens, limits.outputTokens);
  const prefix = [question.system, ...(question.examples ?? []).flatMap((example) => [example.prompt, example.answer])];
  const prefixTokens = prefix.reduce((sum, text) => sum + estimateTokens(text) + TOKENS_PER_MESSAGE, 0);
  const promptTokens = estimateTokens(prompt) + 2 * TOKENS_PER_MESSAGE;
  const fits = prefixTokens + promptTokens + maxTokens <= limits.contextTokens;
  turn.note("context", { prompt, prefixTokens, promptTokens, maxTokens, pressure: limits.pressure, fits });
  if (!fits) return { fault: "too_long" };

  const found = yield* lookUp("model", { ...question, prompt, maxTokens, schema: jsonSchemaOf(schema), timeoutMs });
  turn.note("model", { name: limits.name, ...(found.ok ? found.value : { error: found.error }) });
  if (!found.ok) return { fault: "unavailable" };
  waited.set(turn, limits.timeoutMs - timeoutMs + found.value.ms);

  const governed = govern(found.value);
  turn.note("governor", governed);
  if ("fault" in governed) {
    turn.note("schema", { valid: false });
    return governed;
  }
  const parsed = schema.safeParse(governed.value);
  turn.note("schema", { valid: parsed.success });
  return parsed.success ? { value: parsed.data } : { fault: "schema" };
}

/** Servers read `<|im_end|>` and its like as the template's own markup wherever it stands. */
function withoutControlTokens(text: string): string {
  return text.replace(/<(?=\S)/g, "‹");
}
