import { on } from "node:events";
import {
  type Connection,
  createConnection,
  createLongLivedTokenAuth,
  type HaWebSocket,
} from "home-assistant-js-websocket";
import type { WebSocket } from "ws";
import * as z from "zod/mini";
import { BoundedSocket } from "./bounded-socket.ts";

const CONNECT_MS = 5000;
const COMMAND_MS = 10_000;
const HEARTBEAT_MS = 15_000;
const PONG_MS = 5000;

export interface Address {
  /** Home Assistant's own address, or the Supervisor's proxy: `http://supervisor/core`. */
  readonly url: string;
  readonly token: string;
  /** Sees each event first, and gives what is passed on. */
  readonly screen?: (event: unknown) => unknown;
  /** Called before a large event is read, to let go of what can be made again. */
  readonly makeRoom?: () => void;
}

/** `code` is the bridge's or Home Assistant's, or `offline` (never sent), `lost`, `timeout`, `too_large` and `bad_token`. */
export class HomeAssistantError extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

const rejection = z.object({ code: z.string(), message: z.string() });

/** The library rejects with Home Assistant's own error object, or with a number for a lost connection. */
function errorOf(rejected: unknown): HomeAssistantError {
  const { data } = rejection.safeParse(rejected);
  return new HomeAssistantError(data?.code ?? "lost", data?.message ?? "The connection to Home Assistant was lost");
}

/** Home Assistant drops the connection on half a surrogate pair, which a pasted or a shortened text can hold. */
function wellFormed<Message>(message: Message): Message {
  const json = JSON.stringify(message);
  // JSON.stringify escapes only the surrogates that stand alone. Escaped backslashes are stepped over.
  const mended = json.replace(/\\\\|\\ud[89a-f]../g, (found) => (found.length > 2 ? "\ufffd" : found));
  return mended === json ? message : JSON.parse(mended);
}

/** One websocket connection, with the deadlines and the heartbeat that the library lacks. It never reconnects. */
export class Session {
  /** Settles when the connection is gone, for whatever reason. */
  readonly ended: Promise<void>;
  readonly #connection: Connection;
  readonly #socket: WebSocket;
  readonly #screen: (event: unknown) => unknown;

  private constructor(connection: Connection, socket: WebSocket, screen: Address["screen"]) {
    this.#screen = screen ?? ((event) => event);
    this.#connection = connection;
    this.#socket = socket;
    const heartbeat = setInterval(() => {
      this.#within(() => connection.ping(), undefined, PONG_MS).catch(() => this.close());
    }, HEARTBEAT_MS);
    this.ended = new Promise((resolve) => {
      socket.once("close", () => {
        clearInterval(heartbeat);
        connection.close();
        resolve();
      });
    });
  }

  static async open({ url, token, screen, makeRoom }: Address): Promise<Session> {
    const auth = createLongLivedTokenAuth(url.replace(/\/+$/, ""), token);
    const socket = await signIn(auth.wsUrl, token, makeRoom);
    return new Session(
      await createConnection({ auth, createSocket: async () => socket as unknown as HaWebSocket }),
      socket,
      screen,
    );
  }

  send(message: { type: string; [field: string]: unknown }, signal?: AbortSignal): Promise<unknown> {
    return this.#within(() => this.#connection.sendMessagePromise(wellFormed(message)), signal);
  }

  async subscribe(
    message: { type: string; [field: string]: unknown },
    listener: (event: unknown) => void,
  ): Promise<void> {
    const receive = (event: unknown): void => listener(this.#screen(event));
    await this.#within(() => this.#connection.subscribeMessage(receive, message, { resubscribe: false }));
  }

  /** Drops the socket without waiting for the other end, which may be gone. */
  close(): void {
    this.#socket.terminate();
  }

  /** A signal, where there is one, is the deadline. */
  #within(start: () => Promise<unknown>, signal?: AbortSignal, ms = COMMAND_MS): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (signal?.aborted || !this.#connection.connected) {
        throw new HomeAssistantError("offline", "Nothing was sent to Home Assistant");
      }
      const giveUp = (): void => reject(new HomeAssistantError("timeout", "Home Assistant did not answer in time"));
      const timer = signal ? undefined : setTimeout(giveUp, ms);
      signal?.addEventListener("abort", giveUp);
      start()
        .then(resolve, (rejected) => reject(errorOf(rejected)))
        .finally(() => {
          clearTimeout(timer);
          signal?.removeEventListener("abort", giveUp);
        });
    });
  }
}

/** The library's own socket has no deadline on the handshake, hides the cause of a failure, and compresses. */
async function signIn(url: string, token: string, makeRoom?: () => void): Promise<WebSocket> {
  const socket = new BoundedSocket(url, makeRoom);
  // `close` follows every error, and is what the session acts on.
  socket.on("error", () => undefined);
  try {
    for await (const [frame] of on(socket, "message", { signal: AbortSignal.timeout(CONNECT_MS), close: ["close"] })) {
      const { type } = JSON.parse(String(frame));
      if (type === "auth_ok") return socket;
      if (type === "auth_invalid") throw new HomeAssistantError("bad_token", "Home Assistant refused the token");
      socket.send(JSON.stringify({ type: "auth", access_token: token }));
    }
    throw new Error("the connection was closed");
  } catch (error) {
    socket.terminate();
    if (error instanceof HomeAssistantError) throw error;
    const { message, code, name } = error as NodeJS.ErrnoException;
    throw new HomeAssistantError(
      "offline",
      `Cannot reach Home Assistant: ${name === "AbortError" ? "no answer" : message || code}`,
    );
  }
}
