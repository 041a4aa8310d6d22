import type { Socket } from "node:net";
import WebSocket from "ws";
import * as z from "zod/mini";
import { $ZodError } from "zod/v4/core";
import { unlessAborted } from "./driver.ts";
import type { MatterRequest } from "./matter-clusters.ts";
import { CONNECT_MS, sever } from "./reconnector.ts";

/** The version of the server's API that these messages are written for. */
const SCHEMA_VERSION = 11;
/** The first answer holds every attribute of every node. */
const MAX_MESSAGE_BYTES = 8 * 2 ** 20;
const KEEP_ALIVE_MS = 30_000;
/** How long an answer is still listened for, once Bridle has given up on it. */
const LATE_MS = 15 * 60_000;

const messageSchema = z.partial(
  z.object({
    min_supported_schema_version: z.number(),
    message_id: z.string(),
    result: z.unknown(),
    error_code: z.number(),
    details: z.nullable(z.string()),
    event: z.string(),
    data: z.unknown(),
  }),
);
export type Answer = z.infer<typeof messageSchema>;

/** One websocket to a Matter Server. */
export class MatterConnection {
  /** Settles when the connection ends, and rejects if it ends in an error. */
  readonly ended: Promise<void>;
  readonly #socket: WebSocket;
  readonly #waiting = new Map<string, (answer: Answer | undefined) => void>();
  #stream: Socket | undefined;
  #sent = 0;
  #ponged = 0;

  /** `receive` gets the answer to `start_listening`, as the event `nodes`, and then each event in order. */
  constructor(url: string, receive: (event: string, data: unknown) => void) {
    const socket = new WebSocket(url, { maxPayload: MAX_MESSAGE_BYTES, perMessageDeflate: false });
    this.#socket = socket;
    socket.on("upgrade", (response) => {
      this.#stream = response.socket.setKeepAlive(true, KEEP_ALIVE_MS);
    });
    socket.on("pong", (data) => {
      this.#ponged = Number(data.toString());
    });
    let starting: NodeJS.Timeout;
    this.ended = new Promise<void>((resolve, reject) => {
      starting = setTimeout(() => reject(new Error("it did not list its nodes in time")), CONNECT_MS);
      socket.on("error", reject).on("close", () => resolve());
      socket.on("message", (text) => {
        try {
          const message = messageSchema.parse(JSON.parse(text.toString()));
          if (message.message_id === "nodes") clearTimeout(starting);
          this.#dispatch(message, receive);
        } catch (error) {
          reject(
            error instanceof $ZodError || error instanceof SyntaxError
              ? new Error("it does not speak the Matter Server's API")
              : error,
          );
        }
      });
    }).finally(() => {
      clearTimeout(starting);
      this.close();
      for (const answer of this.#waiting.values()) answer(undefined);
    });
  }

  get isOpen(): boolean {
    return this.#socket.readyState === WebSocket.OPEN;
  }

  /** Undefined if the signal fires or the connection ends first. `onLate` gets an answer that comes after that. */
  async ask(
    request: MatterRequest,
    signal: AbortSignal,
    onLate?: (answer: Answer) => void,
  ): Promise<Answer | undefined> {
    const number = ++this.#sent;
    const message_id = String(number);
    const answered = new Promise<Answer | undefined>((resolve) => this.#waiting.set(message_id, resolve));
    this.#socket.send(JSON.stringify({ message_id, ...request }));
    // A pong proves that the request has arrived. Without one it may still be on its way, and must not arrive late.
    this.#socket.ping(message_id);
    const answer = await unlessAborted(answered, signal);
    if (answer || !onLate) this.#waiting.delete(message_id);
    else {
      void unlessAborted(answered, AbortSignal.timeout(LATE_MS)).then((late) => {
        this.#waiting.delete(message_id);
        if (late) onLate(late);
      });
    }
    if (!answer && this.#ponged < number && this.#stream) sever(this.#stream);
    return answer;
  }

  close(): void {
    this.#socket.terminate();
  }

  #dispatch(message: Answer, receive: (event: string, data: unknown) => void): void {
    const { min_supported_schema_version: oldest, message_id, event } = message;
    if (oldest !== undefined) {
      if (oldest > SCHEMA_VERSION)
        throw new Error(`it needs version ${oldest} of its API, and Bridle speaks ${SCHEMA_VERSION}`);
      this.#socket.send(JSON.stringify({ message_id: "nodes", command: "start_listening" }));
    } else if (message_id === "nodes") receive("nodes", message.result);
    else if (message_id !== undefined) this.#waiting.get(message_id)?.(message);
    else if (event !== undefined) receive(event, message.data);
  }
}
