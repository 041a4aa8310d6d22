import type { ModelQuestion } from "../../core/read/model/lookups.ts";

export type ModelApi = "ollama" | "openai";

export interface ServerAddress {
  readonly url: string;
  readonly model: string;
  readonly apiKey?: string;
  /** It is an embedding model, and cannot generate. */
  readonly embeds?: boolean;
}

export interface Piece {
  readonly text: string;
  /** The server stopped at the token limit. */
  readonly cutOff: boolean;
}

/** One model on one server. Each call ends its request when `signal` fires. */
export interface ModelServer {
  hasModel(signal: AbortSignal): Promise<boolean>;
  generate(question: ModelQuestion, contextTokens: number, signal: AbortSignal): AsyncIterable<Piece>;
  embed(texts: readonly string[], signal: AbortSignal): Promise<number[][]>;
  /** Absent where the server's own command line decides what is loaded. */
  readonly manager?: {
    /** Yields the percentage done. */
    pull(signal: AbortSignal): AsyncIterable<number>;
    loadedMb(signal: AbortSignal): Promise<number>;
    /** Resolves when the model is in memory, which is at once if it already is. */
    hold(contextTokens: number, signal: AbortSignal): Promise<void>;
    /** Lets the server drop the model after that many idle seconds. */
    release(afterSeconds: number, contextTokens: number, signal: AbortSignal): Promise<void>;
  };
}

export async function openServer(api: ModelApi, address: ServerAddress): Promise<ModelServer> {
  if (api === "openai") return (await import("./openai-server.ts")).openAiServer(address);
  return (await import("./ollama-server.ts")).ollamaServer(address);
}

export function messagesOf({ system, examples = [], prompt }: ModelQuestion): { role: string; content: string }[] {
  return [
    { role: "system", content: system },
    ...examples.flatMap((example) => [
      { role: "user", content: example.prompt },
      { role: "assistant", content: example.answer },
    ]),
    { role: "user", content: prompt },
  ];
}

export function authorisation({ apiKey }: ServerAddress): Record<string, string> {
  return apiKey ? { authorization: `Bearer ${apiKey}` } : {};
}

/** fetch says only "fetch failed", and keeps the reason in `cause`. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return error.cause instanceof Error && error.cause.message ? error.cause.message : error.message;
}
