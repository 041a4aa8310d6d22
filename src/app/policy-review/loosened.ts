import { setImmediate } from "node:timers/promises";
import type { Entity } from "../../core/home.ts";
import type { Judgement } from "../../core/policy/judge.ts";
import { matches } from "../../core/policy/matching.ts";
import { type ActionName, LEVELS, type Policy, type Rule } from "../../core/policy/policy.ts";
import { localTime } from "../../core/time/calendar.ts";
import type { Turn } from "../../core/turn.ts";
import { judgedWith } from "./judged-with.ts";
import { judgeAt, rulesOf, type Sample, samplesOf, unconditional } from "./samples.ts";

/** Speakers and times that one device is judged under. */
const MAX_OCCASIONS = 1000;
const MINUTE_MS = 60_000;

export interface Loosening {
  readonly entityId: string;
  readonly name: string;
  readonly action: ActionName;
  readonly before: Pick<Judgement, "decision" | "rule">;
  readonly after: Pick<Judgement, "decision" | "rule">;
  /** It is loosened only for some speakers, times or values. */
  readonly sometimes: boolean;
}

/** Every action that the turn's policy holds back more than `draft` would, for anybody at any time. */
export async function loosenedBy(draft: Policy, turn: Turn): Promise<Loosening[]> {
  const [before, after] = [rulesOf(turn.policy), rulesOf(draft)];
  const changed = [...notIn(before, after), ...notIn(after, before)];
  const found: Loosening[] = [];
  for (const entity of changed.length > 0 ? turn.home.catalog.contents.entities : []) {
    const subjects = judgedWith(entity, turn);
    const bears = ({ action: _action, ...rule }: Rule): boolean =>
      subjects.some((subject) => matches(unconditional(rule), subject, [], turn));
    if (!changed.some(bears)) continue;
    await setImmediate();
    const rules = [...changed, ...before, ...after].filter(bears);
    const occasions = occasionsOf(rules, turn);
    for (const sample of samplesOf(entity, turn)) {
      const loosening = looseningOf(sample, entity, valuesOf(sample, rules), occasions, draft);
      if (loosening) found.push(loosening);
    }
  }
  return found;
}

function notIn(rules: readonly Rule[], others: readonly Rule[]): Rule[] {
  const textOf = ({ name: _name, ...rule }: Rule): string => JSON.stringify(rule);
  const known = new Set(others.map(textOf));
  return rules.filter((rule) => !known.has(textOf(rule)));
}

function looseningOf(
  sample: Sample,
  entity: Entity,
  values: readonly number[],
  occasions: readonly Turn[],
  draft: Policy,
): Loosening | undefined {
  const gist = ({ decision, rule }: Judgement): Loosening["before"] => ({ decision, rule });
  const pairs = occasions.flatMap((turn) =>
    values.map((value) => ({
      before: gist(judgeAt(sample, value, entity, turn)),
      after: gist(judgeAt(sample, value, entity, { ...turn, policy: draft })),
    })),
  );
  const looser = pairs.filter(({ before, after }) => LEVELS.indexOf(after.decision) < LEVELS.indexOf(before.decision));
  const [loosest] = looser.toSorted((a, b) => LEVELS.indexOf(a.after.decision) - LEVELS.indexOf(b.after.decision));
  const sometimes = looser.length < pairs.length;
  return loosest && { entityId: entity.id, name: entity.name, action: sample.name, ...loosest, sometimes };
}

/** A decision can change only at an end of the range or at a rule's bound. */
function valuesOf({ name, range }: Sample, rules: readonly Rule[]): number[] {
  if (!range) return [0];
  const bounds = rules.flatMap((rule) => Object.values(rule.range?.[name] ?? {}));
  return [...new Set([range.max, range.min, ...bounds.filter((value) => value > range.min && value < range.max)])];
}

/** One turn for each user, satellite and stretch of the day that the rules tell apart. */
function occasionsOf(rules: readonly Rule[], turn: Turn): Turn[] {
  const named = (key: "user" | "satellite"): string[] => rules.flatMap((rule) => rule[key] ?? []);
  // "none" is a rule's word for nobody, and "*" is nobody's id.
  const users = new Set(named("user").length > 0 ? [...named("user"), "none", "*"] : ["none"]);
  const satellites = new Set([...named("satellite"), undefined]);
  const minutes = new Set(rules.flatMap(({ time }) => (time ? [time.from, time.to] : [])));
  const instants = minutes.size > 0 ? [...minutes].map((minute) => instantAt(minute, turn)) : [turn.now];
  const occasions: Turn[] = [];
  for (const userId of users) {
    for (const satelliteId of satellites) {
      if (occasions.length >= MAX_OCCASIONS) return occasions;
      occasions.push(...instants.map((now) => ({ ...turn, now, speaker: { ...turn.speaker, userId, satelliteId } })));
    }
  }
  return occasions;
}

function instantAt(minutes: number, { now, home }: Turn): number {
  const nearer = (instant: number): number => {
    const { hour, minute } = localTime(instant, home.catalog.contents.timeZone);
    return instant + ((minutes % (24 * 60)) - hour * 60 - minute) * MINUTE_MS;
  };
  // Twice, since the clocks may change today.
  return nearer(nearer(now));
}
