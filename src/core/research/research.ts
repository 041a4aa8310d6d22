import { type Flow, lookUp } from "../needs.ts";
import type { Turn, Verdict } from "../turn.ts";
import { declineAs } from "./decline.ts";

/** Answers from beyond the home. Undefined for a sentence that asks nothing of the sources. */
export function* research(turn: Turn): Flow<Verdict | undefined> {
  if (!/https?:\/\//.test(turn.text)) return undefined;
  const sources = yield* lookUp("sources", {});
  return sources.ok && sources.value.includes("pages") ? undefined : declineAs("tool_off", turn);
}
