import type { Check, LookupHandlers } from "../../adapters/ports.ts";
import { FileJournal } from "../../adapters/traces/file-journal.ts";
import type { Journal } from "../../adapters/traces/journal.ts";
import { MemoryJournal } from "../../adapters/traces/memory-journal.ts";
import { DAY_MS } from "../../core/time/calendar.ts";
import type { Outcome, Source } from "../../core/turn.ts";
import type { Exchange, StateCheck, TurnObserver } from "../exchange.ts";
import { EDITS_VERSION, type HomeEdits, HomeVersions, withEdits } from "./home-versions.ts";
import { pastRequest } from "./past-request.ts";
import { entryOf } from "./record.ts";
import { type Context, summaryOf, TRACE_VERSION, type Trace, type TraceSummary } from "./trace.ts";
import { TraceWriter, type WriterSettings } from "./trace-writer.ts";

export interface TraceSettings extends WriterSettings {
  /** 0 records nothing. */
  readonly retentionDays: number;
  readonly maxMegabytes: number;
  /** Tokens and passwords that must never be stored. It is read for each turn, so it may grow. */
  readonly secrets?: Iterable<string>;
}

export interface TraceQuery {
  /** Words that must all occur in the sentence, the reply, the room, the code, the rule or a device's id. */
  readonly search?: string;
  /** Words that stand for a rule's id or its author, an outcome or a source on the searcher's screen. They are searched too. */
  readonly labels?: Readonly<Record<string, string>>;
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
  readonly #journal: Journal;
  readonly #writer: TraceWriter;
  readonly #settings: Omit<TraceSettings, "maxMegabytes">;
  readonly #homes = new HomeVersions();
  readonly #subscribers = new Set<(trace: TraceSummary) => void>();

  constructor(journal: Journal, settings: Omit<TraceSettings, "maxMegabytes">) {
    this.#journal = journal;
    this.#writer = new TraceWriter(journal, settings);
    this.#settings = settings;
  }

  get lookups(): LookupHandlers {
    return this.enabled ? { past_request: (asker) => pastRequest(asker, this) } : {};
  }

  get enabled(): boolean {
    return this.#settings.retentionDays > 0;
  }

  /** Records that could not be written since the start. */
  get lost(): number {
    return this.#writer.lost;
  }

  finished(exchange: Exchange): void {
    if (!this.enabled) return;
    const entry = entryOf(exchange, [...(this.#settings.secrets ?? [])], this.#homes);
    this.#writer.queue(entry);
    for (const subscriber of this.#subscribers) subscriber(summaryOf(JSON.parse(entry.line)));
  }

  checked(id: string, checks: readonly StateCheck[]): void {
    if (!this.enabled) return;
    this.#writer.queue({ line: JSON.stringify({ version: TRACE_VERSION, checked: id, checks }), shared: new Map() });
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
  async *scan({ search = "", labels, outcome, source, before }: Omit<TraceQuery, "limit"> = {}): AsyncIterable<Trace> {
    const words = search
      .toLowerCase()
      .split(/[\s“”‘’„«»"]+/u)
      .filter(Boolean);
    let reached = before === undefined;
    for await (const trace of this.#read()) {
      const wanted = (outcome ?? trace.outcome) === trace.outcome && (source ?? trace.source) === trace.source;
      if (reached && wanted && mentions(trace, words, labels)) yield trace;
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
    const text = (await this.#journal.shared(hash)) ?? "";
    const whole = parse<{ version: number; value: Context[Part] }>(text);
    if (whole) return whole.value;
    const edits = parse<{ version: number; value: HomeEdits }>(text, EDITS_VERSION)?.value;
    const base = edits && (await this.context("home", edits.base));
    return base && (withEdits(base, edits) as Context[Part]);
  }

  async status(): Promise<{ enabled: boolean; retentionDays: number; bytes: number; lost: number }> {
    const { retentionDays } = this.#settings;
    return { enabled: this.enabled, retentionDays, bytes: await this.#journal.bytes(), lost: this.#writer.lost };
  }

  check(): Check {
    if (!this.#writer.fault)
      return { id: "traces", status: "ok", detail: this.enabled ? "Traces are on." : "Traces are off." };
    const fix = "Free some disk space, or make the data folder writable. Commands still work.";
    return { id: "traces", status: "warning", detail: `Traces cannot be written: ${this.#writer.fault}`, fix };
  }

  erase(): Promise<void> {
    return this.#writer.erase();
  }

  maintain(): Promise<void> {
    return this.#writer.maintain();
  }

  flush(): Promise<void> {
    return this.#writer.flush();
  }

  close(): Promise<void> {
    return this.#writer.close();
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
}

/** A torn line, or one of another format, is passed over. */
function parse<Stored extends { version: number }>(text: string, version = TRACE_VERSION): Stored | undefined {
  try {
    const stored: Stored = JSON.parse(text);
    return stored.version === version ? stored : undefined;
  } catch {
    return undefined;
  }
}

function mentions(trace: Trace, words: readonly string[], labels: TraceQuery["labels"] = {}): boolean {
  const { id, text, speech, room, code, rule = "", steps, outcome, source } = trace;
  const devices = steps.map(({ step }) => step.command.entityId);
  const shown = [rule, rule.replace(/:.*/s, ""), outcome, source].map((key) => labels[key]);
  const haystack = [text, speech, room, code, rule, ...devices, ...shown].join("\n").toLowerCase();
  return words.every((word) => word === id || haystack.includes(word));
}
