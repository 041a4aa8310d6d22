import type { Outage } from "../../adapters/ports.ts";
import { followedBy, say } from "../../core/reply.ts";
import type { CoreRun } from "../run-core.ts";
import type { Account } from "./account.ts";

/** Before the first connection the home is empty, and afterwards it may lack what was added since. */
const NOT_THERE = ["not_found", "none_there", "no_data"];

/** Whether a decision tells of the home as it was when Home Assistant was last heard from. */
export function restsOnHomeAssistant({ decision, states, catalog }: CoreRun): boolean {
  if (NOT_THERE.includes(decision.reply.code)) return true;
  // What is quoted from a document or kept by Bridle itself holds, whichever states were read on the way to it.
  if (decision.reply.code === "answered" || decision.cancel || decision.learn || decision.forget) return false;
  return [...states.keys()].some((id) => !catalog.entity(id)?.backend);
}

export function outageAccount(outage: Outage, { turn }: CoreRun): Account {
  if (outage === "home_too_large") return { outcome: "failed", reply: say(turn, outage), steps: [] };
  const cause = outage === "token_refused" ? say(turn, outage) : undefined;
  return { outcome: "failed", reply: followedBy(say(turn, "offline"), cause), steps: [] };
}
