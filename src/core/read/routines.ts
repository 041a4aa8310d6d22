import { authoriseStored } from "../authorise.ts";
import { inReach, type Schedule } from "../scheduling/schedule.ts";
import type { Slot } from "../slots/slot.ts";
import { Matcher } from "../text/matcher.ts";
import { keyOf } from "../text/normalise.ts";
import type { Turn, Verdict } from "../turn.ts";

export function routineCalled(words: string, turn: Turn): Schedule | undefined {
  return inReach("routine", turn).find(({ label = "" }) => keyOf(label) === keyOf(words));
}

/** The id of a routine that the speaker can reach. */
export const routineSlot: Slot<string> = { maxAtoms: 40, read: (words, turn) => routineCalled(words, turn)?.id };

/** The routine in some normalised words that are, whole, one of a part's phrases. */
export function routineIn(part: string, text: string, turn: Turn): Schedule | undefined {
  if (!turn.schedules.some(({ kind }) => kind === "routine")) return undefined;
  const { phrasebook, grammar } = turn.language;
  const gap = { maxAtoms: 40, fits: (words: string) => routineCalled(words, turn) !== undefined };
  const match = new Matcher(text, grammar.words).match(phrasebook.part(part) ?? { slot: "routine" }, () => gap);
  return match && routineCalled(match.filled[0]?.words ?? "", turn);
}

/** A routine's phrase. Its commands pass the gate as whoever says it, each time. */
export function runRoutine(text: string, turn: Turn): Verdict | undefined {
  // "Pizza time?" asks.
  const routine = text.endsWith("?") ? undefined : routineIn("routine_run", text, turn);
  if (!routine) return undefined;
  turn.note("memory", { routine: routine.label });
  return authoriseStored({ commands: routine.commands, timing: routine.when }, turn);
}
