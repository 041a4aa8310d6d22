import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import { json, text } from "node:stream/consumers";

const MAX_BYTES = 2 ** 20;
const NEWLINE = 0x0a;

export interface LightRequest {
  readonly method?: string;
  readonly headers?: Readonly<Record<string, string>>;
  readonly body?: string;
  readonly signal: AbortSignal;
  /** Reading more of the reply than this fails, and ends the connection. */
  readonly maxBytes?: number;
  /** The limit starts afresh at each line, for a stream that may rightly go on for hours. */
  readonly perLine?: boolean;
}

export interface LightResponse {
  readonly ok: boolean;
  readonly status: number;
  readonly statusText: string;
  readonly headers: { get(name: string): string | null };
  readonly body: AsyncIterable<Uint8Array> & {
    getReader(): { read(): Promise<IteratorResult<Uint8Array>>; releaseLock(): void };
  };
  text(): Promise<string>;
  json(): Promise<unknown>;
}

/**
 * The part of `fetch` that Bridle and the ollama package use, on node:http. The first use of the real one costs 10 MiB for
 * the life of the process. It fails as `fetch` does, with the signal's reason or a TypeError, and follows no redirect.
 */
export async function lightFetch(
  url: string | URL,
  { body, maxBytes = MAX_BYTES, perLine = false, ...options }: LightRequest,
): Promise<LightResponse> {
  const failure = (cause: unknown): unknown =>
    options.signal.aborted ? options.signal.reason : new TypeError("fetch failed", { cause });
  const { request } = await (new URL(url).protocol === "https:" ? import("node:https") : import("node:http"));
  // An error after the headers also ends the body, and is reported there.
  const sent = request(url, { ...options, agent: false }).on("error", () => undefined);
  const [message] = (await once(sent.end(body), "response").catch((cause) => Promise.reject(failure(cause)))) as [
    IncomingMessage,
  ];

  const chunks = (async function* (): AsyncGenerator<Uint8Array> {
    let size = 0;
    try {
      for await (const chunk of message as AsyncIterable<Buffer>) {
        size += chunk.length;
        if (size > maxBytes) break;
        if (perLine && chunk.includes(NEWLINE)) size = chunk.length - chunk.lastIndexOf(NEWLINE) - 1;
        yield chunk;
      }
    } catch (cause) {
      throw failure(cause);
    }
    if (size > maxBytes) throw new Error(`the reply is larger than ${maxBytes / 1024} KiB`);
    // A body that ends with its connection looks whole when it has been cut off.
    options.signal.throwIfAborted();
  })();
  const status = message.statusCode ?? 500;
  return {
    ok: status < 300,
    status,
    statusText: message.statusMessage ?? "",
    headers: { get: (name) => message.headers[name.toLowerCase()]?.toString() ?? null },
    body: Object.assign(chunks, { getReader: () => ({ read: () => chunks.next(), releaseLock: () => undefined }) }),
    text: () => text(chunks),
    json: () => json(chunks),
  };
}
