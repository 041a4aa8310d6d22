import { refusalOfPhrase } from "../dialogue/new-phrase.ts";
import type { Flow } from "../needs.ts";
import { type Reply, say } from "../reply.ts";
import { normalise } from "../text/normalise.ts";
import type { Turn } from "../turn.ts";
import { firstFit } from "./loop.ts";
import { builtInReaders } from "./readers.ts";

/** A phrase may not be a name, an answer, or anything that Bridle already understands. */
export function* whyTaken(phrase: string, turn: Turn): Flow<Reply | undefined> {
  const unfit = refusalOfPhrase(phrase, turn);
  const fresh = { ...turn, text: phrase, dialogue: {}, note: () => undefined };
  const heard = unfit ? undefined : yield* firstFit(normalise(phrase, turn.language.grammar), builtInReaders(), fresh);
  const isUnderstood = heard && "outcome" in heard && heard.reply.code !== "not_found";
  if (unfit?.code === "name_taken") return unfit;
  return unfit || isUnderstood ? say(turn, "routine_phrase_taken", { phrase }) : undefined;
}
