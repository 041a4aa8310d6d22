import type { Target } from "../candidate.ts";
import { isAimed } from "../read/commands/parse.ts";
import { targetsInPart } from "../read/shapes.ts";
import { say } from "../reply.ts";
import { cancelSchedules, listSchedules } from "../scheduling/schedules.ts";
import { readPhrase } from "../slots/target.ts";
import { matching } from "../text/matching.ts";
import { refusal, type Turn, type Verdict } from "../turn.ts";
import { undo } from "./undo.ts";

/** Sentences that are about Bridle's own memory, schedules and rules. */
export function fixedPhrase(text: string, turn: Turn): Verdict | undefined {
  const { phrases } = turn.language.grammar;
  if (phrases.policy.test(text)) return refusal(say(turn, "policy_fixed"));
  const targets = targetsInPart("undo", text, turn);
  return aboutSchedules(text, turn) ?? (targets && undo(targets, turn));
}

function aboutSchedules(text: string, turn: Turn): Verdict | undefined {
  const { phrases } = turn.language.grammar;
  // With nothing on the schedule, "the timer" is one of Home Assistant's.
  if (turn.schedules.length === 0 && phrases.timer.test(text)) return undefined;
  if (phrases.listSchedules.test(text)) return listSchedules(turn);
  for (const pattern of phrases.cancelSchedules) {
    const found = pattern.exec(text)?.groups;
    const targets = found && readPhrase(`${found.target ?? ""} ${found.after ?? ""}`, turn);
    if (targets) return cancelFor(targets, found.all !== undefined, turn);
  }
  if (turn.dialogue.pending?.type !== "which_schedule") return undefined;
  const answer = readPhrase(text.replace(phrases.cancelPadding, " "), turn);
  return answer?.some((target) => isAimed(target) || target.all) ? cancelFor(answer, false, turn) : undefined;
}

function cancelFor(targets: readonly Target[], saidAll: boolean, turn: Turn): Verdict {
  const named = targets.filter(isAimed).flatMap((target) => matching(target, turn));
  const entityIds = targets.some(isAimed) ? named.map(({ id }) => id) : undefined;
  return cancelSchedules(turn, { all: saidAll || targets.some(({ all }) => all), entityIds });
}
