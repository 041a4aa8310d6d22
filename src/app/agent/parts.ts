import type { LiveHome } from "../../adapters/live-home.ts";
import type { Authority, Executor, Log, LookupHandlers, Store } from "../../adapters/ports.ts";
import type { Lesson } from "../../core/memory.ts";
import type { Policy } from "../../core/policy/policy.ts";
import type { ModelLimits } from "../../core/read/model/lookups.ts";
import type { Schedule } from "../../core/scheduling/schedule.ts";
import type { TurnObserver } from "../exchange.ts";

export interface AgentParts {
  readonly home: LiveHome;
  /** By backend. Home Assistant's key is `home_assistant`. */
  readonly executors: Readonly<Record<string, Executor>>;
  readonly authority: Authority;
  /** Asked in every turn, so that a reload holds from the next sentence. */
  readonly policy: () => Policy;
  readonly lessons: Store<readonly Lesson[]>;
  readonly schedules: Store<readonly Schedule[]>;
  readonly lookups?: LookupHandlers;
  /** Awaited before each turn, for devices that do not report their state unasked. */
  readonly freshen?: () => Promise<void>;
  readonly modelLimits?: () => ModelLimits | undefined;
  readonly fallbackAgent?: string;
  readonly observers?: readonly TurnObserver[];
  /** There is no Home Assistant, so the execution switch is Bridle's own. */
  readonly standalone?: boolean;
  readonly log?: Log;
}
