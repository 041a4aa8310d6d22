import * as z from "zod/mini";
import { type LightRequest, type LightResponse, lightFetch } from "../light-fetch.ts";

/** A refusal is thrown here, before the ollama package can print it on standard output. */
export async function send(url: string, request: LightRequest): Promise<LightResponse> {
  const response = await lightFetch(url, request);
  if (response.ok) return response;
  throw new Error(`HTTP ${response.status}: ${(await response.text()).replace(/\s+/g, " ").trim().slice(0, 200)}`);
}

/** A server's list of its models, which is also what shows that it is the kind of server that was named. */
export async function listOf<T>(answer: Promise<unknown>, schema: z.ZodMiniType<T>, kind: string): Promise<T> {
  const list = await answer.catch((error) => (error instanceof SyntaxError ? undefined : Promise.reject(error)));
  const parsed = z.safeParse(schema, list);
  if (!parsed.success) throw new Error(`it does not answer as ${kind} does`);
  return parsed.data;
}
