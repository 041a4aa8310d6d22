import type { Candidate, Target, Timing, Wish } from "../candidate.ts";
import { type Reply, say } from "../reply.ts";
import type { Turn } from "../turn.ts";
import { splitClauses } from "./clauses.ts";
import { takeExceptions } from "./exceptions.ts";
import { acts, type Frame, framesOf } from "./frames.ts";
import { moodOf } from "./mood.ts";
import { asSpoken, isSyllable } from "./normalise.ts";
import { hasRole, isNoun } from "./senses.ts";
import { applyCorrections, isOnlyPlace, shareAmongClauses } from "./sharing.ts";
import { isUnknown, type Token } from "./tagger.ts";
import { targetsOf } from "./targets.ts";
import { isAboutTime, takeTiming } from "./timing.ts";
import { wishesOf } from "./wishes.ts";

export interface Request {
  readonly candidates: readonly Candidate[];
  readonly timing?: Timing;
}

/** Why the rules found no request. */
export interface Doubt {
  readonly reply: Reply;
  /** The sentence is a question, is negated, is for later or is not the speaker's own wish: as it stands, it may move nothing. */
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

/** Reads tagged words as commands. Every token is accounted for, or there is no request. */
export function parse(text: string, tokens: readonly Token[], turn: Turn): Parse {
  const hasVerb = tokens.some(({ word }) => word?.verb ?? word?.direction ?? word?.role === "to");
  const likeCommand = hasVerb && tokens.some(isNoun);
  const doubt = (reply: Reply, barred = true): Parse => ({ doubt: { reply, barred, likeCommand } });

  const mood = moodOf(tokens);
  if (mood === "question") return { doubt: { reply: say(turn, "not_understood"), barred: true, likeCommand: false } };
  if (mood === "statement") return doubt(say(turn, "not_a_request"));
  if (mood === "trigger") return doubt(say(turn, "needs_automation"));

  const timed = takeTiming(tokens, turn.language.grammar.postpositions);
  const timeWords = (): Reply =>
    say(turn, "unplaced_words", {
      words: tokens
        .filter(isAboutTime)
        .map((token) => token.text)
        .join(" "),
    });
  if (timed.unplaced) return doubt(timeWords());
  const { rest, exceptions } = takeExceptions(withoutSpareComplaint(timed.rest));
  const said = applyCorrections(framesOf(splitClauses(rest), turn));
  const negated = said.some((frame) => frame.negated);
  if (
    hasRole(
      rest.findLast((token) => !hasRole(token, "pause")),
      "correction",
    ) &&
    likeCommand
  )
    return doubt(say(turn, "cancelled"));

  const unknown = [...said.flatMap((frame) => frame.unknown), ...exceptions.flat().filter(isUnknown)];
  if (unknown.length > 0) {
    const barred = negated || timed.timing !== undefined || exceptions.length > 0;
    const named = hasVerb && !negated ? unknownName(text, tokens, unknown) : undefined;
    if (named)
      return {
        doubt: {
          reply: say(turn, "not_found", { name: asSpoken(turn.text, named) }),
          barred,
          likeCommand: true,
          missing: asSpoken(turn.text, named),
        },
      };
    const words = unknown.map((token) => token.text).join(" ");
    return doubt(negated ? say(turn, "negated") : say(turn, "unplaced_words", { words }), barred);
  }

  const frames = shareAmongClauses(said);
  const wanted = frames.filter((frame) => !frame.negated);
  // "Don't do A and B" may or may not cover B.
  const covered = frames.some(
    (frame, index) => frames[index - 1]?.negated && frame.joiner === "and" && !keeps(frames[index - 1]),
  );
  if (negated && (covered || !wanted.some(acts))) return doubt(say(turn, "negated"));
  const excepted = exceptions.flatMap((words) => exceptedTargets(words, turn));
  const except = [...excepted, ...frames.flatMap((frame) => (frame.negated ? frame.targets : []))];
  if (exceptions.some((words) => !words.some((token) => isNoun(token) || hasRole(token, "here"))))
    return doubt(say(turn, "not_understood"));
  if (except.length === 0 && rest.some((token) => hasRole(token, "other"))) return doubt(say(turn, "no_target"));
  if (!wanted.some(acts)) {
    const plain = !timed.timing && except.length === 0;
    return plain
      ? { fragment: { targets: wanted.flatMap((frame) => frame.targets), tokens: rest } }
      : doubt(say(turn, "not_understood"));
  }

  // "The lights except the bedroom" reaches beyond the speaker's room.
  const wide = excepted.some(({ place, scope }) => place ?? scope);
  const excepting = (target: Target): Target =>
    except.length === 0
      ? target
      : { ...target, except, scope: wide && !target.place ? (target.scope ?? "home") : target.scope };
  const candidates: Candidate[] = [];
  for (const frame of wanted) {
    const wishes = wishesOf(frame.verb, frame.values);
    if (!wishes || wishes.length === 0) return doubt(say(turn, "not_understood"), timed.timing !== undefined);
    for (const target of frame.targets.length > 0 ? frame.targets : [{}]) {
      candidates.push(...wishes.map((wish) => candidateOf(excepting(target), wish, frame)));
    }
  }
  if (candidates.length > MAX_CANDIDATES) return doubt(say(turn, "too_many_devices", { limit: MAX_CANDIDATES }));
  if (!timed.timing || timed.leads || new Set(wanted.map((frame) => (frame.borrowed ? wanted[0] : frame))).size === 1) {
    return { request: onAndOffAgain(candidates, timed.timing) ?? { candidates, timing: timed.timing } };
  }
  // With two commands and one time, there is no telling which is for now.
  return doubt(timeWords());
}

function keeps(frame: Frame | undefined): boolean {
  return frame?.tokens.some((token) => hasRole(token, "keep")) ?? false;
}

/** "It's too bright, turn off the lamp": beside a command, a complaint is only the reason for it. */
function withoutSpareComplaint(tokens: readonly Token[]): readonly Token[] {
  const complaint = tokens.find(({ word }) => word?.complaint);
  const asks = ({ word, number }: Token): boolean =>
    !word?.complaint && (word?.verb ?? word?.direction ?? word?.level ?? number) !== undefined;
  if (!complaint || !tokens.some(asks)) return tokens;
  const hint = tokens.some(({ word }) => word?.verb)
    ? { role: "filler" as const }
    : { role: "filler" as const, hints: complaint.word?.quantity };
  return tokens.map((token) => (token.word?.complaint ? { ...token, word: hint } : token));
}

function exceptedTargets(words: readonly Token[], turn: Turn): Target[] {
  return splitClauses(words).flatMap((clause) => targetsOf(clause.tokens, turn));
}

/** The name that was not found, if the unknown words stand together where a name would. */
function unknownName(text: string, tokens: readonly Token[], unknown: readonly Token[]): string | undefined {
  const isName = (token: Token | undefined): boolean =>
    token !== undefined && (isNoun(token) || isUnknown(token)) && !token.word?.verb;
  // The tagger will have found words inside an unknown one: the 热 of 电热毯, the 고 of 차고.
  const inside = (token: Token | undefined, neighbour: Token | undefined): boolean =>
    token?.text.length === 1 &&
    (token.from === neighbour?.to || token.to === neighbour?.from) &&
    !token.word?.verb &&
    (token.word?.suffix === true || !token.word?.role);
  let [start, end] = [unknown[0], unknown.at(-1)].map((edge) =>
    tokens.findIndex(({ from }) => from === edge?.from),
  ) as [number, number];
  while (isName(tokens[start - 1]) || inside(tokens[start - 1], tokens[start])) start--;
  while (isName(tokens[end + 1]) || inside(tokens[end + 1], tokens[end])) end++;
  while (end > start && hasRole(tokens[end], "filler", "link", "too", "to")) end--;
  const words = tokens.slice(start, end + 1);
  const [first, last] = [words[0], words.at(-1)];
  const together = words.every((token) => isName(token) || token.text.length === 1);
  return first && last && together && words.filter(isName).length <= 4 ? text.slice(first.from, last.to) : undefined;
}

/** Fills in what the clause leaves to be understood about its target. */
function candidateOf(target: Target, wish: Wish, { verb, values, tokens }: Frame): Candidate {
  if (target.name || target.kind) return { target, wish };
  const hinted = tokens.find(({ word }) => word?.hints)?.word?.hints;
  const meant =
    hinted && (wish.type === "step" || wish.type === "set") ? { ...wish, quantity: wish.quantity ?? hinted } : wish;
  if (tokens.some(({ word }) => word?.complaint))
    return { target: { scope: target.place ? undefined : "here", ...target, recent: undefined, loose: true }, wish };
  if (values.implies)
    return {
      target: { ...target, kind: values.implies, recent: !target.place && !target.all },
      wish: values.implies === "media" ? asTransport(meant) : meant,
    };
  const everything = tokens.some((token) => hasRole(token, "everything", "other"));
  if (target.all && !everything && !target.except && !isOnlyPlace(target))
    return { target: { ...target, recent: true }, wish: meant };
  // "A bit brighter" goes on with the last device, but "volume up" stands by itself.
  const comparative = wish.type === "step" && !values.quantityNamed && !hinted;
  // So does "now off", and any bare verb in the languages that leave out "it". A bare "off" does not.
  const bareVerb = verb !== undefined && wish.type === verb && (tokens.length > 1 || isSyllable(tokens[0]?.text ?? ""));
  const goesOn = (comparative || bareVerb) && !isOnlyPlace(target) && !target.all;
  const alsoHere = isOnlyPlace(target) && tokens.some((token) => hasRole(token, "too"));
  return { target: goesOn || alsoHere ? { ...target, recent: true } : target, wish: meant };
}

/** Music is not switched on and off; it is played and paused. */
function asTransport(wish: Wish): Wish {
  if (["turn_on", "on_or_open", "start"].includes(wish.type)) return { type: "play" };
  return ["turn_off", "off_or_close"].includes(wish.type) ? { type: "stop" } : wish;
}

/** "Turn the fan on and turn it off in ten minutes" is a duration. */
function onAndOffAgain([first, second, third]: readonly Candidate[], timing: Timing | undefined): Request | undefined {
  const pair = `${first?.wish.type} ${second?.wish.type}`;
  const opposite = ["turn_on turn_off", "on_or_open off_or_close", "open close"].includes(pair);
  if (!first || third || !opposite || !timing?.delayMs || first.target !== second?.target) return undefined;
  return { candidates: [first], timing: { durationMs: timing.delayMs } };
}
