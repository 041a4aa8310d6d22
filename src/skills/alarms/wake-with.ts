import type { StoredCommand } from "../../core/action.ts";
import type { Flow } from "../../core/needs.ts";
import { gate } from "../../core/policy/gate.ts";
import { firstFit } from "../../core/read/loop.ts";
import { OF_PARTS } from "../../core/read/readers.ts";
import { say } from "../../core/reply.ts";
import { inReach } from "../../core/scheduling/schedule.ts";
import { type Answer, refused } from "../../core/skill.ts";
import { exactlyNamed } from "../../core/text/matching.ts";
import { keyOf, normalise } from "../../core/text/normalise.ts";
import type { Turn } from "../../core/turn.ts";
import type { AlarmFrame } from "./slots.ts";

/** "Wake me at seven and turn off the light" wants the light off now. */
const AT_BEDTIME = ["turn_off", "close", "lock", "pause", "stop"];

/** What an alarm is to run as it rings, or why it cannot. Undefined where the command is not the alarm's. */
export function* commandsToWakeWith(
  { slots }: AlarmFrame,
  turn: Turn,
): Flow<readonly StoredCommand[] | Answer | undefined> {
  const { wakes_with, command, place } = slots;
  const there = { ...turn, dialogue: {}, speaker: { ...turn.speaker, areaId: place ?? turn.speaker.areaId } };
  if (command !== undefined) {
    const commands = yield* commandsOf(command, there);
    return commands && "outcome" in commands
      ? commands
      : commands?.every(({ action }) => AT_BEDTIME.includes(action.type))
        ? undefined
        : commands;
  }
  if (wakes_with === undefined) return [];
  const routine = inReach("routine", turn).find(({ label }) => label && keyOf(wakes_with).includes(keyOf(label)));
  if (routine) return routine.commands;
  const isDevice = exactlyNamed(normalise(wakes_with), turn).length > 0;
  const [asMusic, asCommand] = [
    say(turn, "alarm_as_music", { wakes_with }),
    say(turn, "alarm_as_command", { wakes_with }),
  ];
  for (const { speech } of isDevice ? [asCommand] : [asCommand, asMusic]) {
    const commands = yield* commandsOf(speech, there);
    if (commands) return commands;
  }
  return refused(say(turn, "alarm_cannot_wake_with", { wakes_with }));
}

/** Reads the words as a request of their own, and keeps its commands if the gate lets them be scheduled. */
function* commandsOf(text: string, turn: Turn): Flow<readonly StoredCommand[] | Answer | undefined> {
  const decision = yield* firstFit(normalise(text), OF_PARTS, { ...turn, text, note: () => undefined });
  if (!decision || !("outcome" in decision)) return undefined;
  if (decision.outcome === "confirm") return refused(say(turn, "cannot_schedule"));
  if (decision.outcome === "clarify") return refused(say(turn, "alarm_unclear_command"));
  if (!decision.plan || decision.schedule?.length) return undefined;
  const commands = decision.plan.steps.map(({ command }) => command);
  const ruling = gate(commands, turn, { scheduled: true });
  return ruling.decision === "deny" ? refused(ruling.reply) : commands;
}
