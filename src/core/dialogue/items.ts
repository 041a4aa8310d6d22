import { type Flow, lookUp } from "../needs.ts";
import { Command } from "../policy/command.ts";
import { type Reply, say } from "../reply.ts";
import { nameOf } from "../replying/deeds.ts";
import { labelOf } from "../text/name-index.ts";
import { atomTexts, keyOf, normalise } from "../text/normalise.ts";
import type { Turn } from "../turn.ts";

/** Home Assistant finds an item only by its exact text, so each one to complete or remove is looked up on its list. */
export function* withListItems(commands: readonly Command[], turn: Turn): Flow<readonly Command[] | Reply> {
  const result: Command[] = [];
  for (const command of commands) {
    const { entityId, action } = command;
    if (action.type !== "complete_item" && action.type !== "remove_item") {
      result.push(command);
      continue;
    }
    const name = nameOf(entityId, turn.home.catalog, turn.language);
    const found = yield* lookUp("list", { entityId });
    if (!found.ok) return say(turn, "unreachable", { names: [name] });
    const open = found.value.filter(({ status }) => status === "needs_action" || action.type === "remove_item");
    const summaries = [...new Set(open.map(({ summary }) => summary))];
    const label = (text: string): string => labelOf(atomTexts(normalise(text)));
    const exact = summaries.filter((summary) => keyOf(summary) === keyOf(action.item));
    const [item, another] =
      exact.length > 0 ? exact : summaries.filter((summary) => label(summary).includes(label(action.item)));
    if (item === undefined || (another !== undefined && exact.length === 0))
      return say(turn, "item_not_found", { item: action.item, name });
    const listed = Command.of({ ...command, action: { type: action.type, item } }, turn);
    if (!listed) return say(turn, "unreachable", { names: [name] });
    result.push(listed);
  }
  return result;
}
