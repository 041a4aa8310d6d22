import { once } from "node:events";
import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import { isIP, type LookupFunction } from "node:net";
import type * as z from "zod/mini";
import { version } from "../../../package.json";
import { AddressRefused, type Network, publicAddressesOf } from "./public-address.ts";

export const MAX_BYTES = 2 * 2 ** 20;
const MAX_REDIRECTS = 5;
const TIMEOUT_MS = 8000;

/** A header holds only ASCII, and a bracket would end its comment, so the rest of a contact is percent-encoded. */
function headersOf(contact?: string): Record<string, string> {
  const escaped = contact?.replace(/[^ -~]+|[()\\]/g, (text) =>
    Buffer.from(text).toString("hex").replace(/../g, "%$&"),
  );
  return { "user-agent": `Bridle/${version} (Home Assistant add-on${escaped ? `; ${escaped}` : ""})` };
}

export interface Download {
  readonly url: string;
  readonly type: string;
  readonly bytes: Buffer;
}

/** Fetches an address that a speaker or a search result gave. Every hop is checked before it is connected to. */
export async function download(address: string, network: Network, timeoutMs = TIMEOUT_MS): Promise<Download> {
  if (!URL.canParse(address)) throw new AddressRefused("That is not a web address");
  const signal = AbortSignal.timeout(timeoutMs);
  const late = once(signal, "abort").then(() =>
    Promise.reject(new Error(`No answer within ${timeoutMs / 1000} seconds`)),
  );
  return Promise.race([late, follow(new URL(address), network, signal, MAX_REDIRECTS)]);
}

async function follow(url: URL, network: Network, signal: AbortSignal, redirects: number): Promise<Download> {
  const addresses = (await publicAddressesOf(url, network)).map((address) => ({ address, family: isIP(address) }));
  const lookup: LookupFunction = (_host, _options, callback) => callback(null, addresses);
  const options = { signal, lookup, autoSelectFamily: true, agent: false, headers: headersOf() };
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    (url.protocol === "https:" ? https : http).get(url, options, resolve).on("error", reject);
  });
  const { statusCode = 0, headers } = response;
  if (statusCode === 200) return { url: url.href, type: headers["content-type"] ?? "", bytes: await bounded(response) };
  response.destroy();
  if (statusCode < 300 || statusCode >= 400 || !headers.location) throw new Error(`${url.host} answered ${statusCode}`);
  if (redirects === 0) throw new Error(`More than ${MAX_REDIRECTS} redirects`);
  return follow(new URL(headers.location, url), network, signal, redirects - 1);
}

/** Asks a service that the owner chose, which may well be on the home network. It is not followed anywhere else. */
export async function askService<Reply>(
  url: URL,
  schema: z.ZodMiniType<Reply>,
  body?: object,
  contact?: string,
): Promise<Reply> {
  const response = await fetch(url, {
    signal: AbortSignal.timeout(TIMEOUT_MS),
    redirect: "manual",
    headers: { ...headersOf(contact), ...(body && { "content-type": "application/json" }) },
    ...(body && { method: "POST", body: JSON.stringify(body) }),
  }).catch((error: Error) => {
    throw new Error(`${url.host} did not answer: ${(error.cause as Error | undefined)?.message ?? error.message}`);
  });
  if (!response.ok || !response.body) throw new Error(`${url.host} answered ${response.status}`);
  const text = (await bounded(response.body)).toString();
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    throw new Error(`${url.host} did not answer in the expected form`);
  }
}

/** A service's endpoint, whether the owner gave the service's address or the endpoint's. */
export function endpoint(address: string, path: string, optional: RegExp): URL {
  const url = new URL(address);
  url.pathname = url.pathname.replace(/\/$/, "").replace(optional, "") + path;
  return url;
}

async function bounded(body: AsyncIterable<Uint8Array>): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > MAX_BYTES) throw new Error(`The reply is larger than ${MAX_BYTES / 2 ** 20} MiB`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
