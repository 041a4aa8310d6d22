import type { Performance } from "../action.ts";
import type { Capabilities } from "../domain.ts";
import { type Device, deviceOf } from "../home.ts";
import type { Flow } from "../needs.ts";
import { Command } from "../policy/command.ts";
import { type Reply, say } from "../reply.ts";
import { spokenName } from "../replying/deeds.ts";
import type { Turn } from "../turn.ts";
import type { Fitted } from "./amounts.ts";

/** A task with its spoken values put in the device's terms. */
export function taskAction(wish: Performance, device: Device, { tasks }: Capabilities, turn: Turn): Fitted {
  const task = tasks?.includes(wish.task) && turn.domains.get(device.entity.domain)?.tasks.get(wish.task);
  const settled = task ? (task.settle ? task.settle(wish.values, device, turn) : wish) : undefined;
  return settled && "values" in settled ? { ...wish, values: settled.values } : settled;
}

/** Lets each task look up what it needs, as a search for music does. */
export function* withTasksCompleted(commands: readonly Command[], turn: Turn): Flow<readonly Command[] | Reply> {
  const result: Command[] = [];
  for (const command of commands) {
    const { entityId, action } = command;
    const entity = turn.home.catalog.entity(entityId);
    const task = action.type === "perform" ? turn.domains.get(entity?.domain ?? "")?.tasks.get(action.task) : undefined;
    if (action.type !== "perform" || !entity || !task?.complete) {
      result.push(command);
      continue;
    }
    const settled = yield* task.complete(action.values, deviceOf(turn.home, entity), turn);
    if (!("values" in settled)) return settled;
    const completed = Command.of({ ...command, action: { ...action, values: settled.values } }, turn);
    if (!completed) return say(turn, "unreachable", { names: [spokenName(entity, turn.language)] });
    result.push(completed);
  }
  return result;
}
