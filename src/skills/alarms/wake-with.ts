import type { StoredCommand } from "../../core/action.ts";
import { authoriseStored } from "../../core/authorise.ts";
import type { Flow } from "../../core/needs.ts";
import { commandReadings } from "../../core/read/commands/reader.ts";
import { firstFit } from "../../core/read/loop.ts";
import { OF_PARTS } from "../../core/read/readers.ts";
import { routineIn } from "../../core/read/routines.ts";
import { type Reply, say } from "../../core/reply.ts";
import { dryRunOf } from "../../core/replying/dry-run.ts";
import { type Answer, refused } from "../../core/skill.ts";
import { exactlyNamed } from "../../core/text/matching.ts";
import { normalise } from "../../core/text/normalise.ts";
import type { Turn, Verdict } from "../../core/turn.ts";
import type { AlarmFrame } from "./slots.ts";

/** What an alarm runs as it rings, and what must be said of that: a door that is left out, or a dry run. */
export interface Waking {
  readonly commands: readonly StoredCommand[];
  readonly remarks: readonly Reply[];
}

/** "Wake me at seven and turn off the light" wants the light off now. */
const AT_BEDTIME = ["turn_off", "close", "lock", "pause", "stop"];

/** An answer says why the alarm cannot run it. Undefined where the command is not the alarm's. */
export function* commandsToWakeWith({ slots }: AlarmFrame, turn: Turn): Flow<Waking | Answer | undefined> {
  const { wakes_with, command, place } = slots;
  const speaker = { ...turn.speaker, areaId: place ?? turn.speaker.areaId };
  const there = { ...turn, dialogue: {}, speaker, note: () => undefined };
  if (command !== undefined) {
    const words = normalise(command, turn.language.grammar);
    // It would be tested now, and not when the alarm rings.
    if ([...commandReadings(words, there)].some((heard) => "frames" in heard && heard.condition))
      return refused(say(turn, "alarm_timed_command"));
    const verdict = yield* verdictOn(command, there);
    const isForNow = verdict?.plan?.steps.every(({ command }) => AT_BEDTIME.includes(command.action.type));
    return isForNow ? undefined : wakingBy(verdict, turn);
  }
  if (wakes_with === undefined) return { commands: [], remarks: [] };
  const routine = routineIn("routine_alone", normalise(wakes_with, turn.language.grammar), turn);
  if (routine) {
    const verdict = authoriseStored({ commands: routine.commands, timing: routine.when }, there);
    return (
      wakingBy(verdict, turn) ??
      refused(verdict.outcome === "refused" ? verdict.reply : say(turn, "alarm_timed_command"))
    );
  }
  const isDevice = exactlyNamed(normalise(wakes_with), turn).length > 0;
  const [asMusic, asCommand] = [
    say(turn, "alarm_as_music", { wakes_with }),
    say(turn, "alarm_as_command", { wakes_with }),
  ];
  for (const { speech } of isDevice ? [asCommand] : [asCommand, asMusic]) {
    const waking = wakingBy(yield* verdictOn(speech, there), turn);
    if (waking) return waking;
  }
  return refused(say(turn, "alarm_cannot_wake_with", { wakes_with }));
}

/** What the words would come to as a request of their own. */
function* verdictOn(text: string, turn: Turn): Flow<Verdict | undefined> {
  const heard = yield* firstFit(normalise(text, turn.language.grammar), OF_PARTS, { ...turn, text });
  return heard && "outcome" in heard ? heard : undefined;
}

/** Only what the gate lets through with no question can run with nobody there. */
function wakingBy(verdict: Verdict | undefined, turn: Turn): Waking | Answer | undefined {
  const { outcome, reply, plan, schedule, remarks = [] } = verdict ?? {};
  if (outcome === "confirm") return refused(say(turn, "cannot_schedule"));
  if (outcome === "clarify") return refused(say(turn, "alarm_unclear_command"));
  if (reply?.code === "denied") return refused(reply);
  if (!plan) return undefined;
  // An alarm puts nothing back, so a valve that was to open for ten minutes would stay open.
  if (schedule?.length) return refused(say(turn, "alarm_timed_command"));
  const commands = plan.steps.map(({ command }) => command);
  return { commands, remarks: plan.dryRun ? [dryRunOf({ plan, remarks }, "policy", turn)] : remarks };
}
