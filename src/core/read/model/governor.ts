import type { ModelAnswer } from "./lookups.ts";

/** No tokeniser averages more, so text beyond this comes from a server that ignores the token limit. */
const MAX_CHARACTERS_PER_TOKEN = 8;
const LOOP_WINDOW = 240;
const LOOP_MIN_LENGTH = 40;
const REPEATED_TAIL = /(.{1,40}?)\1{4,}$/s;

export type OutputFault = "timeout" | "loop" | "truncated" | "thinking" | "empty" | "no_json" | "bad_json";

/** Given all the text streamed so far, why the stream should be stopped now, if it should. */
export function reasonToStop(text: string, maxTokens: number): ModelAnswer["finish"] | undefined {
  const allowed = text.slice(0, maxTokens * MAX_CHARACTERS_PER_TOKEN);
  if (firstObject(withoutThoughts(allowed))) return "stop";
  const repeated = REPEATED_TAIL.exec(allowed.slice(-LOOP_WINDOW))?.[0] ?? "";
  if (repeated.length >= LOOP_MIN_LENGTH) return "loop";
  return text.length > allowed.length ? "length" : undefined;
}

/** The answer's JSON object, rid of think blocks, fences and prose. A cut-off object is never completed by guessing. */
export function govern({ text, finish }: ModelAnswer): { value: unknown; cleaned: boolean } | { fault: OutputFault } {
  if (finish === "timeout" || finish === "loop") return { fault: finish };
  const visible = withoutThoughts(text);
  const object = finish === "stop" ? firstObject(visible) : undefined;
  if (object === undefined) {
    if (visible.trim() === "") return { fault: text.includes("<think>") ? "thinking" : "empty" };
    return { fault: finish === "length" || visible.includes("{") ? "truncated" : "no_json" };
  }
  try {
    return { value: JSON.parse(object), cleaned: object !== text.trim() };
  } catch {
    return { fault: "bad_json" };
  }
}

function withoutThoughts(text: string): string {
  return text.replace(/<think>.*?(<\/think>|$)/gs, "");
}

function firstObject(text: string): string | undefined {
  const start = text.indexOf("{");
  if (start < 0) return undefined;
  let depth = 0;
  for (const token of text.slice(start).matchAll(/"(?:[^"\\]|\\.)*(?:"|\\?$)|[{}]/gs)) {
    if (token[0] === "{") depth += 1;
    if (token[0] === "}" && --depth === 0) return text.slice(start, start + token.index + 1);
  }
  return undefined;
}
