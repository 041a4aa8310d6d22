import type { Target, Wish } from "../candidate.ts";
import { fresh, type LastCommand } from "../memory.ts";
import { Command } from "../policy/command.ts";
import { isSensitive } from "../policy/gate.ts";
import { type Fragment, isAimed } from "../read/commands/parse.ts";
import { isOnlyPlace } from "../read/commands/sharing.ts";
import type { Request } from "../read/frame.ts";
import { isOfHousehold } from "../text/household.ts";
import { hasRole } from "../text/senses.ts";
import { isUnknown, tag } from "../text/tagger.ts";
import type { Decision, Turn } from "../turn.ts";

/** "The kitchen too" and "a bit more": the last wish again. */
export function continuation({ targets, tokens }: Fragment, turn: Turn): Request | undefined {
  const last = fresh(turn.dialogue.last, turn.now);
  const latest = last?.candidates.at(-1);
  if (!last || !latest || (turn.dialogue.question?.at ?? 0) > last.at) return undefined;
  const wishes = last.candidates
    .filter(({ target }) => JSON.stringify(target) === JSON.stringify(latest.target))
    .map(({ wish }) => withItsQuantity(wish, last));
  const named = targets.filter(isAimed);
  if (named.length === 0) {
    const again =
      tokens.some((token) => hasRole(token, "more")) && ["step", "next", "previous"].includes(latest.wish.type);
    return again ? { candidates: [{ target: { recent: true }, wish: latest.wish }] } : undefined;
  }
  const adds = tokens.some((token) => hasRole(token, "too")) || hasRole(tokens[0], "and", "then");
  const corrects = !adds && (hasRole(tokens[0], "correction") || tokens.some(({ word }) => word?.rejects));
  if (!(adds || corrects) || wishes.some((wish) => "item" in wish)) return undefined;
  const alike = (target: Target): Target => {
    // "Y la de Lucía" is the same sort of thing in her room.
    if (target.name && !target.kind && !target.place && isOfHousehold(target.name, turn))
      return { place: target.name, kind: latest.target.kind, recent: true };
    return isOnlyPlace(target)
      ? { ...target, kind: latest.target.kind, recent: true }
      : { ...target, recent: undefined, near: latest.target.place ?? latest.target.name };
  };
  const meant = named.map((target) => ({ ...alike(target), instead: corrects || undefined }));
  return { candidates: meant.flatMap((target) => wishes.map((wish) => ({ target, wish }))) };
}

/** What puts back the devices that a correction says were not meant. A guarded one stays as it is. */
export function mistakesOf({ candidates }: Request, commands: readonly Command[], turn: Turn): readonly Command[] {
  const undo = candidates.some(({ target }) => target.instead) ? fresh(turn.dialogue.last, turn.now)?.undo : undefined;
  const mistaken = undo?.filter(({ entityId }) => {
    const entity = turn.home.catalog.entity(entityId);
    return entity && !isSensitive(entity, turn) && !commands.some((command) => command.entityId === entityId);
  });
  return Command.restore(mistaken ?? [], turn) ?? [];
}

/** The bare 30 that dimmed a lamp is no temperature for "the thermostat too". */
function withItsQuantity(wish: Wish, { commands }: LastCommand): Wish {
  const action = commands.at(-1)?.action;
  const bare = wish.type === "set" && !wish.quantity && typeof wish.amount === "object" && !wish.amount.unit;
  return bare && action?.type === "set" ? { ...wish, quantity: action.quantity } : wish;
}

/** After a sentence about something else that came to nothing, "it" may mean that, or still the last device moved. */
export function withFocusInDoubt(decision: Decision, text: string, turn: Turn): Decision {
  const { focus } = turn.dialogue;
  if (!focus || decision.remember?.focus || !["refused", "confirm", "clarify"].includes(decision.outcome))
    return decision;
  const namesOther = tag(text, turn).some(
    (token) => isUnknown(token) || token.name || token.word?.kind || hasRole(token, "noun"),
  );
  return namesOther ? { ...decision, remember: { ...decision.remember, focus: { ...focus, unsure: true } } } : decision;
}
