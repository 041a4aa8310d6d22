import type { Check, LookupHandlers } from "../../adapters/ports.ts";
import { FileJournal } from "../../adapters/traces/file-journal.ts";
import type { Entry, Journal } from "../../adapters/traces/journal.ts";
import { MemoryJournal } from "../../adapters/traces/memory-journal.ts";
import type { HomeLookups, PastRequest } from "../../core/answering/lookups.ts";
import type { Outcome, Source } from "../../core/turn.ts";
import type { Exchange, StateCheck, TurnObserver } from "../exchange.ts";
import { entryOf } from "./record.ts";
import { type Context, summaryOf, TRACE_VERSION, type Trace, type TraceSummary } from "./trace.ts";

const FLUSH_MS = 5000;
/** Past this, the disk is not keeping up, and new traces are dropped. */
const MAX_WAITING_BYTES = 1024 * 1024;
const DAY_MS = 86_400_000;
/** "Why didn't you do that?" is about something recent. */
const PAST_REQUESTS = 200;

export interface TraceSettings {
  /** 0 records nothing. */
  readonly retentionDays: number;
  readonly maxMegabytes: number;
  /** How much waits in memory before it is written at once. */
  readonly bufferBytes?: number;
  /** Tokens and passwords that must never be stored. It is read for each turn, so it may grow. */
  readonly secrets?: Iterable<string>;
  readonly log?: { warn(message: string): void };
}

export interface TraceQuery {
  /** Words that must all occur in the sentence, the reply, the room, the code, the rule or a device's id. */
  readonly search?: string;
  readonly outcome?: Outcome;
  readonly source?: Source;
  /** The id of the last trace of the page before. */
  readonly before?: string;
  readonly limit?: number;
}

type Line = Trace | { readonly version: number; readonly checked: string; readonly checks: readonly StateCheck[] };

/** Traces in a folder. It touches nothing until `maintain` or the first turn, so it can read beside a running Bridle. */
export function openTraces(folder: string, settings: TraceSettings): TraceStore {
  const retention = { maxAgeMs: settings.retentionDays * DAY_MS, maxBytes: settings.maxMegabytes * 2 ** 20 };
  return new TraceStore(new FileJournal(folder, retention), settings);
}

export function memoryTraces(capacity = 200): TraceStore {
  return new TraceStore(new MemoryJournal(capacity), { retentionDays: 1 });
}

export class TraceStore implements TurnObserver {
  readonly lookups: LookupHandlers = { past_request: (query) => this.#pastRequest(query) };
  readonly #journal: Journal;
  readonly #settings: Omit<TraceSettings, "maxMegabytes">;
  readonly #subscribers = new Set<(trace: TraceSummary) => void>();
  #waiting: Entry[] = [];
  #waitingBytes = 0;
  /** What makes each shared value holds on to a whole turn, so the waiting entries use one for each hash. */
  readonly #makers = new Map<string, () => string>();
  #flushQueued = false;
  /** Changes to the journal, one after another. It never rejects. */
  #work: Promise<void> = Promise.resolve();
  #flushTimer: NodeJS.Timeout | undefined;
  #expiryTimer: NodeJS.Timeout | undefined;
  #fault: string | undefined;
  #lost = 0;

  constructor(journal: Journal, settings: Omit<TraceSettings, "maxMegabytes">) {
    this.#journal = journal;
    this.#settings = settings;
  }

  get enabled(): boolean {
    return this.#settings.retentionDays > 0;
  }

  /** Records that could not be written since the start. */
  get lost(): number {
    return this.#lost;
  }

  finished(exchange: Exchange): void {
    if (!this.enabled) return;
    const entry = entryOf(exchange, [...(this.#settings.secrets ?? [])]);
    this.#queue(entry);
    for (const subscriber of this.#subscribers) subscriber(summaryOf(JSON.parse(entry.line)));
  }

  checked(id: string, checks: readonly StateCheck[]): void {
    if (!this.enabled) return;
    this.#queue({ line: JSON.stringify({ version: TRACE_VERSION, checked: id, checks }), shared: new Map() });
  }

  /** Calls back with each new trace, until the returned function is called. */
  subscribe(subscriber: (trace: TraceSummary) => void): () => void {
    this.#subscribers.add(subscriber);
    return () => this.#subscribers.delete(subscriber);
  }

  /** Newest first. */
  async list({ limit = 50, ...query }: TraceQuery = {}): Promise<TraceSummary[]> {
    const found: TraceSummary[] = [];
    for await (const trace of this.scan(query)) {
      if (found.push(summaryOf(trace)) >= limit) break;
    }
    return found;
  }

  /** Whole traces, newest first, read as they are asked for. */
  async *scan({ search = "", outcome, source, before }: Omit<TraceQuery, "limit"> = {}): AsyncIterable<Trace> {
    const words = search.toLowerCase().split(/\s+/u).filter(Boolean);
    let reached = before === undefined;
    for await (const trace of this.#read()) {
      const wanted = (outcome ?? trace.outcome) === trace.outcome && (source ?? trace.source) === trace.source;
      if (reached && wanted && mentions(trace, words)) yield trace;
      reached ||= trace.id === before;
    }
  }

  async get(id: string): Promise<Trace | undefined> {
    for await (const trace of this.#read(id)) if (trace.id === id) return trace;
    return undefined;
  }

  /** The traces whose ids start so, newest first. */
  async startingWith(prefix: string, limit: number): Promise<Trace[]> {
    const found: Trace[] = [];
    for await (const trace of this.#read(prefix)) {
      if (trace.id.startsWith(prefix) && found.push(trace) >= limit) break;
    }
    return found;
  }

  /** One part of what a trace was decided on, by the hash in its `basis`. Undefined if it is gone. */
  async context<Part extends keyof Context>(_part: Part, hash: string): Promise<Context[Part] | undefined> {
    await this.flush();
    return parse<{ version: number; value: Context[Part] }>((await this.#journal.shared(hash)) ?? "")?.value;
  }

  async status(): Promise<{ enabled: boolean; retentionDays: number; bytes: number; lost: number }> {
    const { retentionDays } = this.#settings;
    return { enabled: this.enabled, retentionDays, bytes: await this.#journal.bytes(), lost: this.#lost };
  }

  check(): Check {
    if (!this.#fault)
      return { id: "traces", status: "ok", detail: this.enabled ? "Traces are on." : "Traces are off." };
    const fix = "Free some disk space, or make the data folder writable. Commands still work.";
    return { id: "traces", status: "warning", detail: `Traces cannot be written: ${this.#fault}`, fix };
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

  #queue({ line, shared }: Entry): void {
    if (this.#waitingBytes > MAX_WAITING_BYTES) {
      this.#lost++;
      this.#failed(new Error("the disk is not keeping up"));
      return;
    }
    for (const [hash, make] of shared) if (!this.#makers.has(hash)) this.#makers.set(hash, make);
    this.#waiting.push({ line, shared: new Map([...this.#makers].filter(([hash]) => shared.has(hash))) });
    this.#waitingBytes += line.length;
    if (this.#waitingBytes > (this.#settings.bufferBytes ?? 64 * 1024)) void this.flush();
    else this.#flushTimer ??= setTimeout(() => this.flush(), FLUSH_MS).unref();
  }

  #take(): Entry[] {
    clearTimeout(this.#flushTimer);
    this.#flushTimer = undefined;
    this.#waitingBytes = 0;
    this.#makers.clear();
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
    // A longer delay than 24 days would overflow and fire at once.
    this.#expiryTimer = setTimeout(() => this.maintain(), Math.min(expiry - Date.now(), 20 * DAY_MS)).unref();
  }

  #failed({ message }: Error): void {
    if (!this.#fault) this.#settings.log?.warn(`Traces cannot be written: ${message}`);
    this.#fault = message;
  }

  /** Only lines that hold `needle` are parsed. */
  async *#read(needle = ""): AsyncIterable<Trace> {
    await this.flush();
    const checks = new Map<string, readonly StateCheck[]>();
    for await (const text of this.#journal.lines()) {
      const line = text.includes(needle) ? parse<Line>(text) : undefined;
      if (!line) continue;
      if ("checked" in line) {
        checks.set(line.checked, [...line.checks, ...(checks.get(line.checked) ?? [])]);
      } else {
        yield { ...line, checks: checks.get(line.id) };
        checks.delete(line.id);
      }
    }
  }

  async #pastRequest(asker: HomeLookups["past_request"]["query"]): Promise<PastRequest | null> {
    if (!this.enabled) throw new Error("off");
    const recent = await this.list({ limit: PAST_REQUESTS });
    const lastBy = (key: keyof typeof asker): TraceSummary | undefined =>
      recent.find(({ speaker }) => asker[key] && speaker[key] === asker[key] && speaker.userId === asker.userId);
    const past = lastBy("conversationId") ?? lastBy("userId") ?? lastBy("satelliteId");
    if (!past) return null;
    const { at, text, outcome, code, speech, rule } = past;
    return { at, text, outcome, code, speech, rule };
  }
}

/** A torn line, or one of another format, is passed over. */
function parse<Stored extends { version: number }>(text: string): Stored | undefined {
  try {
    const stored: Stored = JSON.parse(text);
    return stored.version === TRACE_VERSION ? stored : undefined;
  } catch {
    return undefined;
  }
}

function mentions({ id, text, speech, room, code, rule, steps }: Trace, words: readonly string[]): boolean {
  const devices = steps.map(({ step }) => step.command.entityId);
  const haystack = [text, speech, room, code, rule, ...devices].join("\n").toLowerCase();
  return words.every((word) => word === id || haystack.includes(word));
}
