import { testCondition } from "./answering/condition.ts";
import { askedFor, continuation, undo } from "./dialogue/follow-ups.ts";
import { answerWhich, answerYesOrNo } from "./dialogue/pending.ts";
import { pursue } from "./dialogue/requests.ts";
import { teach } from "./dialogue/teaching.ts";
import type { Flow } from "./needs.ts";
import { say } from "./reply.ts";
import { matching } from "./resolving/matching.ts";
import { type Resolution, resolve } from "./resolving/resolve.ts";
import { cancelSchedules, listSchedules } from "./scheduling/schedules.ts";
import { refusal, type Turn, type Verdict } from "./turn.ts";
import type { Doubt, Parse, Request } from "./understanding/parse.ts";
import { type Reading, readingsOf, readPhrase } from "./understanding/reading.ts";
import { withoutPadding } from "./understanding/repairs.ts";

/** The rule parser and the memory: a verdict, or the doubt that the other proposers start from. */
export function* applyRules(text: string, turn: Turn): Flow<Verdict | Doubt> {
  const fixed = fixedPhrase(text, turn);
  if (fixed) {
    turn.note("rules", { phrase: fixed.reply.code });
    return fixed;
  }
  const groups = turn.language.grammar.phrases.condition.map((pattern) => pattern.exec(text)?.groups).find(Boolean);
  const read = bestReading(groups?.command ?? text, turn);
  if (!("request" in read)) {
    if (groups) return { ...read, barred: true };
    const bare = withoutPadding(text, turn);
    const again = bare && bare !== text ? (answerYesOrNo(bare, turn) ?? (yield* applyRules(bare, turn))) : read;
    return "outcome" in again ? again : read;
  }
  if (groups?.condition) {
    const holds = testCondition(groups.condition, turn);
    if (holds === undefined) return refusal(say(turn, "needs_automation"));
    if (holds === false) return { outcome: "answered", reply: say(turn, "condition_not_met") };
    if (holds !== true) return refusal(holds);
  }
  return yield* pursue(read.request, turn, read.resolution);
}

/** Sentences that are about Bridle's own memory, schedules and rules. */
function fixedPhrase(text: string, turn: Turn): Verdict | undefined {
  const { phrases } = turn.language.grammar;
  if (phrases.policy.test(text)) return refusal(say(turn, "policy_fixed"));
  if (phrases.listSchedules.test(text)) return listSchedules(turn);
  for (const pattern of phrases.cancelSchedules) {
    const found = pattern.exec(text)?.groups;
    const targets = found && readPhrase(`${found.target ?? ""} ${found.after ?? ""}`, turn);
    const named = targets?.filter((target) => target.name ?? target.kind ?? target.place);
    const entityIds = named?.length ? named.flatMap((target) => matching(target, turn)).map(({ id }) => id) : undefined;
    // "The timer" may be one of Home Assistant's.
    if (!targets || (found.timer && !entityIds && turn.schedules.length === 0)) continue;
    return cancelSchedules(turn, { all: found.all !== undefined || targets.some(({ all }) => all), entityIds });
  }
  const undone = phrases.undo.exec(text);
  const targets = undone && readPhrase(Object.values(undone.groups ?? {}).join(" "), turn);
  return targets ? undo(targets, turn) : teach(text, turn);
}

/** The first reading that fits the home. Failing that, the first one's reason. */
function bestReading(text: string, turn: Turn): { request: Request; resolution: Resolution } | Doubt {
  let first: { reading: Reading; doubt: Doubt } | undefined;
  for (const reading of readingsOf(text, turn)) {
    const request = requestIn(reading.parse, text, turn);
    const resolution = request && resolve(request.candidates, turn);
    const unfound = resolution && "reply" in resolution && !resolution.about ? resolution.reply : undefined;
    if (request && resolution && !unfound) {
      turn.note("rules", { ...describe(reading), ...request });
      turn.note("memory", { focus: turn.dialogue.focus?.entityIds, pending: turn.dialogue.pending?.type });
      return { request, resolution };
    }
    const fragment = {
      reply: unfound ?? say(turn, "not_understood"),
      barred: request?.timing !== undefined,
      likeCommand: unfound !== undefined,
      missing:
        unfound?.code === "not_found" ? request?.candidates.find(({ target }) => target.said)?.target.said : undefined,
    };
    const doubt = "doubt" in reading.parse ? reading.parse.doubt : fragment;
    if (!first || (!first.doubt.likeCommand && !first.doubt.barred && doubt.likeCommand && !reading.repair))
      first = { reading, doubt };
  }
  const { reading, doubt } = first as NonNullable<typeof first>;
  turn.note("rules", { ...describe(reading), doubt: doubt.reply.code, missing: doubt.missing });
  return doubt;
}

function requestIn(parse: Parse, text: string, turn: Turn): Request | undefined {
  const answer = answerWhich(text, parse, turn);
  if (answer || "doubt" in parse) return answer;
  return "request" in parse ? parse.request : (continuation(parse.fragment, turn) ?? askedFor(parse.fragment, turn));
}

function describe({ tokens, repair }: Reading): object {
  return { words: tokens.map(({ text }) => text), repair };
}
