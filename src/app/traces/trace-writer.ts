import type { Entry, Journal } from "../../adapters/traces/journal.ts";
import { DAY_MS } from "../../core/time/calendar.ts";

const FLUSH_MS = 5000;
const DOUBT_MS = 600_000;
/** Past this, the disk is not keeping up, and new traces are dropped. */
const MAX_WAITING_BYTES = 1024 * 1024;

export interface WriterSettings {
  /** How much waits in memory before it is written at once. */
  readonly bufferBytes?: number;
  readonly log?: { warn(message: string): void };
}

/** Every change to a journal. Entries are written in batches, and a slow or full disk holds no reply up. */
export class TraceWriter {
  readonly #journal: Journal;
  readonly #settings: WriterSettings;
  #waiting: Entry[] = [];
  #waitingBytes = 0;
  #flushQueued = false;
  /** Changes to the journal, one after another. It never rejects. */
  #work: Promise<void> = Promise.resolve();
  #flushTimer: NodeJS.Timeout | undefined;
  #expiryTimer: NodeJS.Timeout | undefined;
  #fault: string | undefined;
  #lost = 0;

  constructor(journal: Journal, settings: WriterSettings) {
    this.#journal = journal;
    this.#settings = settings;
  }

  /** Why the last write failed, if it did. */
  get fault(): string | undefined {
    return this.#fault;
  }

  get lost(): number {
    return this.#lost;
  }

  erase(): Promise<void> {
    this.#take();
    const erased = this.#work.then(() => this.#journal.erase());
    this.#work = erased.catch(() => undefined);
    return erased;
  }

  /** Applies the retention now, and again whenever a trace comes of age. */
  maintain(): Promise<void> {
    this.#work = this.#work.then(() => this.#prune()).catch((error) => this.#failed(error));
    return this.#work;
  }

  flush(): Promise<void> {
    if (this.#waiting.length === 0 || this.#flushQueued) return this.#work;
    this.#flushQueued = true;
    this.#work = this.#work.then(() => {
      this.#flushQueued = false;
      return this.#append(this.#take());
    });
    return this.maintain();
  }

  async close(): Promise<void> {
    await this.flush();
    clearTimeout(this.#expiryTimer);
  }

  queue({ line, shared }: Entry): void {
    if (this.#waitingBytes > MAX_WAITING_BYTES) {
      this.#lost++;
      this.#failed(new Error("the disk is not keeping up"));
      return;
    }
    this.#waiting.push({ line, shared });
    this.#waitingBytes += line.length;
    if (this.#waitingBytes > (this.#settings.bufferBytes ?? 64 * 1024)) void this.flush();
    else this.#flushTimer ??= setTimeout(() => this.flush(), FLUSH_MS).unref();
  }

  #take(): Entry[] {
    clearTimeout(this.#flushTimer);
    this.#flushTimer = undefined;
    this.#waitingBytes = 0;
    return this.#waiting.splice(0);
  }

  async #append(entries: readonly Entry[]): Promise<void> {
    if (entries.length === 0) return;
    try {
      await this.#journal.append(entries);
      this.#fault = undefined;
    } catch (error) {
      this.#lost += entries.length;
      this.#failed(error as Error);
    }
  }

  async #prune(): Promise<void> {
    const expiry = await this.#journal.prune();
    clearTimeout(this.#expiryTimer);
    if (expiry === undefined) return;
    // While the journal doubts the clock, the expiry seems past. And a delay of over 24 days would fire at once.
    const delay = expiry < Date.now() ? DOUBT_MS : Math.min(expiry - Date.now(), 20 * DAY_MS);
    this.#expiryTimer = setTimeout(() => this.maintain(), delay).unref();
  }

  #failed({ message }: Error): void {
    if (!this.#fault) this.#settings.log?.warn(`Traces cannot be written: ${message}`);
    this.#fault = message;
  }
}
