import { setImmediate } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { LookupHandlers } from "../../adapters/ports.ts";
import { Catalog, UNAVAILABLE } from "../../core/home.ts";
import type { Lesson } from "../../core/memory.ts";
import type { Found, Need } from "../../core/needs.ts";
import type { Policy } from "../../core/policy/policy.ts";
import type { ModelLimits } from "../../core/read/model/lookups.ts";
import type { Decision, Outcome } from "../../core/turn.ts";
import { runCore, type StageNote } from "../run-core.ts";
import { storedStage } from "../traces/record.ts";
import { redactedJson } from "../traces/redact.ts";
import { type Context, ruleIn, summaryOf, type Trace, type TraceSummary } from "../traces/trace.ts";
import type { TraceStore } from "../traces/trace-store.ts";
import { type Change, changesBetween, compareStages, type StageDifference } from "./difference.ts";

/** What stands in for the recorded one. The code is always today's. There is no executor to give. */
export interface ReplayOptions {
  readonly policy?: Policy;
  readonly lessons?: readonly Lesson[];
  readonly model?: { readonly limits: ModelLimits; readonly lookups: LookupHandlers };
}

/** The core's decision, which knows nothing of how execution went. */
export interface Gist {
  readonly outcome: Outcome;
  readonly code: string;
  readonly speech: string;
  readonly rule?: string;
}

export interface Replayed {
  /** `same_decision`: a stage differs, but what would be said and done does not. */
  readonly status: "identical" | "same_decision" | "different";
  readonly trace: TraceSummary;
  readonly before: Gist;
  readonly after: Gist;
  readonly stages: readonly StageDifference[];
  readonly decision: readonly Change[];
  /** Devices that only the replay looked at. Their states date from when the catalog was stored. */
  readonly assumed: readonly string[];
}

export interface Skipped {
  readonly status: "skipped";
  readonly trace: TraceSummary;
  readonly reason: "never_decided" | "context_gone" | "redacted";
}

export type Replay = Replayed | Skipped;

export interface ReplayTotals {
  readonly counts: Readonly<Record<Replay["status"], number>>;
  /** The newest of those that would go differently, at most `MAX_LISTED`. */
  readonly different: readonly Replayed[];
}

const MAX_LISTED = 50;

export function replay(store: TraceStore, trace: Trace, options: ReplayOptions = {}): Promise<Replay> {
  return new Replayer(store, options).run(trace);
}

/** Replays the newest `limit` traces, letting live requests in between. */
export async function replayAll(
  store: TraceStore,
  options: ReplayOptions & { readonly limit?: number; readonly each?: (replay: Replay) => unknown } = {},
): Promise<ReplayTotals> {
  const replayer = new Replayer(store, options);
  const counts = { identical: 0, same_decision: 0, different: 0, skipped: 0 };
  const different: Replayed[] = [];
  let left = options.limit ?? Infinity;
  for await (const trace of store.scan()) {
    if (left-- <= 0) break;
    const result = await replayer.run(trace);
    counts[result.status]++;
    if (result.status === "different" && different.length < MAX_LISTED) different.push(result);
    await options.each?.(result);
    await setImmediate();
  }
  return { counts, different };
}

class Replayer {
  readonly #store: TraceStore;
  readonly #options: ReplayOptions;
  /** Neighbouring traces share their context, and the core caches its indexes against these objects. */
  readonly #last = new Map<keyof Context, { hash: string; value: unknown }>();
  #catalog: Catalog | undefined;

  constructor(store: TraceStore, options: ReplayOptions) {
    this.#store = store;
    this.#options = options;
  }

  async run(trace: Trace): Promise<Replay> {
    const result = await this.#decide(trace, this.#options);
    // A difference that is there with nothing changed may come from the missing words, and so shows nothing.
    const unsound = trace.redacted && (await this.#decide(trace, {})).status === "different";
    return unsound ? { status: "skipped", trace: result.trace, reason: "redacted" } : result;
  }

  async #decide(trace: Trace, options: ReplayOptions): Promise<Replay> {
    const { basis, decision } = trace;
    const summary = summaryOf(trace);
    if (!basis || !decision) return { status: "skipped", trace: summary, reason: "never_decided" };
    const home = await this.#context("home", basis.hashes.home);
    const policy = options.policy ?? (await this.#context("policy", basis.hashes.policy));
    const lessons = options.lessons ?? (await this.#context("lessons", basis.hashes.lessons));
    if (!home || !policy || !lessons) return { status: "skipped", trace: summary, reason: "context_gone" };

    if (this.#catalog?.contents !== home.catalog || this.#catalog.version !== basis.catalogVersion) {
      this.#catalog = new Catalog(home.catalog, basis.catalogVersion);
    }
    const model = options.model?.limits ?? basis.record.model;
    const run = await runCore(
      { ...basis.record, text: trace.text, policy, lessons, model },
      { catalog: this.#catalog, stateOf: (id) => basis.states[id] ?? home.states[id] ?? UNAVAILABLE },
      this.#finder(trace, options.model?.lookups.model),
    );

    const now: { decision: Decision; stages: StageNote[] } = JSON.parse(
      redactedJson(
        { decision: run.decision, stages: run.stages.map((note) => storedStage(note, trace.redacted === true)) },
        [],
      ),
    );
    const executed = trace.stages.findIndex(({ stage }) => stage === "executor");
    const recorded = executed < 0 ? trace.stages : trace.stages.slice(0, executed);
    const stages = compareStages(recorded, now.stages);
    const changes = changesBetween(decision, now.decision);
    const sameStages = stages.every(({ status }) => status === "same");
    return {
      status: changes.length > 0 ? "different" : sameStages ? "identical" : "same_decision",
      trace: summary,
      before: gistOf(decision, recorded),
      after: gistOf(now.decision, now.stages),
      stages,
      decision: changes,
      assumed: [...run.states.keys()].filter((id) => !(id in basis.states)),
    };
  }

  /** Each recorded answer serves once. The model's serve in order, so that a reworded prompt still gets its answer. */
  #finder(trace: Trace, live: LookupHandlers["model"]): (need: Need) => Promise<Found> {
    const unused = [...trace.lookups];
    return async (need) => {
      if (live && need.name === "model") {
        return live(need.query, { speaker: trace.speaker }).then(
          (value) => ({ ok: true, value }),
          (error: Error) => ({ ok: false, error: error.message }),
        );
      }
      const asked: Need = JSON.parse(redactedJson(need, []));
      const index = unused.findIndex(({ need: recorded }) =>
        asked.name === "model" ? recorded.name === "model" : isDeepStrictEqual(recorded, asked),
      );
      return (index < 0 ? undefined : unused.splice(index, 1)[0]?.found) ?? { ok: false, error: "not_recorded" };
    };
  }

  async #context<Part extends keyof Context>(part: Part, hash: string): Promise<Context[Part] | undefined> {
    if (this.#last.get(part)?.hash !== hash)
      this.#last.set(part, { hash, value: await this.#store.context(part, hash) });
    return this.#last.get(part)?.value as Context[Part] | undefined;
  }
}

function gistOf({ outcome, reply, plan }: Decision, stages: readonly StageNote[]): Gist {
  return { outcome: plan?.dryRun ? "dry_run" : outcome, code: reply.code, speech: reply.speech, rule: ruleIn(stages) };
}
