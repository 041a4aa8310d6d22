import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import type { HttpParts } from "./parts.ts";

const MAX_CONNECTIONS = 128;
/** For a request to arrive whole. Answers, some of which are streams, may take longer. */
const RECEIVE_MS = 10_000;

export interface HttpServer {
  readonly url: string;
  readonly port: number;
  close(): Promise<void>;
}

/** Serves the panel, the API, the metrics and the health endpoint. It rejects if the address cannot be had. */
export async function startHttp(parts: HttpParts): Promise<HttpServer> {
  const host = parts.access.mode === "demo" ? "127.0.0.1" : parts.host;
  const timeouts = { requestTimeout: RECEIVE_MS, headersTimeout: RECEIVE_MS };
  const server = createServer(timeouts, onFirstUse(parts, host));
  server.maxConnections = MAX_CONNECTIONS;
  await once(server.listen(parts.port, host), "listening");
  const { port } = server.address() as AddressInfo;
  return {
    url: `http://${isIPv6(host) ? `[${host}]` : host}:${port}`,
    port,
    async close() {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}

/** Express and the routes load with the first request, so that Assist's first sentence does not wait for them. */
function onFirstUse(parts: HttpParts, host: string): RequestListener {
  let loading: Promise<RequestListener> | undefined;
  return (request, response) => {
    loading ??= import("./application.ts").then(({ application }) => application(parts, host));
    loading.then(
      (serve) => serve(request, response),
      (error) => {
        parts.log.error({ err: error }, "The HTTP API cannot be loaded");
        response.writeHead(500).end();
      },
    );
  };
}
