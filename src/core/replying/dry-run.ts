import { followedBy, type Moment, type Reply, type ReplyDetails, say } from "../reply.ts";
import { kindOf } from "../scheduling/schedule.ts";
import { momentOf } from "../time/calendar.ts";
import type { Decision, Turn } from "../turn.ts";
import { deedsOf } from "./deeds.ts";

export type DryRunCause = ReplyDetails["dry_run"]["cause"];

declare module "../reply.ts" {
  interface ReplyDetails {
    dry_run_kept: { cause: DryRunCause };
  }
}

/** What a decision would have done and when, with no promise to do any of it. */
export function dryRunOf(
  { plan, schedule = [], remarks = [] }: Pick<Decision, "plan" | "schedule" | "remarks">,
  cause: DryRunCause,
  turn: Turn,
): Reply {
  const moment = (at?: number): Moment | undefined =>
    at === undefined ? undefined : momentOf(at, turn.now, turn.home.catalog.contents.timeZone);
  const start = plan ? undefined : schedule[0];
  const end = moment(schedule.find(({ ends }) => ends)?.dueAt);
  const commands = plan?.steps.map(({ command }) => command) ?? start?.commands ?? [];
  const isPlain = !start || (kindOf(start) === "schedule" && start.dueAt !== undefined && !start.when?.days);
  return followedBy(
    isPlain
      ? say(turn, "dry_run", { deeds: deedsOf(commands, turn), cause, when: moment(start?.dueAt) })
      : { ...say(turn, "dry_run_kept", { cause }), code: "dry_run" },
    end && say(turn, "would_revert", { when: end }),
    ...remarks.filter(({ code }) => !code.startsWith("will_")),
  );
}
