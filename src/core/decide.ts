import { authoriseStored } from "./authorise.ts";
import { withFocusInDoubt } from "./dialogue/follow-ups.ts";
import { guard } from "./guard.ts";
import { hasRules, isTheirs } from "./language.ts";
import type { Flow } from "./needs.ts";
import { firstFit } from "./read/loop.ts";
import { FOREIGN_READERS, PARTIAL_READERS, READERS } from "./read/readers.ts";
import { say } from "./reply.ts";
import { decline } from "./research/decline.ts";
import { normalise } from "./text/normalise.ts";
import { type Decision, refusal, type Turn } from "./turn.ts";

/** One turn, from text to decision. Whichever reader finds a command, it ends in `authorise`. */
export function* decide(turn: Turn): Flow<Decision> {
  if (turn.due) return { ...authoriseStored({ commands: turn.due }, turn), source: "schedule" };

  const turnedAway = guard(turn);
  const text = turnedAway ? "" : normalise(turn.text, turn.language.grammar);
  turn.note("guard", turnedAway ? { refused: turnedAway.code } : { normalised: text });
  if (turnedAway) return { ...refusal(turnedAway), source: "rules" };

  const readers = hasRules(turn) ? READERS : isTheirs(turn) ? PARTIAL_READERS : FOREIGN_READERS;
  const heard = yield* firstFit(text, readers, turn);
  if (heard && "outcome" in heard) return withFocusInDoubt(heard, text, turn);
  const verdict =
    (heard?.likeCommand ? undefined : decline(turn)) ?? refusal(heard?.reply ?? say(turn, "not_understood"));
  return withFocusInDoubt({ ...verdict, source: "rules" }, text, turn);
}
