import { Ollama } from "ollama/browser";
import * as z from "zod/mini";
import type { ModelQuestion } from "../../core/read/model/lookups.ts";
import type { LightRequest } from "../light-fetch.ts";
import { Embedding, listOf, MAX_EMBEDDING_BYTES, send, shortArray } from "./send.ts";
import { authorisation, type ModelServer, messagesOf, type ServerAddress } from "./server.ts";

const KEEP_LOADED = -1;
/** Ollama starts the model afresh for a request whose `shift` or context differs from that of the last. */
const NO_SHIFT = { shift: false };
const Models = z.object({ models: shortArray(z.object({ name: z.string() })) });
const Embeddings = z.object({ embeddings: shortArray(Embedding) });

export function ollamaServer(address: ServerAddress): ModelServer {
  const { model } = address;
  // The package can abort only a stream whose headers have arrived, so each request gets a fetch with its own signal.
  const client = (signal: AbortSignal, perLine = false): Ollama =>
    new Ollama({
      host: address.url,
      headers: authorisation(address),
      fetch: ((url: string, init?: LightRequest) => send(url, { ...init, signal, perLine })) as unknown as typeof fetch,
    });

  const embed = async (input: readonly string[], seconds: number, signal: AbortSignal): Promise<number[][]> => {
    const body = JSON.stringify({ model, input, keep_alive: seconds });
    const headers = { "content-type": "application/json", ...authorisation(address) };
    const request = { method: "POST", headers, body, signal, maxBytes: MAX_EMBEDDING_BYTES };
    const answer = send(`${address.url.replace(/\/+$/, "")}/api/embed`, request).then((response) => response.json());
    return (await listOf(answer, Embeddings, "an embedding model on Ollama")).embeddings;
  };

  const keep = async (seconds: number, contextTokens: number, signal: AbortSignal): Promise<void> => {
    if (address.embeds) return void (await embed([], seconds, signal));
    const options = { num_ctx: contextTokens };
    await client(signal).generate({ model, prompt: "", keep_alive: seconds, ...NO_SHIFT, options });
  };

  return {
    async hasModel(signal) {
      const { models } = await listOf(client(signal).list(), Models, "Ollama");
      return models.some(({ name }) => tagged(name) === tagged(model));
    },

    async *generate(question, contextTokens, signal) {
      const request = {
        model,
        stream: true as const,
        think: false,
        truncate: false,
        ...NO_SHIFT,
        format: question.schema,
        keep_alive: KEEP_LOADED,
        options: { temperature: 0, repeat_penalty: 1, num_ctx: contextTokens, num_predict: question.maxTokens },
      };
      const parts = /minicpm5/i.test(model)
        ? await client(signal).generate({ ...request, raw: true, prompt: miniCpmPrompt(question) })
        : await client(signal).chat({ ...request, messages: messagesOf(question) });
      for await (const part of parts) {
        const text = "message" in part ? part.message.content : part.response;
        yield { text: text ?? "", cutOff: part.done_reason === "length" };
      }
    },

    embed: (texts, signal) => embed(texts, KEEP_LOADED, signal),

    manager: {
      async *pull(signal) {
        let largest = 0;
        for await (const { total = 0, completed = 0 } of await client(signal, true).pull({ model, stream: true })) {
          // The weights are one layer, and the others are a few bytes each.
          largest = Math.max(largest, total);
          if (total > 0 && total === largest) yield Math.floor((100 * completed) / total);
        }
        // Ollama samples its progress, and may finish between two samples.
        yield 100;
      },

      async loadedMb(signal) {
        const loaded = (await client(signal).ps()).models.find(({ name }) => tagged(name) === tagged(model));
        return Math.round(((loaded?.size ?? 0) - (loaded?.size_vram ?? 0)) / 2 ** 20) || 0;
      },

      hold: (contextTokens, signal) => keep(KEEP_LOADED, contextTokens, signal),
      release: keep,
    },
  };
}

function tagged(name: string): string {
  return (/:[^/]*$/.test(name) ? name : `${name}:latest`).toLowerCase();
}

/**
 * MiniCPM5's template on Ollama has no switch for thinking and prints the system text twice, so the prompt is built
 * here. The model needs the leading `<s>`, and the empty think block is what turns its thinking off.
 */
function miniCpmPrompt(question: ModelQuestion): string {
  const turns = messagesOf(question).map(({ role, content }) => `<|im_start|>${role}\n${content}<|im_end|>\n`);
  return `<s>${turns.join("")}<|im_start|>assistant\n<think>\n\n</think>\n\n`;
}
