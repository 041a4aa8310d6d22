import type { StoredCommand } from "../action.ts";
import { asking } from "../authorise.ts";
import type { Entity } from "../home.ts";
import type { Lesson } from "../memory.ts";
import { pendingFor } from "../policy/confirmation.ts";
import type { Request } from "../read/frame.ts";
import { say } from "../reply.ts";
import { deedsOf } from "../replying/deeds.ts";
import { resolve } from "../resolve/resolve.ts";
import { asSpoken, normalise } from "../text/normalise.ts";
import { tag } from "../text/tagger.ts";
import { choiceKey } from "../text/taught.ts";
import type { Turn, Verdict } from "../turn.ts";

const KEPT = 16;

/** Notes which device was picked, where this turn answers "Which one?". */
export function withAnswerNoted(verdict: Verdict, commands: readonly StoredCommand[], turn: Turn): Verdict {
  const pending = pendingFor(turn);
  const offered = pending?.type === "which" ? pending.entityIds : [];
  const [entityId, another] = offered.filter((id) => commands.some((command) => command.entityId === id));
  if (!entityId || another) return verdict;
  const answers = [...(turn.dialogue.answers ?? []), { among: choiceKey(offered), entityId }].slice(-KEPT);
  return { ...verdict, remember: { ...verdict.remember, answers } };
}

/** Offers the answer that was given the last two times. A yes carries it out, and keeps it as the default. */
export function offerUsualAnswer(request: Request, which: readonly Entity[], turn: Turn): Verdict | undefined {
  const { answers = [] } = turn.dialogue;
  const among = choiceKey(which.map(({ id }) => id));
  const [before, last] = answers.filter((answer) => answer.among === among).slice(-2);
  if (!last || last.entityId !== before?.entityId || request.candidates.length > 1) return undefined;
  const { grammar } = turn.language;
  const { said, name, kind } = request.candidates[0]?.target ?? {};
  const words =
    said ?? name ?? tag(normalise(turn.text, grammar), turn).find(({ word }) => kind && word?.kind === kind)?.text;
  const phrase = asSpoken(turn.text, words ?? "", grammar);
  const lesson: Lesson = { type: "alias", phrase, entityId: last.entityId, among };
  const resolution = resolve(request.candidates, { ...turn, lessons: [...turn.lessons, lesson] });
  if (!phrase || !("commands" in resolution)) return undefined;
  const { commands } = resolution;
  const reply = say(turn, "usual_answer", { deeds: deedsOf(commands, turn), phrase });
  const offer = asking(reply, { ...request, commands, lesson, guessed: true }, turn);
  // After a no, the count begins again.
  return { ...offer, remember: { ...offer.remember, answers: answers.filter((answer) => answer.among !== among) } };
}
