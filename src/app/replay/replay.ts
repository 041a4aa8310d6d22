import { setImmediate } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { LookupHandlers } from "../../adapters/ports.ts";
import { Catalog, type Home, UNAVAILABLE } from "../../core/home.ts";
import type { Lesson } from "../../core/memory.ts";
import type { Found, Need } from "../../core/needs.ts";
import type { Policy } from "../../core/policy/policy.ts";
import type { ModelLimits } from "../../core/read/model/lookups.ts";
import { kindOf, type Schedule } from "../../core/scheduling/schedule.ts";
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
  /** It is compared with a replay under this policy, and not with what was recorded. */
  readonly against?: Policy;
  readonly lessons?: readonly Lesson[];
  /** Its names and rooms. Only the states that were not recorded are taken from it. */
  readonly home?: Home;
  readonly routines?: readonly Schedule[];
  /** The speaker's room. */
  readonly areaId?: string;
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

/** One run of the core, in the form that a trace stores. */
interface Decided extends Pick<Trace, "stages"> {
  readonly decision: Decision;
  readonly assumed: readonly string[];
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
    const summary = summaryOf(trace);
    const skipped = (reason: Skipped["reason"]): Skipped => ({ status: "skipped", trace: summary, reason });
    const { basis, decision } = trace;
    if (!basis || !decision) return skipped("never_decided");
    const executed = trace.stages.findIndex(({ stage }) => stage === "executor");
    const recorded = { decision, stages: executed < 0 ? trace.stages : trace.stages.slice(0, executed) };
    const { against } = this.#options;
    const before = against ? await this.#decide(trace, basis, { ...this.#options, policy: against }) : recorded;
    const after = await this.#decide(trace, basis, this.#options);
    if (!before || !after) return skipped("context_gone");
    // A difference that is there with nothing changed may come from the missing words, and so shows nothing.
    const plain = trace.redacted ? await this.#decide(trace, basis, {}) : undefined;
    if (plain && !isDeepStrictEqual(plain.decision, decision)) return skipped("redacted");

    const stages = compareStages(before.stages, after.stages);
    const changes = changesBetween(before.decision, after.decision);
    const sameStages = stages.every(({ status }) => status === "same");
    return {
      status: changes.length > 0 ? "different" : sameStages ? "identical" : "same_decision",
      trace: summary,
      before: gistOf(before.decision, before.stages),
      after: gistOf(after.decision, after.stages),
      stages,
      decision: changes,
      assumed: after.assumed,
    };
  }

  async #decide(
    trace: Trace,
    basis: NonNullable<Trace["basis"]>,
    options: ReplayOptions,
  ): Promise<Decided | undefined> {
    const home = options.home ?? (await this.#storedHome(basis));
    const policy = options.policy ?? (await this.#context("policy", basis.hashes.policy));
    const lessons = options.lessons ?? (await this.#context("lessons", basis.hashes.lessons));
    if (!home || !policy || !lessons) return undefined;

    const { record } = basis;
    const { routines, areaId } = options;
    const model = options.model?.limits ?? record.model;
    const speaker = areaId ? { ...record.speaker, areaId } : record.speaker;
    const schedules = routines
      ? [...record.schedules.filter((each) => kindOf(each) !== "routine"), ...routines]
      : record.schedules;
    const run = await runCore(
      { ...record, text: trace.text, policy, lessons, model, speaker, schedules },
      { catalog: home.catalog, stateOf: (id) => basis.states[id] ?? home.stateOf(id) },
      this.#finder(trace, options.model?.lookups.model),
    );
    const stages = run.stages.map((note) => storedStage(note, trace.redacted === true));
    const assumed = [...run.states.keys()].filter((id) => !(id in basis.states));
    return { ...JSON.parse(redactedJson({ decision: run.decision, stages }, [])), assumed };
  }

  async #storedHome({ hashes, catalogVersion }: NonNullable<Trace["basis"]>): Promise<Home | undefined> {
    const home = await this.#context("home", hashes.home);
    if (!home) return undefined;
    if (this.#catalog?.contents !== home.catalog || this.#catalog.version !== catalogVersion) {
      this.#catalog = new Catalog(home.catalog, catalogVersion);
    }
    return { catalog: this.#catalog, stateOf: (id) => home.states[id] ?? UNAVAILABLE };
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
