import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { crc32 } from "node:zlib";

// biome-ignore lint/suspicious/noExplicitAny: tests look into whatever was sent
type Body = any;

/** A search for examples that leaves the demo home's floor lamp in doubt, so that the chat model is asked. */
export const UNSURE = {
  by: "spelling",
  meanings: [{ id: "device_on", means: ["turn on the floor lamp"], votes: 0.1, near: ["make the lamp glow"] }],
  none: 0,
  wording: { place: "{}", here: "" },
} as const;

export type Behaviour = "hang" | "loop" | "error" | "drop" | ((body: Body) => string);

/** A model server that misbehaves on demand, over both APIs. It says nothing about any real model's quality. */
export class ScriptedModel {
  behaviour: Behaviour = () => '{"action":"none"}';
  /** By default, texts are alike if they share words. */
  embeds = (text: string): unknown[] => {
    const vector = Array(128).fill(0);
    for (const word of text.toLowerCase().split(/\W+/)) vector[crc32(word) % 128] += word.length;
    return vector;
  };
  models = ["scripted:latest"];
  loadedBytes = 0;
  /** Above 0, the model is out of memory and takes this long to load. Like Ollama, it gives up if its client leaves. */
  loadMs = 0;
  /** A field of a question that it answers with 400. */
  refuses?: string;
  /** Holds a pull at half-way until it resolves. */
  pullGate: Promise<unknown> = Promise.resolve();
  readonly requests: { path: string; body: Body; authorization?: string }[] = [];
  /** Questions whose connections are still open. */
  open = 0;
  mostOpen = 0;
  url = "";
  readonly #server = createServer((request, response) => void this.#handle(request, response));

  static async start(port = 0): Promise<ScriptedModel> {
    const model = new ScriptedModel();
    await once(model.#server.listen(port, "127.0.0.1"), "listening");
    model.url = `http://127.0.0.1:${(model.#server.address() as AddressInfo).port}`;
    return model;
  }

  get questions(): Body[] {
    return this.requests.map(({ body }) => body).filter((body) => body.messages ?? body.prompt);
  }

  async stop(): Promise<void> {
    this.#server.closeAllConnections();
    await new Promise((resolve) => this.#server.close(resolve));
  }

  async #handle(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const path = request.url ?? "";
    const body: Body = request.method === "POST" ? await json(request) : {};
    this.requests.push({ path, body, authorization: request.headers.authorization });
    const line = (value: object) => `${JSON.stringify(value)}\n`;
    if (this.refuses && this.refuses in body) return response.writeHead(400).end(`Unknown field ${this.refuses}`);
    if (this.loadMs > 0 && body.model) {
      await sleep(this.loadMs);
      if (response.closed) return undefined;
      this.loadMs = 0;
    }
    if (body.messages ?? body.prompt) return this.#answer(body, path.startsWith("/v1"), response);
    if (body.input) {
      if (this.behaviour === "error") return response.writeHead(500).end("runner stopped");
      const embeddings = body.input.map(this.embeds);
      return response.end(
        line({ embeddings, data: embeddings.map((embedding, index) => ({ embedding, index })).reverse() }),
      );
    }
    if (path === "/api/pull") {
      response.write(line({ status: "pulling", total: 1000, completed: 500 }));
      await this.pullGate;
      this.models.push(body.model);
      return response.end(line({ status: "success" }));
    }
    const models = this.models.map((name) => ({ name, model: name, id: name, size: this.loadedBytes }));
    return response.end(line({ models, data: models }));
  }

  async #answer(body: Body, openAi: boolean, response: ServerResponse): Promise<unknown> {
    this.mostOpen = Math.max(this.mostOpen, ++this.open);
    response.on("close", () => this.open--);
    const piece = (content: string, done = false) =>
      openAi
        ? `data: ${JSON.stringify({ choices: [{ delta: { content }, finish_reason: done ? "stop" : null }] })}\n\n`
        : `${JSON.stringify(body.raw ? { response: content, done } : { message: { role: "assistant", content }, done })}\n`;
    const { behaviour } = this;
    if (behaviour === "error") {
      return response.writeHead(500, { "content-type": "application/json" }).end('{"error":"runner stopped"}');
    }
    if (behaviour === "drop") return response.write(piece('{"act'), () => response.destroy());
    if (typeof behaviour === "function") return response.end(piece(behaviour(body)) + piece("", true));
    while (behaviour === "loop" && !response.closed) {
      response.write(piece("on and "));
      await sleep(1);
    }
    return undefined;
  }
}
