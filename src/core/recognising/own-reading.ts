import { type Action, type StoredCommand, VERBS } from "../action.ts";
import type { Candidate } from "../candidate.ts";
import { possibleActions } from "../policy/action-names.ts";
import { parsesOf } from "../read/commands/parses.ts";
import { fitOf } from "../resolve/fit.ts";
import { resolve } from "../resolve/resolve.ts";
import { targetsOf } from "../slots/target.ts";
import { matching } from "../text/matching.ts";
import { normalise } from "../text/normalise.ts";
import { tag } from "../text/tagger.ts";
import type { Turn } from "../turn.ts";

/**
 * The commands that Bridle's rules find in words that another agent may be given. They are judged and never run, so a
 * part that fails spoils no other, and a target in doubt stands for every device that it could be.
 */
export function commandsIn(text: string, turn: Turn): StoredCommand[] {
  const afresh: Turn = { ...turn, dialogue: {}, note: () => undefined };
  for (const { parse } of parsesOf(normalise(text), afresh)) {
    const commands = "request" in parse ? parse.request.candidates.flatMap((each) => commandsFor(each, afresh)) : [];
    if (commands.length > 0) return commands;
  }
  return [];
}

/** An agent that guesses might do anything to a device that is named in words which no rule can read. */
export function commandsOnNamed(text: string, turn: Turn): StoredCommand[] {
  const named = targetsOf(tag(normalise(text), turn), turn).filter(({ name, kind }) => name || kind);
  return named
    .flatMap((target) => matching(target, turn))
    .flatMap(({ id, domain }) => possibleActions(domain).map((type) => ({ entityId: id, action: { type } as Action })))
    .filter(({ action }) => VERBS.some((verb) => verb === action.type));
}

function commandsFor(candidate: Candidate, turn: Turn): readonly StoredCommand[] {
  const resolution = resolve([candidate], turn);
  if ("commands" in resolution) return resolution.commands;
  return ("which" in resolution ? resolution.which : []).flatMap((entity) => {
    const action = fitOf(candidate.wish, entity, turn)?.result;
    return action && !("code" in action) ? { entityId: entity.id, action } : [];
  });
}
