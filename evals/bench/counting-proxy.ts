import { once } from "node:events";
import { createServer, request } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

export interface Generation {
  path: string;
  body: { options?: object };
  /** Ollama streams a token a line, except that it holds a tool call back. Its last line, if it comes, has the counts. */
  lines: { prompt_eval_count?: number; eval_count?: number }[];
}

/** Stands before Ollama for both agents, and keeps what each asked and got. */
export async function startCountingProxy(ollamaUrl: string) {
  const generations: Generation[] = [];
  const server = createServer(async (incoming, response) => {
    const body = await text(incoming);
    const asked = body ? JSON.parse(body) : {};
    let received = "";
    const sent = request(ollamaUrl + incoming.url, { method: incoming.method }, (answer) => {
      response.writeHead(answer.statusCode, answer.headers);
      answer
        .on("error", () => response.destroy())
        .on("data", (chunk) => {
          received += chunk;
        });
      answer.pipe(response);
    });
    sent.on("error", () => response.destroy()).end(body);
    if (asked.prompt || asked.messages?.length) {
      generations.push({
        path: incoming.url,
        body: asked,
        get lines() {
          return received
            .split("\n")
            .slice(0, -1)
            .map((line) => JSON.parse(line));
        },
      });
    }
    response.on("close", () => sent.destroy());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  /** A client that hangs up early never gets the counts, so its prompt is sent again, off the clock, to be counted. */
  async function tokensOf({ path, body, lines }: Generation) {
    const again = { ...body, stream: false, options: { ...body.options, num_predict: 1 } };
    const counts = lines.at(-1)?.prompt_eval_count
      ? lines.at(-1)
      : await (await fetch(ollamaUrl + path, { method: "POST", body: JSON.stringify(again) })).json();
    return { prompt: counts.prompt_eval_count, output: lines.at(-1)?.eval_count ?? lines.length };
  }

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    /** Ends the generations that are still running. */
    hangUp: () => server.closeAllConnections(),
    /** The generations since the last take. */
    take: () => generations.splice(0),
    tokensOf,
    close: () => server.close().closeAllConnections(),
  };
}
