import type { EntityState } from "../core/home.ts";
import type { Json } from "../core/json.ts";
import type { Speaker } from "../core/memory.ts";
import type { Lookups } from "../core/needs.ts";
import type { Step, StepResult } from "../core/plan/plan.ts";

/** The right to act for one request, as the person who made it, until it expires. */
export interface Warrant {
  readonly id: string;
  readonly expiresAt: number;
  /** The execution switch when the request was made. Whoever carries out a call looks at it again. */
  readonly execution: boolean;
}

export type Refused = Extract<StepResult, { status: "refused" }>;

export type Outage = "offline" | "token_refused" | "home_too_large";

/** Who issues warrants: the bridge, or with no Home Assistant, Bridle itself. */
export interface Authority {
  /**
   * For a request that did not come through Assist: a due schedule, the panel, the API. A refusal is final, as for a
   * user who no longer exists. It rejects where a later try may succeed.
   */
  open(speaker: Speaker): Promise<Warrant | Refused>;
  close(warrant: Warrant): void;
  /** False while it cannot be reached or the registry is not in step. Due schedules wait, and the gate is stricter. */
  isOnline?(): boolean;
  /** Brings the copy of the home up to date, or says why it cannot be. A connection can be dead before it is known to be. */
  catchUp?(warrant?: Warrant): Promise<Outage | undefined>;
  /** Tells the household that a device failed after the reply. */
  warn?(entityId: string, message: string): void;
  /** Whether the user may move all of these or, with none, anything. It grants nothing, so a doubt is a yes. */
  mayControl?(userId: string, entityIds: readonly string[]): Promise<boolean>;
  /** The checks that the bridge makes of its own calls, for a call to another backend. Undefined lets it through. */
  check(warrant: Warrant): Promise<Refused | undefined>;
}

/** One backend. It never throws, never queues, and sends nothing once `signal` has fired. */
export interface Executor {
  /** Exactly what `execute` would send, less any secret. */
  preview(step: Step): Json;
  execute(step: Step, warrant: Warrant, signal: AbortSignal): Promise<StepResult>;
  /** The device's state, asked afresh; undefined if it cannot be had. */
  read(entityId: string, signal: AbortSignal): Promise<EntityState | undefined>;
}

/** Who serves each of the core's lookups. A handler that throws has failed, with its message as the cause. */
export type LookupHandlers = {
  readonly [Name in keyof Lookups]?: (
    query: Lookups[Name]["query"],
    request: { readonly speaker: Speaker; readonly warrant?: Warrant },
  ) => Promise<Lookups[Name]["answer"]>;
};

/** One line of `bridle doctor` or of the panel's checklist. */
export interface Check {
  readonly id: string;
  readonly status: "ok" | "warning" | "fault";
  readonly detail: string;
  /** What to do about it. */
  readonly fix?: string;
  /** Which of several causes it is, for wording it in another language. */
  readonly cause?: string;
  /** What Set-up can do about it in one click. */
  readonly fixes?: readonly Fix[];
}

/** The bridge's changes to Home Assistant's voice assistants. Each can only send more sentences through the gate. */
export const FIXES = ["switch_assistant", "create_assistant", "stop_local", "enable_agent"] as const;
export type Fix = (typeof FIXES)[number];

/** A value that is kept. It is replaced, never changed in place. */
export interface Store<Value> {
  readonly value: Value;
  /** Changes run one at a time. `value` moves only once the new one is safe; if this rejects, it is as it was. */
  update(change: (value: Value) => Value): Promise<void>;
  /** For a change that cannot wait for a broken disk. `value` moves anyway, and is saved later; it gives the cause. */
  force(change: (value: Value) => Value): Promise<Error | undefined>;
  /** Calls back after every change, until the returned function is called. */
  watch(watcher: () => void): () => void;
}

/** The part of pino that the agent and its stores use. */
export type Log = Readonly<Record<"info" | "warn" | "error", (details: object, message: string) => void>>;
