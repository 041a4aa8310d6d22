import { Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { TLSSocket } from "node:tls";
import type { Check, Log } from "../ports.ts";

const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 30_000;

export const CONNECT_MS = 5_000;

/** One connection's life. It calls `up` once it is usable, ends when `closing` fires, and rejects with why it ended. */
export type Connect = (up: () => void, closing: AbortSignal) => Promise<void>;

/** Keeps a connection up. Every connection is a new one, so nothing of an old one is ever sent again. */
export class Reconnector {
  /** Settles when the first attempt has succeeded or failed. */
  readonly tried: Promise<void>;
  readonly #name: string;
  readonly #closing = new AbortController();
  #fault: string | undefined = "not connected yet";

  constructor(name: string, connect: Connect, log: Log) {
    this.#name = name;
    this.tried = new Promise((tried) => void this.#keep(connect, log, tried));
  }

  async check(id: string, fix: string): Promise<Check> {
    await this.tried;
    if (this.#fault === undefined) return { id, status: "ok", detail: `Connected to ${this.#name}` };
    return { id, status: "fault", detail: `No connection to ${this.#name}: ${this.#fault}`, fix };
  }

  close(): void {
    this.#closing.abort();
  }

  async #keep(connect: Connect, log: Log, tried: () => void): Promise<void> {
    const { signal } = this.#closing;
    let wait = FIRST_WAIT_MS;
    const up = (): void => {
      this.#fault = undefined;
      wait = FIRST_WAIT_MS;
      log.info({}, `Connected to ${this.#name}`);
      tried();
    };
    while (!signal.aborted) {
      const fault = await connect(up, signal).then(() => "the connection closed", causeOf);
      if (fault !== this.#fault && !signal.aborted) log.warn({ cause: fault }, `No connection to ${this.#name}`);
      this.#fault = fault;
      tried();
      await sleep(wait, undefined, { signal }).catch(() => undefined);
      wait = Math.min(wait * 2, LONGEST_WAIT_MS);
    }
  }
}

/** A connection refused on both IPv4 and IPv6 has a code and no message. */
export function causeOf(error: unknown): string {
  const { message, code } = error as NodeJS.ErrnoException;
  return (message || code || String(error)).replace(/(?<=:\/\/)[^\s/]+@/g, "");
}

/** Drops a connection with what it has not yet delivered. After a plain close, the kernel would keep trying for minutes. */
export function sever(stream: { destroy(): unknown }): void {
  if (stream instanceof Socket && !(stream instanceof TLSSocket) && !stream.destroyed) stream.resetAndDestroy();
  else stream.destroy();
}
