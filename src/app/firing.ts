import type { Warrant } from "../adapters/ports.ts";
import { type Reply, say } from "../core/reply.ts";
import { deedsOf } from "../core/replying/deeds.ts";
import { isBehind } from "../core/scheduling/fade.ts";
import type { Schedule, ScheduleKind } from "../core/scheduling/schedule.ts";
import type { Turn } from "../core/turn.ts";
import { domains } from "../domains/index.ts";
import type { Agent } from "./agent.ts";

export const OVERDUE_MS = 15 * 60_000;
/** A valve that was opened for ten minutes is better closed late than left open. */
export const OVERDUE_ENDING_MS = 24 * 60 * 60_000;

/** What the scheduler does with one kind of thing when it is due. */
export interface Firer {
  /** How late it may still fire. */
  graceMs(schedule: Schedule): number;
  /** False holds it back, for as long as its grace lasts. */
  isReady?(schedule: Schedule): boolean;
  /**
   * It is off the disk by now, so it never fires twice. The warrant is its speaker's, and closes when this resolves.
   * Everything else that is due waits meanwhile. What it resolves to is told to the household.
   */
  fire(schedule: Schedule, warrant: Warrant): Promise<string | undefined>;
  /** What the household is told of one that was too late. */
  missed(schedule: Schedule, turn: Turn): Reply;
}

export type Firers = Readonly<Partial<Record<ScheduleKind, Firer>>>;

/** Gates a schedule's commands again and runs them. */
export function commandFirer(agent: Agent): Firer {
  const { home } = agent.parts;
  return {
    graceMs({ reverts, commands }) {
      const onlyEnds = reverts && commands.every(({ action }) => action.type === "turn_off" || action.type === "close");
      return onlyEnds ? OVERDUE_ENDING_MS : OVERDUE_MS;
    },
    // Home Assistant is back before its devices are. One that answers is enough, so a dead bulb holds no room back.
    isReady: ({ commands }) =>
      commands.length === 0 ||
      commands.some(({ entityId }) => {
        const entity = home.catalog.entity(entityId);
        return !entity || entity.backend || home.stateOf(entityId).state !== "unavailable";
      }),
    async fire(schedule, warrant) {
      const { fading, reverts = false } = schedule;
      const commands = schedule.commands.filter(
        (each) => !fading || !isBehind(each, fading, reverts, { home, domains }),
      );
      if (commands.length === 0) return undefined;
      const { outcome, speech } = await agent.handleDue({ ...schedule, commands }, warrant);
      return outcome === "done" ? undefined : `“${schedule.text}”: ${speech}`;
    },
    missed: ({ commands }, turn) => say(turn, "schedule_dropped", { deeds: deedsOf(commands, turn) }),
  };
}
