import { createParser } from "eventsource-parser";
import * as z from "zod/mini";
import type { LightResponse } from "../light-fetch.ts";
import { Embedding, HttpError, listOf, MAX_EMBEDDING_BYTES, send, shortArray } from "./send.ts";
import { authorisation, type ModelServer, messagesOf, type ServerAddress } from "./server.ts";

const BAD_REQUEST = [400, 422];
const Models = z.object({ data: shortArray(z.object({ id: z.string() })) });
const Embeddings = z.object({ data: shortArray(z.object({ index: z.number(), embedding: Embedding })) });
const Chunk = z.object({
  error: z.optional(z.unknown()),
  choices: z.optional(
    shortArray(
      z.object({
        delta: z.optional(z.object({ content: z.nullish(z.string()) })),
        finish_reason: z.nullish(z.string()),
      }),
    ),
  ),
});

export function openAiServer(address: ServerAddress): ModelServer {
  const base = `${address.url.replace(/(\/v1)?\/*$/, "")}/v1`;

  const call = (
    path: string,
    signal: AbortSignal,
    body?: object,
    limits?: { maxBytes: number },
  ): Promise<LightResponse> =>
    send(`${base}/${path}`, {
      method: body ? "POST" : "GET",
      headers: { "content-type": "application/json", ...authorisation(address) },
      body: JSON.stringify(body),
      signal,
      ...limits,
    });

  // Ollama's /v1 turns thinking off only by `reasoning_effort`, and some other servers refuse its value "none".
  let takesEffort = true;
  const complete = async (signal: AbortSignal, body: object): Promise<LightResponse> => {
    if (!takesEffort) return call("chat/completions", signal, body);
    return call("chat/completions", signal, { ...body, reasoning_effort: "none" }).catch(async (error) => {
      if (!(error instanceof HttpError && BAD_REQUEST.includes(error.status))) throw error;
      const response = await call("chat/completions", signal, body);
      takesEffort = false;
      return response;
    });
  };

  return {
    async hasModel(signal) {
      const answer = call("models", signal).then((response) => response.json());
      const { data } = await listOf(answer, Models, "an OpenAI-compatible server");
      // llama-server lists its one model by file name, and answers to any name.
      // Ollama lists a model with its tag, and answers to the name alone.
      return data.length === 1 || data.some(({ id }) => id === address.model || id === `${address.model}:latest`);
    },

    async embed(input, signal) {
      const response = call("embeddings", signal, { model: address.model, input }, { maxBytes: MAX_EMBEDDING_BYTES });
      const { data } = await listOf(
        response.then((each) => each.json()),
        Embeddings,
        "an OpenAI-compatible embedding server",
      );
      return data.toSorted((one, other) => one.index - other.index).map(({ embedding }) => embedding);
    },

    async *generate(question, _contextTokens, signal) {
      const response = await complete(signal, {
        model: address.model,
        messages: messagesOf(question),
        stream: true,
        temperature: 0,
        max_tokens: question.maxTokens,
        response_format: {
          type: "json_schema",
          json_schema: { name: "answer", strict: true, schema: question.schema },
        },
        chat_template_kwargs: { enable_thinking: false },
      });
      const events: string[] = [];
      const parser = createParser({ onEvent: ({ data }) => events.push(data) });
      const decoder = new TextDecoder();
      for await (const bytes of response.body) {
        parser.feed(decoder.decode(bytes, { stream: true }));
        for (const data of events.splice(0)) {
          if (data === "[DONE]") return;
          const { error, choices } = Chunk.parse(JSON.parse(data));
          if (error) throw new Error(JSON.stringify(error).slice(0, 200));
          yield { text: choices?.[0]?.delta?.content ?? "", cutOff: choices?.[0]?.finish_reason === "length" };
        }
      }
    },
  };
}
