import { followedBy, type Moment, type Reply, type ReplyDetails, say } from "../reply.ts";
import { momentOf } from "../time/calendar.ts";
import type { Decision, Turn } from "../turn.ts";
import { deedsOf } from "./deeds.ts";

export type DryRunCause = ReplyDetails["dry_run"]["cause"];

/** What a decision would have done and when, with no promise to do any of it. */
export function dryRunOf(
  { plan, schedule = [], remarks = [] }: Pick<Decision, "plan" | "schedule" | "remarks">,
  cause: DryRunCause,
  turn: Turn,
): Reply {
  const moment = (at: number): Moment => momentOf(at, turn.now, turn.home.catalog.contents.timeZone);
  const [start, end] = plan ? [undefined, ...schedule] : schedule;
  const commands = plan?.steps.map(({ command }) => command) ?? start?.commands ?? [];
  return followedBy(
    say(turn, "dry_run", { deeds: deedsOf(commands, turn), cause, when: start && moment(start.dueAt) }),
    end && say(turn, "would_revert", { when: moment(end.dueAt) }),
    ...remarks.filter(({ code }) => code !== "will_revert"),
  );
}
