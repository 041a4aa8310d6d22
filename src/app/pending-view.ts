import type { StoredCommand } from "../core/action.ts";
import { deviceOf } from "../core/home.ts";
import { sequelOf } from "../core/scheduling/advance.ts";
import { byDueTime, type Schedule, type ScheduleKind } from "../core/scheduling/schedule.ts";
import { localTime } from "../core/time/calendar.ts";
import type { Turn } from "../core/turn.ts";
import type { Call } from "./exchange.ts";

/** One thing that stands, as `bridle pipe` shows it. A key that does not apply is absent. */
export interface PendingItem {
  readonly kind: ScheduleKind;
  readonly seconds?: number;
  readonly at?: string;
  readonly days?: string;
  readonly when?: string;
  readonly text?: string;
  readonly calls?: readonly Call[];
}

type Registry = Pick<Turn, "home" | "domains">;

const FROM_MONDAY = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];

export function pendingItems(schedules: readonly Schedule[], registry: Registry): PendingItem[] {
  return schedules
    .flatMap((schedule) => [schedule, ...lastSequelOf(schedule, registry)])
    .sort(byDueTime)
    .map(({ kind, lengthMs, dueAt, when, trigger, label, commands }) => ({
      kind,
      seconds: lengthMs && lengthMs / 1000,
      at: dueAt === undefined ? undefined : wallTime(dueAt, registry.home.catalog.contents.timeZone),
      days: when?.days && FROM_MONDAY.filter((_, index) => when.days?.includes((index + 1) % 7)).join(),
      when:
        when?.sun && kind !== "routine"
          ? registry.home.catalog.ofDomain("sun")[0]?.id
          : trigger?.condition.entityIds[0],
      text: label,
      calls: commands.length > 0 ? commands.flatMap((command) => callOf(command, registry)) : undefined,
    }));
}

/** The end of something that repeats is stored inside its start, and shown beside it. */
function lastSequelOf(schedule: Schedule, { home }: Pick<Registry, "home">): Schedule[] {
  const sequel = schedule.dueAt === undefined ? undefined : sequelOf(schedule, "", { now: schedule.dueAt, home });
  if (!sequel) return [];
  const when = { ...schedule.sequels?.[0]?.when, days: schedule.when?.days };
  return sequel.sequels ? lastSequelOf({ ...sequel, when }, { home }) : [{ ...sequel, when }];
}

function wallTime(at: number, timeZone: string): string {
  const { year, month, date, hour, minute } = localTime(at, timeZone);
  return new Date(Date.UTC(year, month - 1, date, hour, minute)).toISOString().slice(0, 16);
}

function callOf({ entityId, action }: StoredCommand, { home, domains }: Registry): Call[] {
  const entity = home.catalog.entity(entityId);
  const call = entity && domains.get(entity.domain)?.call(action, deviceOf(home, entity));
  return entity && call
    ? [{ domain: entity.domain, service: call.service, entity_ids: [entityId], data: call.data }]
    : [];
}
