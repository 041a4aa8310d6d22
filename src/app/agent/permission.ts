import type { Authority } from "../../adapters/ports.ts";
import type { Speaker } from "../../core/memory.ts";
import type { Decision } from "../../core/turn.ts";

/** Whether Bridle is about to ask for a yes that Home Assistant would not let this speaker act on. */
export async function asksInVain(
  { outcome, remember }: Decision,
  { userId }: Speaker,
  authority: Pick<Authority, "mayControl">,
): Promise<boolean> {
  const pending = remember?.pending;
  if (outcome !== "confirm" || !userId || !authority.mayControl) return false;
  if (pending?.type === "frame") return pending.frame.act === "do" && !(await authority.mayControl(userId, []));
  if (pending?.type !== "confirm") return false;
  const entityIds = pending.commands.map(({ entityId }) => entityId);
  return !(await authority.mayControl(userId, entityIds));
}
