import type { Response } from "express";

/** Proxies close a connection that stays silent for a minute. */
const HEARTBEAT_MS = 25_000;
const MAX_UNREAD_BYTES = 256 * 1024;

/** Turns the response into server-sent events, and gives the function that sends one. */
export function openEventStream(response: Response): (event: object) => void {
  response.set({ "Content-Type": "text/event-stream", "X-Accel-Buffering": "no" }).flushHeaders();
  const write = (text: string): void => {
    if (response.writableLength > MAX_UNREAD_BYTES) response.destroy();
    else if (!response.writableEnded) response.write(text);
  };
  const heartbeat = setInterval(() => write(":\n\n"), HEARTBEAT_MS);
  whenClosed(response, () => clearInterval(heartbeat));
  return (event) => write(`data: ${JSON.stringify(event)}\n\n`);
}

/** The caller may have gone already, while it was being admitted. */
export function whenClosed(response: Response, end: () => void): void {
  if (response.closed) end();
  else response.once("close", end);
}
