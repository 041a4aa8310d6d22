import type { StoredCommand } from "./action.ts";
import type { Domains } from "./domain.ts";
import type { Home } from "./home.ts";
import type { Language } from "./language.ts";
import type { Dialogue, Lesson, Speaker } from "./memory.ts";
import type { Plan } from "./plan/plan.ts";
import type { Conditions, Policy } from "./policy/policy.ts";
import type { ModelLimits } from "./read/model/lookups.ts";
import type { Reply } from "./reply.ts";
import type { NewSchedule, Schedule } from "./scheduling/schedule.ts";
import type { Skills } from "./skill.ts";

/** All that a decision rests on, apart from the home and the lookups. It is JSON, and the trace keeps it. */
export interface TurnRecord {
  readonly text: string;
  /** The tag as it was given, such as `zh-TW` or `de`. */
  readonly languageTag: string;
  readonly speaker: Speaker;
  readonly now: number;
  /** A schedule's commands, when it is the schedule that has come due and not a person speaking. */
  readonly due?: readonly StoredCommand[];
  readonly dialogue: Dialogue;
  /** Replaced, never changed in place, so that indexes can be cached against it. */
  readonly lessons: readonly Lesson[];
  readonly schedules: readonly Schedule[];
  readonly policy: Policy;
  readonly conditions: Conditions;
  /** Absent where no model may be asked. */
  readonly model?: ModelLimits;
  /** The conversation agent that the owner has named for what Bridle cannot answer. */
  readonly fallbackAgent?: string;
}

export type Stage =
  | "guard"
  | "rules"
  | "memory"
  | "recogniser"
  | "context"
  | "model"
  | "governor"
  | "schema"
  | "grounding"
  | "question"
  | "evidence"
  | "fallback"
  | "normaliser"
  | "registry"
  | "gate"
  | "planner"
  | "executor";

export interface Turn extends TurnRecord {
  readonly home: Home;
  readonly domains: Domains;
  readonly skills: Skills;
  /** English, for a tag that Bridle has no folder for. */
  readonly language: Language;
  /** Tells the trace that a stage has ended, and what it did. `detail` must survive JSON. */
  note(stage: Stage, detail: object): void;
}

export const OUTCOMES = [
  "done",
  "answered",
  "clarify",
  "confirm",
  "scheduled",
  "dry_run",
  "refused",
  "failed",
] as const;
export type Outcome = (typeof OUTCOMES)[number];

export type Source = "rules" | "memory" | "recogniser" | "model" | "fallback" | "schedule";

/** What is to be said and done. Nothing has happened yet. */
export interface Decision {
  /** With a plan, the outcome and the reply hold only if every step succeeds. */
  readonly outcome: Outcome;
  readonly reply: Reply;
  readonly source: Source;
  readonly plan?: Plan;
  /** Said after whatever is reported of the plan: what was left out or unreachable, and when it will be put back. */
  readonly remarks?: readonly Reply[];
  /** What to change in the conversation's memory. With a plan, only if some step succeeds. `pending` never carries over. */
  readonly remember?: Dialogue;
  readonly learn?: Lesson;
  readonly forget?: readonly Lesson[];
  /** Timers, alarms, reminders, later commands and routines to keep. */
  readonly schedule?: readonly NewSchedule[];
  /** Ids of schedules. */
  readonly cancel?: readonly string[];
}

/** A decision before it is known who proposed it. */
export type Verdict = Omit<Decision, "source">;

export function refusal(reply: Reply): Verdict {
  return { outcome: "refused", reply };
}
