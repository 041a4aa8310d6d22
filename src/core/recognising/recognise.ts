import { type Action, type Conduct, intentId } from "../action.ts";
import type { Candidate } from "../candidate.ts";
import { hasRules, isTheirs } from "../language.ts";
import { type Flow, lookUp } from "../needs.ts";
import { Command } from "../policy/command.ts";
import { say } from "../reply.ts";
import { declineAs } from "../research/decline.ts";
import { refusal, type Turn, type Verdict } from "../turn.ts";
import { candidatesOf } from "./candidates.ts";
import { conductOf } from "./conduct.ts";
import type { Match, Recognition } from "./lookups.ts";

/** What Home Assistant's recogniser proposes. Candidates and commands have yet to pass the gate. */
export type Recognised = (
  | { readonly candidates: readonly Candidate[] }
  | { readonly commands: readonly Command[] }
  | { readonly verdict: Verdict }
) & {
  /** Home Assistant's sentences, in a language for which Bridle has none. */
  readonly wording?: { readonly done?: string; readonly errors: Recognition["errors"] };
};

const MUSIC = "HassMediaSearchAndPlay";
/** These need no handler: the response template is the whole answer. */
const QUESTIONS = ["HassGetState", "HassClimateGetTemperature", "HassGetWeather"];

/** The key of Home Assistant's sentence, by Bridle's code, where it gives the same reason. */
const ERROR_KEYS: Readonly<Record<string, string>> = {
  unsupported_language: "no_intent",
  no_target: "no_intent",
  which: "duplicate_targets",
  which_room: "duplicate_targets",
  unsupported: "feature_not_supported",
};

/** One of the household's own sentences. It comes before the rules, which might read it as something else. */
export function* recogniseCustom(turn: Turn): Flow<Recognised | undefined> {
  const found = yield* lookUp("recognise", { text: turn.text, language: turn.languageTag, customOnly: true });
  return found.ok && found.value.match?.custom_sentence ? yield* propose(found.value, turn) : undefined;
}

/** Any sentence of Home Assistant's. In a language that Bridle lacks there is always a result, if only a refusal. */
export function* recognise(turn: Turn): Flow<Recognised | undefined> {
  const found = yield* lookUp("recognise", { text: turn.text, language: turn.languageTag, customOnly: false });
  return yield* propose(found.ok ? found.value : { errors: {} }, turn);
}

/** Where Bridle has no rules for a language, Home Assistant's words serve wherever they are true. Other replies stay. */
export function inTheirLanguage(verdict: Verdict, { wording }: Recognised, turn: Turn): Verdict {
  if (!wording) return verdict;
  const { outcome, reply } = verdict;
  if (outcome === "done") {
    // Home Assistant's sentence would claim the whole command, so a part that was left out keeps Bridle's own.
    const speech = (!verdict.remarks?.length && wording.done) || reply.speech;
    return { ...verdict, reply: { ...reply, speech } };
  }
  if (outcome === "answered" || outcome === "dry_run" || (outcome === "confirm" && isTheirs(turn))) return verdict;
  // The answer to a question could not be understood, so none is asked.
  if (outcome === "confirm") return refusal(say(turn, "risky_other_language"));
  const isWorded = outcome !== "clarify" && isTheirs(turn) && Object.hasOwn(turn.language.texts, reply.code);
  const speech = (!isWorded && wording.errors[ERROR_KEYS[reply.code] ?? ""]) || reply.speech;
  return { outcome: outcome === "failed" ? "failed" : "refused", reply: { ...reply, speech } };
}

function* propose({ match, errors }: Recognition, turn: Turn): Flow<Recognised | undefined> {
  turn.note("recogniser", { intent: match?.intent ?? null, slots: match?.slots, custom: match?.custom_sentence });
  const proposal = match && (yield* proposalOf(match, turn));
  if (hasRules(turn)) return proposal;
  const wording = { done: match?.speech, errors };
  return { ...(proposal ?? { verdict: declineAs("unsupported_language", turn) }), wording };
}

function* proposalOf(match: Match, turn: Turn): Flow<Recognised | undefined> {
  const { intent, slots, speech, targets } = match;
  if (intent === "HassNevermind") return answer("cancelled", speech);
  if (intent === "HassRespond") return answer("responded", speech || String(slots.response?.value ?? ""));
  if (QUESTIONS.includes(intent)) return speech && targets.length > 0 ? answer("state", speech) : undefined;
  if (match.custom_intent || turn.policy.defaults.intents.includes(intent)) {
    // A timer with a command would run it later, around the gate.
    if ("conversation_command" in slots) return undefined;
    const entityId = intent === MUSIC ? targets[0] : intentId(intent);
    const isCustom = match.custom_intent || match.handler !== undefined;
    const conduct = isCustom ? yield* conductOf(match, turn) : undefined;
    if (isCustom && !conduct) return { verdict: refusal(say(turn, "denied", { deeds: [] })) };
    const command = entityId && Command.of({ entityId, action: actionOf(match, conduct, turn) }, turn);
    return command ? { commands: [command] } : undefined;
  }
  const candidates = candidatesOf(match, turn.home.catalog.entity("todo.shopping_list")?.name);
  return candidates && { candidates };
}

function actionOf({ intent, slots, response, custom_intent }: Match, conduct: Conduct | undefined, turn: Turn): Action {
  return {
    type: "intent",
    name: intent,
    slots,
    custom: custom_intent,
    response: response ?? undefined,
    language: turn.languageTag,
    conduct,
  };
}

function answer(code: string, speech: string): Recognised {
  return { verdict: { outcome: "answered", reply: { code, speech } } };
}
