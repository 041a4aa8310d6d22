import type { RequestHandler, Response } from "express";
import { Refusal } from "./refusal.ts";

/** Proxies close a connection that stays silent for a minute. */
const HEARTBEAT_MS = 25_000;
const MAX_UNREAD_BYTES = 256 * 1024;
const MAX_STREAMS = 16;
/** A stream then ends and is opened again, which is when its reader is checked again. */
const STREAM_MS = 5 * 60_000;

/** A route that streams what `subscribe` sends. Its first event is empty, and says that nothing more will be missed. */
export function liveRoute(subscribe: (send: (event: object) => void) => () => void): RequestHandler {
  let streams = 0;
  return (_request, response) => {
    if (streams >= MAX_STREAMS) throw new Refusal("busy", `At most ${MAX_STREAMS} streams can be open.`);
    streams++;
    const send = openEventStream(response);
    const unsubscribe = subscribe(send);
    const deadline = setTimeout(() => response.end(), STREAM_MS);
    whenClosed(response, () => {
      streams--;
      unsubscribe();
      clearTimeout(deadline);
    });
    send({});
  };
}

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
