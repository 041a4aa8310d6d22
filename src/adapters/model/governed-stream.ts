import { reasonToStop } from "../../core/read/model/governor.ts";
import type { ModelAnswer, ModelQuestion } from "../../core/read/model/lookups.ts";
import type { ModelServer } from "./server.ts";

/** Bounds what a server that ignores the token limit can put in a trace. */
const MAX_KEPT_CHARACTERS = 2000;

export type Output = Omit<ModelAnswer, "ms">;

/** Streams one answer until the governor has seen enough or `deadline` fires, and then ends the request. */
export async function readGoverned(
  server: ModelServer,
  question: ModelQuestion,
  contextTokens: number,
  deadline: AbortSignal,
): Promise<Output> {
  const enough = new AbortController();
  let text = "";
  try {
    for await (const piece of server.generate(question, contextTokens, AbortSignal.any([deadline, enough.signal]))) {
      text = (text + piece.text).slice(0, MAX_KEPT_CHARACTERS);
      const finish = reasonToStop(text, question.maxTokens) ?? (piece.cutOff ? "length" : undefined);
      if (finish) return { text, finish };
    }
    return { text, finish: "stop" };
  } catch (error) {
    if (deadline.aborted) return { text, finish: "timeout" };
    throw error;
  } finally {
    enough.abort();
  }
}
