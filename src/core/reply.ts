import { inARow } from "../writing/scripts.ts";
import type { Action, Choice, Quantity } from "./action.ts";
import type { Wish } from "./candidate.ts";
import type { Kind } from "./domain.ts";
import type { Speaking } from "./language.ts";
import type { Lesson } from "./memory.ts";
import { render } from "./replying/template.ts";
import type { TimeSaid } from "./scheduling/time-said.ts";

export interface Reply {
  /** Stable. For a refusal or a failure it is the reason code. */
  readonly code: string;
  readonly speech: string;
  /** What a program that was refused could do next. Never spoken. */
  readonly nextStep?: string;
}

/** One action on one or more devices, ready to be put into words. */
export interface Deed {
  readonly names: readonly string[];
  readonly action: Action;
  /** The kind that they all are, if any. */
  readonly kind?: Kind;
  /** The room that they are all in, if any. */
  readonly place?: string;
  /** The unit of the action's number, as Home Assistant writes it. */
  readonly unit?: string;
  /** The devices were given different values, of which `action` holds the first. */
  readonly varied?: boolean;
  /** Every item of a list action, of which `action` holds the first. */
  readonly items?: readonly string[];
}

/** A time in the home's zone. */
export interface Moment {
  readonly inMs: number;
  /** Days from today. */
  readonly day: number;
  /** 0 is Sunday. */
  readonly weekday: number;
  readonly month?: number;
  readonly date?: number;
  readonly hour: number;
  readonly minute: number;
}

export type Nothing = Record<string, never>;
type Deeds = { deeds: readonly Deed[] };
type Names = { names: readonly string[] };

/** Every reply, by its code, with what it needs to know. A skill adds its own with `declare module`. */
export interface ReplyDetails {
  // What happened
  done: Deeds;
  under_way: Deeds;
  jammed: Names;
  not_reached: Deeds;
  dry_run: Deeds & { cause: "switch" | "standalone_switch" | "policy" | "request"; when?: Moment };
  would_revert: { when: Moment };
  left_out: Names;
  unreachable: Names;
  failed: Names;
  outcome_unknown: Names;
  not_permitted: Nothing;
  expired: Nothing;
  offline: Nothing;
  token_refused: Nothing;
  home_too_large: Nothing;
  busy: Nothing;
  internal_error: Nothing;
  storage_failed: Nothing;
  dry_run_memory: Nothing;
  // Questions that Bridle asks
  confirm: Deeds;
  did_you_mean: Deeds;
  usual_answer: Deeds & { phrase: string };
  which: { options: readonly { name: string; place?: string }[] };
  which_room: Nothing;
  taught_before: { lesson: Lesson; name?: string };
  confirm_lesson: { lesson: Lesson; name?: string };
  // Dialogue
  cancelled: Nothing;
  nothing_pending: Nothing;
  confirmation_expired: Nothing;
  nothing_to_undo: Nothing;
  learned: Nothing;
  forgotten: { phrase: string };
  name_taken: { phrase: string };
  cannot_teach: Nothing;
  // The input guard and the parser
  empty_input: Nothing;
  too_long: { maxCharacters: number; maxWords: number };
  not_speech: Nothing;
  not_understood: Nothing;
  unplaced_words: { words: string };
  no_target: Nothing;
  negated: Nothing;
  not_a_request: Nothing;
  needs_automation: Nothing;
  condition_not_met: Nothing;
  // The registry
  not_found: { name: string };
  none_there: { kind?: Kind; place?: string };
  unsupported: Names & { wish: Wish };
  out_of_range: { name: string; quantity: Quantity; min: number; max: number; unit?: string };
  level_out_of_range: { name: string; levels: number };
  no_such_option: { name: string; choice: Choice; options: readonly string[] };
  needs_mode: { name: string; options: readonly string[] };
  no_current_value: { name: string };
  item_not_found: { item: string; name: string };
  // The gate and the planner
  denied: Deeds;
  several_risky: Nothing;
  risky_guess: Nothing;
  risky_other_language: Nothing;
  policy_fixed: Nothing;
  policy_broken: Nothing;
  rate_limited: Nothing;
  too_many_devices: { limit: number };
  conflict: { name: string };
  // Schedules
  scheduled: Deeds & { time: TimeSaid };
  will_revert: { time: TimeSaid };
  cannot_schedule: Nothing;
  cannot_revert: Nothing;
  bad_time: Nothing;
  too_many_schedules: { limit: number };
  schedules: { schedules: readonly (Deeds & { time: TimeSaid })[] };
  schedules_cancelled: { count: number };
  no_schedules: Nothing;
  not_scheduled: Nothing;
  which_schedule: Nothing;
  schedule_dropped: Deeds;
  // The model
  model_unavailable: Nothing;
  model_failed: Nothing;
}

type DetailsArgument<Code extends keyof ReplyDetails> = ReplyDetails[Code] extends Nothing ? [] : [ReplyDetails[Code]];

export function say<Code extends keyof ReplyDetails>(
  { language }: Speaking,
  code: Code,
  ...[details]: DetailsArgument<Code>
): Reply {
  const speech = render(code, details ?? {}, language);
  if (speech === undefined) throw new Error(`The reply ${code} cannot be worded in ${language.code}`);
  return { code, speech };
}

/** The first reply, with the others spoken after it. */
export function followedBy(first: Reply, ...others: readonly (Reply | undefined)[]): Reply {
  const sentences = [first, ...others].flatMap((reply) => reply?.speech ?? []);
  return { ...first, speech: inARow(sentences) };
}
