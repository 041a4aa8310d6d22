import { type Candidate, switchesOn, type Target } from "../../candidate.ts";
import { type Reply, say } from "../../reply.ts";
import { takeExceptions } from "../../slots/exceptions.ts";
import { moodOf } from "../../slots/mood.ts";
import { targetsOf } from "../../slots/target.ts";
import { isAboutTime, type Timed, takeTiming } from "../../slots/time.ts";
import { inFocus } from "../../text/focus.ts";
import { isOfHousehold } from "../../text/household.ts";
import { asSpoken } from "../../text/normalise.ts";
import { hasRole, isNoun } from "../../text/senses.ts";
import { isUnknown, type Token } from "../../text/tagger.ts";
import { hasMoment } from "../../time/time-spec.ts";
import type { Turn } from "../../turn.ts";
import type { Doubt, Request } from "../frame.ts";
import { candidatesOf, isEverydayTalk, isLoneValue, withoutSpareComplaint } from "./candidates.ts";
import { splitClauses } from "./clauses.ts";
import { acts, type Order, ordersOf } from "./orders.ts";
import { applyCorrections, shareAmongClauses } from "./sharing.ts";
import { withSpanAsValue } from "./timed-setting.ts";
import { notPlaced, unknownName } from "./unknown-name.ts";
import { hasSetting } from "./wishes.ts";

/** Nouns with no action, which mean something only in a dialogue or as a scene. */
export interface Fragment {
  readonly targets: readonly Target[];
  readonly tokens: readonly Token[];
}

export type Parse = { readonly request: Request } | { readonly fragment: Fragment } | { readonly doubt: Doubt };

const MAX_CANDIDATES = 24;
const OPPOSITES = ["turn_off turn_on", "off_or_close on_or_open", "close open"];

/** Reads tagged words as commands. Every token is accounted for, or there is no request. */
export function parse(text: string, tokens: readonly Token[], turn: Turn): Parse {
  const hasVerb = tokens.some(({ word }) => word?.verb ?? word?.direction ?? word?.role === "to");
  const likeCommand = hasVerb && tokens.some(isNoun);
  const doubt = (reply: Reply, more?: Partial<Doubt>): Parse => ({
    doubt: { reply, barred: true, likeCommand, ...more },
  });
  const unplaced = (words: readonly Token[]): Reply => notPlaced(text, tokens, words, turn);

  const timed = takeTiming(text, withSpanAsValue(withOwnersLinked(tokens, turn), turn), turn);
  const mood = moodOf(timed.timing ? timed.forMood : tokens);
  if (mood === "question") return doubt(say(turn, "not_understood"), { likeCommand: false });
  if (mood !== "request") return doubt(say(turn, mood === "trigger" ? "needs_automation" : "not_a_request"));
  const lastWord = tokens.findLast((token) => !hasRole(token, "pause", "filler"));
  if (hasRole(lastWord, "correction")) return doubt(say(turn, "cancelled"));

  if (timed.unplaced) return doubt(unplaced(tokens.filter((token) => isAboutTime(token) || token.word?.needsTime)));
  // "The curtains too", after a command for later, is not for now.
  const afterSchedule = turn.dialogue.focus?.unsure && !turn.dialogue.last && turn.schedules.length > 0;
  if (
    afterSchedule &&
    !timed.timing &&
    tokens.some((token, at) => hasRole(token, "too") && tokens[at - 1]?.number === undefined)
  )
    return doubt(say(turn, "bad_time"));
  const { rest, exceptions } = takeExceptions(withoutSpareComplaint(withUnwantedOff(withKeepAsSet(timed))));
  const said = applyCorrections(ordersOf(splitClauses(rest), turn));
  const negated = said.some((order) => order.negated);

  const unknown = [...said.flatMap((order) => order.unknown), ...exceptions.flat().filter(isUnknown)];
  if (unknown.length > 0) {
    if (negated) return doubt(say(turn, "negated"), { negated: true });
    const barred = timed.timing !== undefined || exceptions.length > 0;
    const name = hasVerb ? unknownName(text, tokens, unknown, turn) : undefined;
    const missing = name && asSpoken(turn.text, name, turn.language.grammar);
    return missing
      ? doubt(say(turn, "not_found", { name: missing }), { barred, likeCommand: true, missing })
      : doubt(unplaced(unknown), { barred });
  }

  const orders = shareAmongClauses(said, turn);
  const wanted = orders.filter((order) => !order.negated);
  if (negated && (orders.some(mayBeNegated) || orders.some(withdraws) || orders.some(keepsNot) || !wanted.some(acts)))
    return doubt(say(turn, "negated"), { negated: true });
  // In "leave the lamp on for an hour and stop the fan", the hour is not the fan's.
  const lasts = (timed.timing?.durationMs ?? timed.timing?.until) !== undefined;
  if (negated && lasts && wanted.some(acts)) return doubt(say(turn, "not_understood"));
  const excepted = exceptions.map((words) => splitClauses(words).flatMap((clause) => targetsOf(clause.tokens, turn)));
  const kept = orders.flatMap((order) => (order.negated ? order.targets : []));
  const spared = [...excepted.flat(), ...kept];
  const vague =
    excepted.some((targets) => !targets.some(isAimed)) ||
    (spared.length === 0 && rest.some((token) => hasRole(token, "other")));
  if (vague) return doubt(say(turn, "no_target"));
  if (!wanted.some(acts)) {
    const fragment = { targets: wanted.flatMap((order) => order.targets), tokens: rest };
    return timed.timing || spared.length > 0 ? doubt(say(turn, "not_understood")) : { fragment };
  }

  const isUnaimed = wanted.every((order) => isLoneValue(order) || isEverydayTalk(order));
  if (isUnaimed && inFocus(turn).length === 0 && !turn.dialogue.pending)
    return doubt(say(turn, "no_target"), { barred: timed.timing !== undefined });

  // "The lights except the bedroom" reaches beyond the speaker's room.
  const candidates = candidatesOf(
    wanted,
    spared,
    excepted.flat().some(({ place, scope }) => place ?? scope),
  );
  if (!candidates) return doubt(say(turn, "not_understood"), { barred: timed.timing !== undefined });
  if (candidates.length > MAX_CANDIDATES) return doubt(say(turn, "too_many_devices", { limit: MAX_CANDIDATES }));
  const request = withTiming(candidates, wanted, timed);
  return request ? { request } : doubt(unplaced(tokens.filter(isAboutTime)));
}

/** Whether a target says which devices in its own words, and not by pointing at others. */
export function isAimed({ name, kind, place, scope }: Target): boolean {
  return (name ?? kind ?? place ?? scope) !== undefined;
}

/** In "súbele la persiana a Lucía", where nothing is set, the "to" tells whose it is. */
function withOwnersLinked(tokens: readonly Token[], turn: Turn): readonly Token[] {
  if (tokens.some((token) => hasRole(token, "set"))) return tokens;
  const leadsToOwner = (token: Token, next?: Token): boolean =>
    hasRole(token, "to") && next?.part === true && isOfHousehold(next.text, turn);
  return tokens.map((token, at) =>
    leadsToOwner(token, tokens[at + 1]) ? { ...token, word: { role: "link", preposition: true } } : token,
  );
}

/** "Keep the fan on for an hour" asks for what "turn it on for an hour" does. */
function withKeepAsSet({ rest, timing }: Timed): readonly Token[] {
  const asSet = rest.map((token): Token => (hasRole(token, "keep") ? { ...token, word: { role: "set" } } : token));
  if (givesOnlyValue(rest)) return asSet;
  const [verb, another] = rest.flatMap(({ word }) => word?.verb ?? []);
  if (!(timing?.durationMs ?? timing?.until ?? timing?.vague) || !verb) return rest;
  if (another && !OPPOSITES.includes([verb, another].sort().join(" "))) return rest;
  if (another && !rest.some((token) => hasRole(token, "it"))) return rest;
  if (!timing?.until && !switchesOn({ type: verb })) return rest;
  return asSet;
}

/** One clause with no verb, which ends in "to" and a value: "deja la lámpara al 20%". */
function givesOnlyValue(tokens: readonly Token[]): boolean {
  const doesMore = (token: Token): boolean =>
    (token.word?.verb ?? token.word?.direction) !== undefined ||
    hasRole(token, "set", "and", "but", "then", "pause", "not");
  const isSpare = (token: Token): boolean => hasRole(token, "article", "filler", "polite") || Boolean(token.word?.unit);
  const [to, value] = tokens.filter((token) => !isSpare(token)).slice(-2);
  const amount = value?.number ?? value?.word?.value ?? value?.word?.level;
  return hasRole(to, "to") && amount !== undefined && !tokens.some(doesMore);
}

/** "I don't want the light on" asks for it to be off, where "I don't want you to turn it on" asks for nothing. */
function withUnwantedOff(tokens: readonly Token[]): readonly Token[] {
  const [first, ...others] = tokens.filter((token) => !hasRole(token, "filler", "polite", "aside"));
  const last = others.pop();
  const onlyNouns =
    others.length > 0 && others.every((token) => isNoun(token) || hasRole(token, "article", "link", "it"));
  if (!first?.word?.unwanted || last?.word?.verb !== "turn_on" || !onlyNouns) return tokens;
  return [...others, { ...last, word: { verb: "turn_off" } }];
}

/** A bare "don't" or "leave it" after a command takes it back. */
function withdraws(order: Order): boolean {
  const insists = order.verb !== undefined && order.tokens.some((token) => hasRole(token, "keep"));
  return order.negated && order.borrowed === true && !insists && !hasSetting(order.values);
}

/** "Don't leave the hall on" spares nothing, and does not say what to do instead. */
function keepsNot({ tokens }: Order): boolean {
  return tokens.some((token, at) => hasRole(token, "not") && hasRole(tokens[at + 1], "keep"));
}

/** "Don't do A and B" may or may not cover B. "Leave A on and turn B off" does not. */
function mayBeNegated({ joiner }: Order, index: number, orders: readonly Order[]): boolean {
  const before = orders[index - 1];
  return joiner === "and" && before?.negated === true && !before.tokens.some((token) => hasRole(token, "keep"));
}

/** Undefined for two commands and one time that does not lead, where there is no telling which is for now. */
function withTiming(
  candidates: readonly Candidate[],
  orders: readonly Order[],
  { timing, leads, midway, trails, paired }: Timed,
): Request | undefined {
  // "Skip 30 seconds" seeks, which Bridle cannot.
  if (timing?.durationMs && candidates.some(({ wish }) => wish.type === "next" || wish.type === "previous"))
    return undefined;
  if (!timing || (leads && !paired)) return { candidates, timing };
  if (orders.slice(1).some(({ borrowed }) => !borrowed)) return undefined;
  // "Turn the fan on and turn it off in ten minutes" is a duration.
  const [first, second, third] = candidates;
  const verbs = [first?.wish.type, second?.wish.type].sort().join(" ");
  if (first && !third && OPPOSITES.includes(verbs) && orders.length > 1) {
    if (paired || (!trails && (timing.durationMs ?? timing.until))) return { candidates: [first], timing };
    if (timing.delayMs) return { candidates: [first], timing: { durationMs: timing.delayMs } };
    if (hasMoment(timing) && (midway || trails) && !timing.days && !timing.until)
      return { candidates: [first], timing: { until: timing } };
  }
  return midway || paired ? undefined : { candidates, timing };
}
