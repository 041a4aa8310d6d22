import { WARM_UP } from "../../core/read/model/question.ts";
import { readGoverned } from "./governed-stream.ts";
import { causeOf, type ModelServer } from "./server.ts";
import type { ModelLog } from "./settings.ts";

export const PROBE_MS = 4000;
/** Reading the weights from an SD card, and then the whole prefix, is slow on a small board. */
export const LOAD_MS = 180_000;
const PULL_MS = 6 * 3_600_000;
/** At boot the server may start after Bridle. Once these are spent, only a sentence prompts another try. */
const RETRY_DELAYS_MS = [1000, 2000, 4000, 8000, 15_000, 30_000, 60_000, 120_000];
const MIN_NUDGE_MS = 5000;
/** A model that was in memory all along is confirmed far sooner than this. */
const RELOADED_MS = 500;
const LINGER_SECONDS = 300;

export interface LoadState {
  readonly state: "connecting" | "pulling" | "loading" | "ready" | "unloaded" | "unavailable";
  readonly detail?: string;
  readonly percent?: number;
  /** No server has answered since Bridle started. */
  readonly absent?: boolean;
}

interface LoaderParts {
  readonly server: Promise<ModelServer>;
  readonly name: string;
  readonly log: ModelLog;
  /** A real request, which loads the weights. */
  warmUp(server: ModelServer, contextTokens: number, signal: AbortSignal): Promise<void>;
  onChange(): void;
  onLoaded(megabytes: number): void;
}

/** A real question, which also leaves the prefix in the server's cache. */
export async function warmUpChat(server: ModelServer, contextTokens: number, signal: AbortSignal): Promise<void> {
  const { finish } = await readGoverned(server, WARM_UP, contextTokens, signal);
  if (finish === "timeout") throw new Error("the model did not load in time");
}

/** Gets the model onto the server and into memory, in the background, and keeps trying while it cannot. */
export class Loader {
  status: LoadState = { state: "connecting" };
  /** Resolves when the latest attempt has ended, well or badly. */
  settled: Promise<void> = Promise.resolve();
  readonly #parts: LoaderParts;
  #attempt = new AbortController();
  #contextTokens = 0;
  #reviving = false;
  #absent = true;
  #failures = 0;
  #failedAt = 0;
  #retry: NodeJS.Timeout | undefined;

  constructor(parts: LoaderParts) {
    this.#parts = parts;
  }

  load(contextTokens = this.#contextTokens): void {
    this.#contextTokens = contextTokens;
    const signal = this.#restart();
    if (this.status.state !== "unavailable") this.#set({ state: "connecting" });
    this.settled = this.#load(signal).catch((error) => {
      if (!signal.aborted) this.fail(causeOf(error));
    });
  }

  /** Tries again now if the model is unavailable and the last try is not fresh. */
  nudge(): void {
    if (this.status.state !== "unavailable" || Date.now() - this.#failedAt < MIN_NUDGE_MS) return;
    this.#failedAt = Date.now();
    this.load();
  }

  /**
   * After a question that timed out with no word. The server may have dropped the model, and Ollama gives up a load when
   * its client leaves, so one that outlasts the time-out would never finish. This request stays for it.
   */
  revive(): void {
    if (this.status.state !== "ready" || this.#reviving) return;
    this.#reviving = true;
    // A server that is really away fails the next question, which reports it.
    this.#revive(AbortSignal.any([this.#attempt.signal, AbortSignal.timeout(LOAD_MS)]))
      .catch(() => undefined)
      .finally(() => {
        this.#reviving = false;
      });
  }

  fail(detail: string): void {
    this.#restart();
    if (this.#failures === 0)
      this.#parts.log.warn(`${this.#parts.name} is unavailable (${detail}). Going on without it.`);
    this.#failedAt = Date.now();
    const delay = RETRY_DELAYS_MS[this.#failures++];
    if (delay) this.#retry = setTimeout(() => this.load(), delay).unref();
    this.#set({ state: "unavailable", detail, absent: this.#absent });
  }

  unload(): void {
    this.#restart();
    this.#set({ state: "unloaded", detail: "memory is short" });
    this.settled = this.#release(0);
  }

  /** A model that Bridle pinned must not stay in the server's memory for good. */
  async close(): Promise<void> {
    const wasReady = this.status.state === "ready";
    this.#restart();
    this.status = { state: "unloaded", detail: "stopped" };
    if (wasReady) await this.#release(LINGER_SECONDS);
  }

  async #load(attempt: AbortSignal): Promise<void> {
    const within = (ms: number): AbortSignal => AbortSignal.any([attempt, AbortSignal.timeout(ms)]);
    const server = await this.#parts.server;
    const hasModel = await server.hasModel(within(PROBE_MS));
    this.#absent = false;
    if (!hasModel) await this.#pull(server, within(PULL_MS));
    if (this.#failures === 0) this.#set({ state: "loading" });
    await this.#parts.warmUp(server, this.#contextTokens, within(LOAD_MS));
    const megabytes = await server.manager?.loadedMb(within(PROBE_MS)).catch(() => 0);
    attempt.throwIfAborted();
    this.#parts.onLoaded(megabytes ?? 0);
    this.#failures = 0;
    this.#parts.log.info(`${this.#parts.name} is ready.`);
    this.#set({ state: "ready" });
  }

  async #revive(signal: AbortSignal): Promise<void> {
    const server = await this.#parts.server;
    const started = performance.now();
    await server.manager?.hold(this.#contextTokens, signal);
    if (server.manager && performance.now() - started < RELOADED_MS) return;
    await readGoverned(server, { ...WARM_UP, maxTokens: 1 }, this.#contextTokens, signal);
  }

  async #pull({ manager }: ModelServer, signal: AbortSignal): Promise<void> {
    if (!manager) throw new Error("the server has no model of that name");
    if (this.#failures === 0) this.#set({ state: "pulling", percent: 0 });
    let logged = -1;
    for await (const percent of manager.pull(signal)) {
      if (percent !== this.status.percent) this.#set({ state: "pulling", percent });
      if (Math.floor(percent / 10) === logged) continue;
      logged = Math.floor(percent / 10);
      this.#parts.log.info(`${this.#parts.name} is downloading: ${percent}%`);
    }
    this.#set({ state: "loading" });
  }

  async #release(afterSeconds: number): Promise<void> {
    try {
      const { manager } = await this.#parts.server;
      await manager?.release(afterSeconds, this.#contextTokens, AbortSignal.timeout(PROBE_MS));
    } catch (error) {
      this.#parts.log.warn(`${this.#parts.name} could not be unloaded: ${causeOf(error)}`);
    }
  }

  #restart(): AbortSignal {
    clearTimeout(this.#retry);
    this.#attempt.abort();
    this.#attempt = new AbortController();
    return this.#attempt.signal;
  }

  #set(status: LoadState): void {
    this.status = status;
    this.#parts.onChange();
  }
}
