// Stands in for the core's `decide` in the model comparison, so that the rules can be switched off for measuring.
import { decide as decideAsUsual } from "../../src/core/decide.ts";
import { answerYesOrNo } from "../../src/core/dialogue/pending.ts";
import { guard } from "../../src/core/guard.ts";
import { pursue } from "../../src/core/pursue.ts";
import { openOptions, retrieveOptions } from "../../src/core/read/model/options.ts";
import { pick } from "../../src/core/read/model/propose.ts";
import { say } from "../../src/core/reply.ts";
import { normalise } from "../../src/core/text/normalise.ts";
import { refusal, type Turn } from "../../src/core/turn.ts";

export const rules = { on: true };

export function* decide(turn: Turn) {
  if (rules.on) return yield* decideAsUsual(turn);
  const verdict = guard(turn) ? undefined : (answerYesOrNo(normalise(turn.text), turn) ?? (yield* byModel(turn)));
  return { ...(verdict ?? refusal(say(turn, "not_understood"))), source: "model" };
}

/** What retrieval found is mixed in with the device's other usual actions, and the pick runs with no grounding. */
function* byModel(turn: Turn) {
  const found = retrieveOptions(turn);
  if (found.length === 0) return undefined;
  const byLabel = new Map([...openOptions(found[0].candidate.target, turn), ...found].map((o) => [o.label, o]));
  const options = [...byLabel.values()].sort((a, b) => a.label.localeCompare(b.label));
  const picked = yield* pick(options, turn);
  return "option" in picked && picked.option
    ? yield* pursue({ candidates: [picked.option.candidate] }, turn)
    : undefined;
}
