import { lightFetch } from "../light-fetch.ts";

const TIMEOUT_MS = 5000;

/** A GET, or with a body a POST. */
export async function requestJson(url: string, token: string, body?: object): Promise<unknown> {
  const response = await lightFetch(url, {
    method: body ? "POST" : "GET",
    headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  const text = await response.text();
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return JSON.parse(text);
}
