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
    const item = itemMeant(
      action.item,
      open.map(({ summary }) => summary),
    );
    if (item === undefined) return say(turn, "item_not_found", { item: action.item, name });
    const listed = Command.of({ ...command, action: { type: action.type, item } }, turn);
    if (!listed) return say(turn, "unreachable", { names: [name] });
    result.push(listed);
  }
  return result;
}

/** The entry of a list that some words mean: the one that is just that, else the only one that holds them. */
export function itemMeant(said: string, summaries: readonly string[]): string | undefined {
  const label = (text: string): string => labelOf(atomTexts(normalise(text)));
  const [only, another] = new Set(summaries.filter((summary) => label(summary).includes(label(said))));
  if (summaries.includes(said)) return said;
  return summaries.find((summary) => keyOf(summary) === keyOf(said)) ?? (another === undefined ? only : undefined);
}
