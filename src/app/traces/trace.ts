import type { CatalogContents, EntityState } from "../../core/home.ts";
import type { Lesson, Speaker } from "../../core/memory.ts";
import type { Policy } from "../../core/policy/policy.ts";
import type { Decision, Outcome, Source, Stage, TurnRecord } from "../../core/turn.ts";
import type { Call, Exchange, StateCheck, StepReport } from "../exchange.ts";
import type { CoreRun, StageNote } from "../run-core.ts";

export const TRACE_VERSION = 1;

/** `agent` is what happens around the core: the queue, storage, an internal error. */
export type Layer = Stage | "agent";

/** What a list shows of a trace. */
export interface TraceSummary {
  readonly id: string;
  readonly at: number;
  readonly ms: number;
  readonly text: string;
  readonly language: string;
  readonly speaker: Speaker;
  /** The name of the speaker's room. */
  readonly room?: string;
  readonly outcome: Outcome;
  readonly code: string;
  readonly speech: string;
  readonly source: Source;
  /** The stage that settled the outcome. */
  readonly decidedBy: Layer;
  /** The policy rule that decided, if the request reached the gate. */
  readonly rule?: string;
  readonly failure?: { readonly layer: Layer; readonly reason: string };
}

export interface Trace extends TraceSummary {
  readonly version: typeof TRACE_VERSION;
  readonly stages: readonly StageNote[];
  /** Each `model` lookup holds a prompt and the raw output. */
  readonly lookups: CoreRun["lookups"];
  /** What the core decided, plan included, before anything ran. */
  readonly decision?: Decision;
  readonly steps: readonly StepReport[];
  readonly calls: readonly Call[];
  /** Whether the devices reached their new states. They arrive after the reply. */
  readonly checks?: readonly StateCheck[];
  /** The sentence held a secret, so replay runs on other words than were said. */
  readonly redacted?: boolean;
  /** What replay needs. Absent where the core did not run to its end. */
  readonly basis?: {
    readonly record: Omit<TurnRecord, "text" | "policy" | "lessons">;
    /** The states that the core read. */
    readonly states: Readonly<Record<string, EntityState>>;
    readonly catalogVersion: number;
    readonly hashes: Readonly<Record<keyof Context, string>>;
  };
}

/** What many traces have in common. Each part is stored once. */
export interface Context {
  /** `states` date from when the catalog was first stored. */
  readonly home: { readonly catalog: CatalogContents; readonly states: Readonly<Record<string, EntityState>> };
  readonly policy: Policy;
  readonly lessons: readonly Lesson[];
}

export function summaryOf(trace: TraceSummary): TraceSummary {
  const { id, at, ms, text, language, speaker, room, outcome, code, speech, source, decidedBy, rule, failure } = trace;
  return { id, at, ms, text, language, speaker, room, outcome, code, speech, source, decidedBy, rule, failure };
}

/** Not yet redacted. */
export function summarise(exchange: Exchange): TraceSummary {
  const { request, response, run, steps, error } = exchange;
  const { id, outcome, code, speech, source } = response;
  const decidedBy = decidingLayer(exchange);
  const stepError = steps.flatMap(({ result }) => (result && "error" in result ? result.error : []))[0];
  const failed = outcome === "refused" || outcome === "failed" || stepError !== undefined;
  return {
    id,
    at: run?.record.now ?? request.now ?? Date.now(),
    ms: roundMs(exchange.ms),
    text: request.text,
    language: request.language,
    speaker: request.speaker,
    room: run?.catalog.area(request.speaker.areaId)?.name,
    outcome,
    code,
    speech,
    source,
    decidedBy,
    rule: run && ruleIn(run.stages),
    failure: failed ? { layer: decidedBy, reason: error ?? stepError ?? code } : undefined,
  };
}

/** The ruling on the end of a duration decides only where it denies. */
export function ruleIn(stages: readonly StageNote[]): string | undefined {
  return stages
    .filter(({ stage }) => stage === "gate")
    .map(({ detail }) => detail as { rule?: string; decision?: string; reverting?: boolean })
    .findLast(({ reverting, decision }) => !reverting || decision === "deny")?.rule;
}

function decidingLayer({ run, steps, response, error }: Exchange): Layer {
  if (!run || error) return "agent";
  if (steps.some(({ result }) => result && result.status !== "done")) return "executor";
  if (!run.decision.plan && response.outcome !== run.decision.outcome) return "agent";
  if (response.source === "fallback") return "fallback";
  if (response.code === "did_you_mean") return "grounding";
  const notesOf = (wanted: Stage) => run.stages.filter(({ stage }) => stage === wanted);
  if (notesOf("gate").length > 0 && response.outcome !== "refused" && response.outcome !== "failed") return "gate";
  // What the rules doubt is passed to the other proposers. When none of them takes it up, the doubt stands.
  if (notesOf("rules").some(({ detail }) => "doubt" in detail && detail.doubt === response.code)) return "rules";
  return run.stages.findLast((note) => !foundNothing(note))?.stage ?? "agent";
}

function foundNothing({ stage, detail }: StageNote): boolean {
  if (stage === "fallback") return "error" in detail;
  return stage === "recogniser" && !("intent" in detail && detail.intent);
}

export function roundMs(ms: number): number {
  return Math.round(ms * 100) / 100;
}
