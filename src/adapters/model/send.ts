import * as z from "zod/mini";
import { type LightRequest, type LightResponse, lightFetch } from "../light-fetch.ts";

/** Room for hundreds of models in a list, or a thousand pieces of an answer. */
export const MAX_REPLY_BYTES = 256 * 1024;
const MAX_MODELS = 2000;
/** Room for a batch of the largest embeddings. */
export const MAX_EMBEDDING_BYTES = 2 * 1024 * 1024;
const MAX_DIMENSIONS = 4096;
const ERROR_CHARACTERS = 200;

export class HttpError extends Error {
  readonly status: number;

  constructor(status: number, text: string) {
    super(`HTTP ${status}: ${text.replace(/\s+/g, " ").trim().slice(0, ERROR_CHARACTERS)}`);
    this.status = status;
  }
}

/** A refusal is thrown here, before the ollama package can print it on standard output. */
export async function send(url: string, request: LightRequest): Promise<LightResponse> {
  const response = await lightFetch(url, { maxBytes: MAX_REPLY_BYTES, ...request });
  if (response.ok) return response;
  const decoder = new TextDecoder();
  let text = "";
  for await (const bytes of response.body) {
    text += decoder.decode(bytes, { stream: true });
    if (text.length >= ERROR_CHARACTERS) break;
  }
  throw new HttpError(response.status, text);
}

/** Its length is checked first, since zod holds an issue in memory for every bad item. */
export function shortArray<Item extends z.ZodMiniType>(item: Item): z.ZodMiniType<z.infer<Item>[]> {
  const isShort = (list: unknown): boolean => Array.isArray(list) && list.length <= MAX_MODELS;
  return z.pipe(z.custom<z.input<Item>[]>(isShort), z.array(item));
}

export const Embedding = z.custom<number[]>(
  (row) => Array.isArray(row) && row.length > 0 && row.length <= MAX_DIMENSIONS && row.every(Number.isFinite),
);

/** A server's list of its models, which is also what shows that it is the kind of server that was named. */
export async function listOf<T>(answer: Promise<unknown>, schema: z.ZodMiniType<T>, kind: string): Promise<T> {
  const list = await answer.catch((error) => (error instanceof SyntaxError ? undefined : Promise.reject(error)));
  const parsed = z.safeParse(schema, list);
  if (!parsed.success) throw new Error(`it does not answer as ${kind} does`);
  return parsed.data;
}
