import { authoriseStored } from "../authorise.ts";
import type { Target } from "../candidate.ts";
import { DIALOGUE_MS, fresh } from "../memory.ts";
import { isAimed } from "../read/commands/parse.ts";
import type { Doubt } from "../read/frame.ts";
import { followedBy, say } from "../reply.ts";
import { ringingOf } from "../ringing/ringing.ts";
import { cancelling, justMade, listSchedules } from "../scheduling/schedules.ts";
import { targetsOf } from "../slots/target.ts";
import { inFocus } from "../text/focus.ts";
import { matching, withGroupsOpened } from "../text/matching.ts";
import { nameIndex } from "../text/name-index.ts";
import { settleSenses } from "../text/senses.ts";
import { tag } from "../text/tagger.ts";
import { refusal, type Turn, type Verdict } from "../turn.ts";

declare module "../reply.ts" {
  interface ReplyDetails {
    taken_back: object;
  }
}

/** Puts back what the last command changed, or only the part of it that `targets` name. The gate still decides. */
export function undo(targets: readonly Target[], turn: Turn): Verdict {
  const named = targets.filter(isAimed);
  const meant = withGroupsOpened(
    named.flatMap((target) => matching(target, turn)),
    turn,
  ).map(({ id }) => id);
  const withdrawn = named.length === 0 && !fresh(turn.dialogue.last, turn.now) ? takeBackSchedule(turn) : undefined;
  if (withdrawn) return withdrawn;
  const commands = (fresh(turn.dialogue.last, turn.now)?.undo ?? []).filter(
    ({ entityId }) =>
      (named.length === 0 || meant.includes(entityId)) && turn.home.stateOf(entityId).state !== "unavailable",
  );
  turn.note("memory", { undo: commands });
  return commands.length > 0 ? authoriseStored({ commands }, turn) : refusal(say(turn, "nothing_to_undo"));
}

/** "Never mind", right after something was put on the schedule, takes it off again. */
export function takeBackSchedule(turn: Turn): Verdict | undefined {
  const { focus, last } = turn.dialogue;
  const made = justMade(
    turn.schedules.filter((each) => !ringingOf(each)),
    turn,
  )
    // Of two sentences at one instant, the store holds what the later one made last.
    .filter(({ text }, _, all) => text === all.at(-1)?.text)
    .filter(({ createdAt }) => createdAt >= (focus?.at ?? 0) && turn.now - createdAt <= DIALOGUE_MS);
  if (made.length === 0 || last) return undefined;
  const isCommand = made.every(({ kind }) => kind === "schedule");
  return { ...cancelling(made, turn), ...(!isCommand && { reply: say(turn, "taken_back", {}) }) };
}

/** "Don't turn off the TV" cancels nothing, so the reply owns up to what is still to happen to it. */
export function withSchedulesSaid(doubt: Doubt, text: string, turn: Turn): Doubt {
  if (turn.schedules.length === 0) return doubt;
  const tokens = settleSenses(tag(text, turn), nameIndex(turn, "controls"), true);
  const named = targetsOf(tokens, turn).flatMap((target) => (isAimed(target) ? matching(target, turn) : inFocus(turn)));
  const schedules = turn.schedules.filter(({ commands }) =>
    commands.some(({ entityId }) => named.some(({ id }) => id === entityId)),
  );
  const { reply } = listSchedules({ ...turn, schedules });
  return reply.code === "schedules" ? { ...doubt, reply: followedBy(doubt.reply, reply) } : doubt;
}
