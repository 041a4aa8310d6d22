import { askedFor } from "../../dialogue/asked-for.ts";
import { continuation } from "../../dialogue/follow-ups.ts";
import { answerWhich } from "../../dialogue/pending.ts";
import { withSchedulesSaid } from "../../dialogue/undo.ts";
import { say } from "../../reply.ts";
import type { Turn } from "../../turn.ts";
import { controlFrames, type Doubt, type Frame, type Reading, type Request } from "../frame.ts";
import { withoutPadding } from "../repairs.ts";
import { withAntecedent } from "./antecedent.ts";
import type { Parse } from "./parse.ts";
import { parsesOf } from "./parses.ts";

/** The ways to read a sentence as commands, the most literal first, and why the literal ones are none. */
export function* commandReadings(text: string, turn: Turn): Generator<Reading | Doubt> {
  let barred = false;
  for (const heard of readingsOf(text, turn)) {
    barred ||= "barred" in heard && heard.barred;
    yield heard;
  }
  // A condition is known by its shape, which small talk around it can hide.
  const bare = withoutPadding(text, turn);
  const isShaped = (): boolean => turn.language.grammar.phrases.condition.some((shape) => shape.test(bare));
  if (!bare || bare === text || (barred && !isShaped())) return;
  for (const heard of readingsOf(bare, turn, false)) if ("frames" in heard) yield { ...heard, reworded: true };
}

function* readingsOf(text: string, turn: Turn, isWhole = true): Generator<Reading | Doubt> {
  const groups = turn.language.grammar.phrases.condition.map((pattern) => pattern.exec(text)?.groups).find(Boolean);
  const test = `${groups?.subject ?? ""}${groups?.condition ?? ""}`;
  const command = groups?.command ? withAntecedent(test, groups.command, turn) : text;
  if (command === undefined) return yield { reply: say(turn, "no_target"), barred: true, likeCommand: true };
  const condition: Frame | undefined = groups && {
    skill: "status",
    intent: "holds",
    act: "ask",
    targets: [],
    slots: { test },
  };
  for (const { parse, tokens, repair } of parsesOf(command, turn)) {
    const request = requestIn(parse, command, turn, isWhole && repair !== "remark");
    const how = { words: tokens.map(({ text }) => text), repair };
    if (request)
      yield { frames: controlFrames(request), trust: "exact", condition, reworded: repair !== undefined, how };
    else if (!repair)
      yield { ...(groups ? { ...doubtOf(parse, text, turn), barred: true } : doubtOf(parse, text, turn)), how };
  }
}

function doubtOf(parse: Parse, text: string, turn: Turn): Doubt {
  if (!("doubt" in parse)) return { reply: say(turn, "not_understood"), barred: false, likeCommand: false };
  return parse.doubt.negated ? withSchedulesSaid(parse.doubt, text, turn) : parse.doubt;
}

/** A name with no verb asks for something only where it is the whole of what was said. */
function requestIn(parse: Parse, text: string, turn: Turn, isWhole: boolean): Request | undefined {
  const answer = answerWhich(text, parse, turn);
  if (answer || "doubt" in parse) return answer;
  return "request" in parse
    ? parse.request
    : (continuation(parse.fragment, turn) ?? (isWhole ? askedFor(parse.fragment, turn) : undefined));
}
