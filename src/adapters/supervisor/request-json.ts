import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import { json } from "node:stream/consumers";

const TIMEOUT_MS = 5000;

/** A GET, or with a body a POST. It avoids `fetch`, whose first use costs 10 MiB for the life of the process. */
export async function requestJson(url: string, token: string, body?: object): Promise<unknown> {
  const { request } = await (url.startsWith("https:") ? import("node:https") : import("node:http"));
  const sent = request(url, {
    method: body ? "POST" : "GET",
    headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
    signal: AbortSignal.timeout(TIMEOUT_MS),
    agent: false,
  });
  const [response] = (await once(sent.end(JSON.stringify(body)), "response")) as [IncomingMessage];
  if ((response.statusCode ?? 500) < 300) return json(response);
  response.resume();
  throw new Error(`${url} answered ${response.statusCode}`);
}
