import { testCondition } from "./answering/condition.ts";
import { askedFor } from "./dialogue/asked-for.ts";
import { fixedPhrase } from "./dialogue/fixed-phrases.ts";
import { continuation } from "./dialogue/follow-ups.ts";
import { answerWhich, answerYesOrNo } from "./dialogue/pending.ts";
import { withSchedulesSaid } from "./dialogue/undo.ts";
import type { Flow } from "./needs.ts";
import { pursue } from "./pursue.ts";
import { say } from "./reply.ts";
import { type Resolution, resolve } from "./resolving/resolve.ts";
import { refusal, type Turn, type Verdict } from "./turn.ts";
import { withAntecedent } from "./understanding/antecedent.ts";
import type { Doubt, Parse, Request } from "./understanding/parse.ts";
import { type Reading, readingsOf } from "./understanding/reading.ts";
import { withoutPadding } from "./understanding/repairs.ts";

/** The rule parser and the memory: a verdict, or the doubt that the other proposers start from. */
export function* applyRules(text: string, turn: Turn): Flow<Verdict | Doubt> {
  const fixed = fixedPhrase(text, turn);
  if (fixed) {
    turn.note("rules", { phrase: fixed.reply.code });
    return fixed;
  }
  const groups = turn.language.grammar.phrases.condition.map((pattern) => pattern.exec(text)?.groups).find(Boolean);
  const condition = `${groups?.subject ?? ""}${groups?.condition ?? ""}`;
  const command = groups?.command ? withAntecedent(condition, groups.command, turn) : text;
  if (command === undefined) return { reply: say(turn, "no_target"), barred: true, likeCommand: true };
  const read = bestReading(command, turn);
  if (!("request" in read)) {
    if (groups) return { ...read, barred: true };
    if (read.reply.code === "negated") return withSchedulesSaid(read, text, turn);
    return yield* withoutItsPadding(text, read, turn);
  }
  if (condition) {
    const holds = testCondition(condition, turn, read.resolution);
    if (holds === undefined) return refusal(say(turn, "needs_automation"));
    if (holds === false) return { outcome: "answered", reply: say(turn, "condition_not_met") };
    if (holds !== true) return refusal(holds);
  }
  return yield* pursue(read.request, turn, read.resolution);
}

/** The phrases of a fixed shape are tried again without filler. What was barred as a command stays barred. */
function* withoutItsPadding(text: string, doubt: Doubt, turn: Turn): Flow<Verdict | Doubt> {
  const bare = withoutPadding(text, turn);
  if (!bare || bare === text) return doubt;
  const { condition, lists } = turn.language.grammar.phrases;
  const shaped =
    !doubt.barred || [...condition, ...lists.map(([, pattern]) => pattern)].some((pattern) => pattern.test(bare));
  const again = answerYesOrNo(bare, turn) ?? (shaped ? yield* applyRules(bare, turn) : fixedPhrase(bare, turn));
  return again && "outcome" in again ? again : doubt;
}

/** The first reading that fits the home. Failing that, the reason of the most literal one that looks like a command. */
function bestReading(text: string, turn: Turn): { request: Request; resolution: Resolution } | Doubt {
  const failed: { reading: Reading; doubt: Doubt }[] = [];
  for (const reading of readingsOf(text, turn)) {
    const request = requestIn(reading.parse, text, turn);
    const resolution = request && resolve(request.candidates, turn);
    const doubt = request && resolution ? doubtIn(request, resolution) : doubtOf(reading.parse, turn);
    if (doubt) {
      failed.push({ reading, doubt });
    } else if (request && resolution) {
      turn.note("rules", { ...describe(reading), ...request });
      turn.note("memory", { focus: turn.dialogue.focus?.entityIds, pending: turn.dialogue.pending?.type });
      return { request, resolution };
    }
  }
  const telling = failed.find(({ reading, doubt }) => !reading.repair && (doubt.likeCommand || doubt.barred));
  const { reading, doubt } = telling ?? (failed[0] as (typeof failed)[number]);
  turn.note("rules", { ...describe(reading), doubt: doubt.reply.code, missing: doubt.missing });
  return doubt;
}

function doubtOf(parse: Parse, turn: Turn): Doubt {
  return "doubt" in parse ? parse.doubt : { reply: say(turn, "not_understood"), barred: false, likeCommand: false };
}

/** A request stays in doubt if no device was found, or if words were taken for an option of a device that has none. */
function doubtIn({ candidates, timing }: Request, resolution: Resolution): Doubt | undefined {
  if (!("reply" in resolution)) return undefined;
  const { reply, about } = resolution;
  const noOption =
    reply.code === "unsupported" && candidates.some(({ wish }) => wish.type === "choose" && !wish.choice);
  if (about && !noOption) return undefined;
  const missing = reply.code === "not_found" ? candidates.find(({ target }) => target.said)?.target.said : undefined;
  return { reply, barred: timing !== undefined, likeCommand: true, missing };
}

function requestIn(parse: Parse, text: string, turn: Turn): Request | undefined {
  const answer = answerWhich(text, parse, turn);
  if (answer || "doubt" in parse) return answer;
  return "request" in parse ? parse.request : (continuation(parse.fragment, turn) ?? askedFor(parse.fragment, turn));
}

function describe({ tokens, repair }: Reading): object {
  return { words: tokens.map(({ text }) => text), repair };
}
