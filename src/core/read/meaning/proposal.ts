import type { Command } from "../../action.ts";
import type { Wish } from "../../candidate.ts";
import { deviceOf } from "../../home.ts";
import type { Flow } from "../../needs.ts";
import { judge } from "../../policy/gate.ts";
import { normalise } from "../../text/normalise.ts";
import type { Turn } from "../../turn.ts";
import { type Fit, fitToHome } from "../fit.ts";
import type { Reading } from "../frame.ts";
import type { Reader } from "../reader.ts";

/** A plain sentence that the rules read and this home can carry out. Nothing of it has passed the gate. */
export interface Proposal {
  readonly sentence: string;
  readonly reading: Reading;
  readonly order?: Fit["order"];
}

/** What the rules make of a plain sentence, unless it is refused, needs a question, is guarded or changes nothing. */
export function* proposalOf(sentence: string, rules: readonly Reader[], asked: Turn): Flow<Proposal | undefined> {
  const turn: Turn = { ...asked, text: sentence, dialogue: {}, note: () => {} };
  for (const { read } of rules) {
    for (const heard of yield* read({ text: normalise(sentence, turn.language.grammar) }, turn)) {
      if (!heard || !("frames" in heard)) continue;
      // As for a slip of the ear, the registry gives only devices of low risk.
      const fit = yield* fitToHome({ ...heard, trust: "repaired" }, turn);
      if (!fit || "barred" in fit) continue;
      const goesAhead = fit.answers.every(({ outcome }) => ["done", "answered", "scheduled"].includes(outcome));
      if (!goesAhead || (fit.order && !isWorthOffering(fit.order, turn))) return undefined;
      return { sentence, reading: heard, order: fit.order };
    }
  }
  return undefined;
}

export function onlyAsks(proposal: Proposal): boolean {
  return proposal.reading.frames.every(({ act }) => act === "ask");
}

/** The same for two proposals that would do the same. */
export function effectOf(proposal: Proposal): string {
  const resolution = proposal.order?.resolution;
  return resolution && "commands" in resolution ? JSON.stringify(resolution.commands) : proposal.sentence;
}

function isWorthOffering({ request, resolution }: NonNullable<Fit["order"]>, turn: Turn): boolean {
  if (!("commands" in resolution)) return false;
  const { commands } = resolution;
  if (commands.some((command) => ["confirm", "deny"].includes(judge(command, turn).decision))) return false;
  return commands.some((command) => changesSomething(command, request.candidates[0]?.wish, turn));
}

function changesSomething({ entityId, action }: Command, wish: Wish | undefined, turn: Turn): boolean {
  const entity = turn.home.catalog.entity(entityId);
  if (!entity) return false;
  const device = deviceOf(turn.home, entity);
  // A step would switch on what is off, and "turn on" is offered for that.
  if (wish?.type === "step") return device.state !== "off";
  const effect = turn.domains.get(entity.domain)?.effect(action, device);
  return effect?.state !== device.state || "quantity" in action || "choice" in action || Boolean(effect.attributes);
}
