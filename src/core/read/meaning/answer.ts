import { hasExpired, pendingFor } from "../../policy/confirmation.ts";
import { say } from "../../reply.ts";
import { refusal, type Turn } from "../../turn.ts";
import type { Heard } from "../reader.ts";

declare module "../../reply.ts" {
  interface ReplyDetails {
    did_you_mean_this: { readonly sentence: string };
  }
}

/** The frames that were offered as a guess, if this is a yes in time. A skill that asks first still does. */
export function yesToGuess(text: string, turn: Turn): Heard | undefined {
  const pending = pendingFor(turn);
  if (pending?.type !== "guess" || !turn.language.grammar.phrases.yes.test(text)) return undefined;
  if (hasExpired(pending, turn)) return refusal(say(turn, "confirmation_expired"));
  return { frames: pending.frames, trust: "repaired", lesson: pending.lesson };
}
