import { type Candidate, switchesOn, type Target, type Timing } from "../candidate.ts";
import { asSpoken } from "../names/normalise.ts";
import { type Reply, say } from "../reply.ts";
import type { Turn } from "../turn.ts";
import { candidatesOf, withoutSpareComplaint } from "./candidates.ts";
import { splitClauses } from "./clauses.ts";
import { takeExceptions } from "./exceptions.ts";
import { acts, type Frame, framesOf } from "./frames.ts";
import { moodOf } from "./mood.ts";
import { hasRole, isNoun } from "./senses.ts";
import { applyCorrections, shareAmongClauses } from "./sharing.ts";
import { isUnknown, type Token, textOf } from "./tagger.ts";
import { targetsOf } from "./targets.ts";
import { withSpanAsValue } from "./timed-setting.ts";
import { isAboutTime, type Timed, takeTiming } from "./timing.ts";
import { unknownName } from "./unknown-name.ts";
import { hasSetting } from "./wishes.ts";

export interface Request {
  readonly candidates: readonly Candidate[];
  readonly timing?: Timing;
}

/** Why the rules found no request. */
export interface Doubt {
  readonly reply: Reply;
  /** It is a question, is negated, is for later or is not the speaker's own wish: as it stands, it may move nothing. */
  readonly barred: boolean;
  /** It has a verb and something to use it on, so `reply` is better than a general refusal. */
  readonly likeCommand: boolean;
  /** The name that was not found. */
  readonly missing?: string;
}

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
  const unplaced = (words: readonly Token[]): Reply =>
    say(turn, "unplaced_words", { words: textOf(words.length > 0 ? words : tokens) });

  const mood = moodOf(tokens);
  if (mood === "question") return doubt(say(turn, "not_understood"), { likeCommand: false });
  if (mood !== "request") return doubt(say(turn, mood === "trigger" ? "needs_automation" : "not_a_request"));
  const lastWord = tokens.findLast((token) => !hasRole(token, "pause", "filler"));
  if (hasRole(lastWord, "correction")) return doubt(say(turn, "cancelled"));

  const timed = takeTiming(withSpanAsValue(tokens, turn), turn.language.grammar.postpositions);
  if (timed.unplaced) return doubt(unplaced(tokens.filter(isAboutTime)));
  // "The curtains too", after a command for later, is not for now.
  const afterSchedule = turn.dialogue.focus?.unsure && !turn.dialogue.last && turn.schedules.length > 0;
  if (
    afterSchedule &&
    !timed.timing &&
    tokens.some((token, at) => hasRole(token, "too") && tokens[at - 1]?.number === undefined)
  )
    return doubt(say(turn, "bad_time"));
  const { rest, exceptions } = takeExceptions(withoutSpareComplaint(withKeepAsSet(timed)));
  const said = applyCorrections(framesOf(splitClauses(rest), turn));
  const negated = said.some((frame) => frame.negated);

  const unknown = [...said.flatMap((frame) => frame.unknown), ...exceptions.flat().filter(isUnknown)];
  if (unknown.length > 0) {
    if (negated) return doubt(say(turn, "negated"));
    const barred = timed.timing !== undefined || exceptions.length > 0;
    const name = hasVerb ? unknownName(text, tokens, unknown) : undefined;
    const missing = name && asSpoken(turn.text, name);
    return missing
      ? doubt(say(turn, "not_found", { name: missing }), { barred, likeCommand: true, missing })
      : doubt(unplaced(unknown), { barred });
  }

  const frames = shareAmongClauses(said);
  const wanted = frames.filter((frame) => !frame.negated);
  if (negated && (frames.some(mayBeNegated) || frames.some(withdraws) || frames.some(keepsNot) || !wanted.some(acts)))
    return doubt(say(turn, "negated"));
  const excepted = exceptions.map((words) => splitClauses(words).flatMap((clause) => targetsOf(clause.tokens, turn)));
  const kept = frames.flatMap((frame) => (frame.negated ? frame.targets : []));
  const spared = [...excepted.flat(), ...kept];
  const vague =
    excepted.some((targets) => !targets.some(isAimed)) ||
    (spared.length === 0 && rest.some((token) => hasRole(token, "other")));
  if (vague) return doubt(say(turn, "no_target"));
  if (!wanted.some(acts)) {
    const fragment = { targets: wanted.flatMap((frame) => frame.targets), tokens: rest };
    return timed.timing || spared.length > 0 ? doubt(say(turn, "not_understood")) : { fragment };
  }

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

/** "Keep the fan on for an hour" asks for what "turn it on for an hour" does. */
function withKeepAsSet({ rest, timing }: Timed): readonly Token[] {
  const [verb, another] = rest.flatMap(({ word }) => word?.verb ?? []);
  if (!timing?.durationMs || !verb || another || !switchesOn({ type: verb })) return rest;
  return rest.map((token) => (hasRole(token, "keep") ? { ...token, word: { role: "set" } } : token));
}

/** A bare "don't" or "leave it" after a command takes it back. */
function withdraws(frame: Frame): boolean {
  const insists = frame.verb !== undefined && frame.tokens.some((token) => hasRole(token, "keep"));
  return frame.negated && frame.borrowed === true && !insists && !hasSetting(frame.values);
}

/** "Don't leave the hall on" spares nothing, and does not say what to do instead. */
function keepsNot({ tokens }: Frame): boolean {
  return tokens.some((token, at) => hasRole(token, "not") && hasRole(tokens[at + 1], "keep"));
}

/** "Don't do A and B" may or may not cover B. "Leave A on and turn B off" does not. */
function mayBeNegated({ joiner }: Frame, index: number, frames: readonly Frame[]): boolean {
  const before = frames[index - 1];
  return joiner === "and" && before?.negated === true && !before.tokens.some((token) => hasRole(token, "keep"));
}

/** Undefined for two commands and one time that does not lead, where there is no telling which is for now. */
function withTiming(
  candidates: readonly Candidate[],
  frames: readonly Frame[],
  { timing, leads, midway }: Timed,
): Request | undefined {
  // "Skip 30 seconds" seeks, which Bridle cannot.
  if (timing?.durationMs && candidates.some(({ wish }) => wish.type === "next" || wish.type === "previous"))
    return undefined;
  if (!timing || leads) return { candidates, timing };
  if (frames.slice(1).some(({ borrowed }) => !borrowed)) return undefined;
  // "Turn the fan on and turn it off in ten minutes" is a duration.
  const [first, second, third] = candidates;
  const verbs = [first?.wish.type, second?.wish.type].sort().join(" ");
  if (first && !third && OPPOSITES.includes(verbs) && frames.length > 1 && timing.delayMs)
    return { candidates: [first], timing: { durationMs: timing.delayMs } };
  return midway ? undefined : { candidates, timing };
}
