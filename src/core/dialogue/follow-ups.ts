import { authorise } from "../authorise.ts";
import type { Candidate, Target, Wish } from "../candidate.ts";
import { DIALOGUE_MS, type LastCommand } from "../memory.ts";
import { followedBy, say } from "../reply.ts";
import { exactlyNamed, matching, withGroupsOpened } from "../resolving/matching.ts";
import { inFocus } from "../resolving/selection.ts";
import { cancelSchedules, listSchedules } from "../scheduling/schedules.ts";
import { type Decision, refusal, type Turn, type Verdict } from "../turn.ts";
import { type Doubt, type Fragment, isAimed, type Request } from "../understanding/parse.ts";
import { hasRole } from "../understanding/senses.ts";
import { isOnlyPlace } from "../understanding/sharing.ts";
import { isUnknown, tag } from "../understanding/tagger.ts";
import { targetsOf } from "../understanding/targets.ts";

function lastCommand({ dialogue: { last }, now }: Turn): LastCommand | undefined {
  return last && now - last.at <= DIALOGUE_MS ? last : undefined;
}

/** "The kitchen too" and "a bit more": the last wish again. */
export function continuation({ targets, tokens }: Fragment, turn: Turn): Request | undefined {
  const last = lastCommand(turn);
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
  const goesOn =
    tokens.some((token) => hasRole(token, "too") || token.word?.rejects) ||
    hasRole(tokens[0], "and", "correction", "then");
  if (!goesOn || wishes.some((wish) => "item" in wish)) return undefined;
  const alike = (target: Target): Target =>
    isOnlyPlace(target)
      ? { ...target, kind: latest.target.kind, recent: true }
      : { ...target, recent: undefined, near: latest.target.place ?? latest.target.name };
  return { candidates: named.flatMap((target) => wishes.map((wish) => ({ target: alike(target), wish }))) };
}

/** The bare 30 that dimmed a lamp is no temperature for "the thermostat too". */
function withItsQuantity(wish: Wish, { commands }: LastCommand): Wish {
  const action = commands.at(-1)?.action;
  const bare = wish.type === "set" && !wish.quantity && typeof wish.amount === "object" && !wish.amount.unit;
  return bare && action?.type === "set" ? { ...wish, quantity: action.quantity } : wish;
}

/** A thing that is asked for with no verb: a scene by its name, "some light", "make coffee". */
export function askedFor({ targets, tokens }: Fragment, turn: Turn): Request | undefined {
  // A scene may be called "Bright", and "make it bright" is still about the light.
  if (tokens.some((token) => hasRole(token, "more", "it") || token.word?.size)) return undefined;
  const wanted = tokens.some((token) => hasRole(token, "want"));
  const set = tokens.some((token) => hasRole(token, "set", "to"));
  const candidates = targets.flatMap((target): Candidate[] => {
    const named = target.name
      ? wanted || set || target.kind
        ? matching(target, turn)
        : exactlyNamed(target.name, turn)
      : [];
    const runs = named.length > 0 && named.every(({ domain }) => domain === "scene" || domain === "script");
    if (runs || (target.kind === "coffee" && (wanted || set))) return [{ target, wish: { type: "run" } }];
    const roams =
      set &&
      target.scope === "home" &&
      matching(target, turn).some(({ domain }) => domain === "vacuum" || domain === "lawn_mower");
    if (roams) return [{ target: { ...target, scope: undefined }, wish: { type: "dock" } }];
    return (wanted || tokens.some((token) => hasRole(token, "polite"))) && target.kind === "light" && !target.name
      ? [{ target, wish: { type: "turn_on" } }]
      : [];
  });
  return candidates.length > 0 && candidates.length === targets.length ? { candidates } : undefined;
}

/** Puts back what the last command changed, or only the part of it that `targets` name. The gate still decides. */
export function undo(targets: readonly Target[], turn: Turn): Verdict {
  const named = targets.filter(isAimed);
  const meant = withGroupsOpened(
    named.flatMap((target) => matching(target, turn)),
    turn,
  ).map(({ id }) => id);
  const withdrawn = named.length === 0 && !lastCommand(turn) ? takeBackSchedule(turn) : undefined;
  if (withdrawn) return withdrawn;
  const commands = (lastCommand(turn)?.undo ?? []).filter(
    ({ entityId }) =>
      (named.length === 0 || meant.includes(entityId)) && turn.home.stateOf(entityId).state !== "unavailable",
  );
  turn.note("memory", { undo: commands });
  return commands.length > 0 ? authorise({ commands }, turn) : refusal(say(turn, "nothing_to_undo"));
}

/** "Never mind", right after something was put on the schedule, takes it off again. */
export function takeBackSchedule(turn: Turn): Verdict | undefined {
  const { focus, last } = turn.dialogue;
  const isLatest = turn.schedules.some(
    ({ speaker, createdAt }) =>
      speaker.conversationId === turn.speaker.conversationId &&
      createdAt >= (focus?.at ?? 0) &&
      turn.now - createdAt <= DIALOGUE_MS,
  );
  return isLatest && !last ? cancelSchedules(turn, {}) : undefined;
}

/** "Don't turn off the TV" cancels nothing, so the reply owns up to what is still to happen to it. */
export function withSchedulesSaid(doubt: Doubt, text: string, turn: Turn): Doubt {
  if (turn.schedules.length === 0) return doubt;
  const named = targetsOf(tag(text, turn), turn).flatMap((target) =>
    isAimed(target) ? matching(target, turn) : inFocus(turn),
  );
  const schedules = turn.schedules.filter(({ commands }) =>
    commands.some(({ entityId }) => named.some(({ id }) => id === entityId)),
  );
  const { reply } = listSchedules({ ...turn, schedules });
  return reply.code === "schedules" ? { ...doubt, reply: followedBy(doubt.reply, reply) } : doubt;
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
