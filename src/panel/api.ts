import { createParser } from "eventsource-parser";
import type { Particulars } from "../app/http/refusal.ts";
import { setting } from "./language.ts";

const TOKEN_KEY = "bridle-token";
const ALIVE_MS = 5000;
const RECONNECT_MS = 2000;

/** `code` is the API's, or `unreachable` where Bridle gave no answer of its own. */
export class ApiError extends Error {
  readonly code: string;
  readonly particulars: Particulars;

  constructor(code: string, message = "", particulars: Particulars = {}) {
    super(message);
    this.code = code;
    this.particulars = particulars;
  }
}

interface Call {
  readonly method?: "POST" | "PUT" | "DELETE";
  readonly body?: object;
  readonly signal?: AbortSignal;
}

/** For this tab only, so that it is not left behind in a shared browser. */
export function keepToken(token: string): void {
  // A header cannot hold anything else, and a token that was pasted often ends in a space.
  sessionStorage.setItem(TOKEN_KEY, token.replace(/[^ -~]/g, "").trim());
}

export function hasToken(): boolean {
  return sessionStorage.getItem(TOKEN_KEY) !== null;
}

export async function api<Result = void>(path: string, call: Call = {}): Promise<Result> {
  const response = await send(path, call);
  return (response.status === 204 ? undefined : await response.json()) as Result;
}

/** A frozen Bridle takes a request and never answers it, so only a deadline tells. */
export function isAlive(): Promise<boolean> {
  return fetch("health", { cache: "no-store", signal: AbortSignal.timeout(ALIVE_MS) }).then(
    ({ status }) => status < 500,
    () => false,
  );
}

/** Reads server-sent events to their end. EventSource could send neither the token nor a body. */
export async function readEvents<Event>(path: string, call: Call, receive: (event: Event) => void): Promise<void> {
  const parser = createParser({ onEvent: ({ data }) => receive(JSON.parse(data)) });
  const { body } = await send(path, call);
  await body?.pipeThrough(new TextDecoderStream()).pipeTo(new WritableStream({ write: (text) => parser.feed(text) }));
}

/** Reads them again each time that they end, until `signal` fires. */
export async function followEvents<Event>(
  path: string,
  signal: AbortSignal,
  receive: (event: Event) => void,
  onLost: () => void,
): Promise<void> {
  while (!signal.aborted) {
    await readEvents(path, { signal }, receive).catch(onLost);
    await new Promise((resolve) => setTimeout(resolve, RECONNECT_MS));
  }
}

/** The path is relative, because ingress puts the panel under a prefix. */
async function send(path: string, { body, method = body && "POST", signal }: Call): Promise<Response> {
  const token = sessionStorage.getItem(TOKEN_KEY);
  const headers = {
    "Content-Type": "application/json",
    "Accept-Language": setting,
    ...(token && { Authorization: `Bearer ${token}` }),
  };
  const response = await fetch(`api/${path}`, { method, headers, body: JSON.stringify(body), signal }).catch(() => {
    throw new ApiError("unreachable");
  });
  if (response.ok) return response;
  const refusal = await response.json().catch(() => ({}));
  throw new ApiError(refusal.code ?? "unreachable", refusal.message ?? `HTTP ${response.status}`, refusal);
}
