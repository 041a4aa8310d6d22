import type { Dialogue } from "../../core/memory.ts";
import type { Reply } from "../../core/reply.ts";
import { kindOf, type Schedule } from "../../core/scheduling/schedule.ts";
import { withoutEndMark } from "../../core/text/normalise.ts";
import type { Turn } from "../../core/turn.ts";
import { schedulesOf } from "../agent/keeping.ts";
import { type CoreRun, runCore } from "../run-core.ts";

/**
 * The routine that would be kept if `turn` answered "What should it do?" and then said yes, so that the checks are those of
 * one made by voice. Else Bridle's reason against it. Nothing is executed or stored.
 */
export async function newRoutine(phrase: string, turn: Turn): Promise<Schedule[] | Reply> {
  const { speaker, now } = turn;
  const say = (text: string, dialogue: Dialogue): Promise<CoreRun> =>
    runCore({ ...turn, text, dialogue }, turn.home, async () => ({ ok: false, error: "off" }));
  const slots = { phrase: withoutEndMark(phrase) };
  const frame = { skill: "routines", intent: "make", act: "do", targets: [], slots } as const;
  const { decision } = await say(turn.text, {
    pending: { type: "frame", frame, slot: "command", askedAt: now, speaker },
  });
  const pending = decision.remember?.pending;
  if (pending?.type !== "confirm" || pending.guessed || !pending.timing?.phrase) {
    // Whatever else it would have done with the words has not happened, and must not be reported.
    const explains = decision.outcome === "refused" || decision.outcome === "clarify";
    return explains ? decision.reply : { code: "no_command", speech: "A routine needs a plain command for a device." };
  }
  const agreed = await say(turn.language.grammar.phrases.plainYes, { pending });
  const isKept = agreed.decision.schedule?.some((each) => kindOf(each) === "routine");
  return isKept ? schedulesOf(agreed.decision, agreed.turn) : agreed.decision.reply;
}
