import type { Question } from "../read/questions/question.ts";
import { ask } from "../read/questions/reader.ts";
import { sentencesOf } from "../read/questions/sentences.ts";
import type { Reply } from "../reply.ts";
import type { Turn } from "../turn.ts";
import { holdsOfAll, type Told } from "./finding.ts";

export interface Tested {
  /** Undefined where it cannot be told, and `reply` says why. */
  readonly holds: boolean | undefined;
  readonly entityIds: readonly string[];
  readonly reply: Reply;
}

/**
 * Tests normalised text such as "the garage is open" against the present states. A reply where the home has no such
 * thing, and undefined where the text is no test. With `ofChange`, "Ana gets home" tests the state that it leads to.
 */
export function testState(text: string, turn: Turn, ofChange = false): Tested | Reply | undefined {
  let untold: Tested | Reply | undefined;
  for (const { questions, either } of sentencesOf(text, turn)) {
    // A guess at a name is no ground for a command.
    if (!questions.every((question) => isPlainTest(question, ofChange))) continue;
    const answers = questions.flatMap((question) => answerTo(question, either, turn) ?? []);
    const telling = answers.find(({ holds }) => holds === undefined) ?? answers[0];
    if (!telling || answers.length < questions.length) continue;
    const results = answers.map(({ holds }) => holds);
    const holds = holdsOfAll(results, either ? "any" : "all");
    const tested = { holds, entityIds: answers.flatMap(({ entityIds }) => entityIds), reply: telling.reply };
    if (!results.includes(undefined)) return tested;
    untold ??= holds === undefined && telling.outcome === "refused" ? telling.reply : tested;
  }
  return untold;
}

function answerTo(question: Question, either: boolean, turn: Turn): Told | undefined {
  // "If the door or the window is open".
  const quantifier = question.quantifier ?? (question.subjects.length > 1 ? (either ? "any" : "all") : undefined);
  // These look nothing up, so they end at once.
  const step = ask(["weather.now", "status.appliance", "status.read"], { ...question, quantifier }, turn).next();
  return step.done ? step.value : undefined;
}

/** A word that nobody knows may be the "opens" of a trigger, so it makes the text no test of present state. */
function isPlainTest(question: Question, ofChange: boolean): boolean {
  const { form, tense, period, order, becomes, strange, tests, comparison, sky } = question;
  const predicates = tests.length + Number(comparison !== undefined) + Number(sky !== undefined);
  return (form ?? tense ?? period ?? order ?? strange) === undefined && predicates <= 1 && (ofChange || !becomes);
}
