import type { Flow } from "../../needs.ts";
import { gate } from "../../policy/gate.ts";
import { say } from "../../reply.ts";
import { resolve } from "../../resolve/resolve.ts";
import { refusal, type Turn } from "../../turn.ts";
import { controlFrames } from "../frame.ts";
import type { Heard } from "../reader.ts";
import { propose } from "./propose.ts";

/** Nothing that needs confirming is taken on the model's word, and what the words do not bear out is only offered. */
export function* modelReading(turn: Turn): Flow<Heard | undefined> {
  const proposal = yield* propose(turn);
  if (!proposal || "verdict" in proposal) return proposal?.verdict;
  const candidates = [proposal.candidate];
  const resolution = resolve(candidates, turn);
  if (!("commands" in resolution)) return undefined;
  const { commands } = resolution;
  const ruling = gate(commands, turn);
  if (ruling.decision === "deny") return refusal(ruling.reply);
  if (ruling.decision === "confirm") return refusal(say(turn, "risky_guess"));
  const trust = proposal.grounded ? "exact" : "guessed";
  return { frames: controlFrames({ candidates }), trust, lesson: proposal.lesson };
}
