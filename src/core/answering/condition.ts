import type { Question } from "../read/questions/question.ts";
import { sentencesOf } from "../read/questions/sentences.ts";
import { followedBy, type Reply } from "../reply.ts";
import { type Finding, holdsOfAll, phrasingOf } from "../states/finding.ts";
import type { Turn } from "../turn.ts";
import { presentState } from "./present.ts";

/** Whether a test of present state holds; a reply if it cannot be told; undefined if it is no such test. */
export function testCondition(text: string, turn: Turn): boolean | Reply | undefined {
  const tested = findingsOf(text, turn);
  if (!tested) return undefined;
  const { findings, either } = tested;
  const results = findings.map(({ holds }) => holds);
  const holds = holdsOfAll(results, either ? "any" : "all");
  const entityIds = findings.flatMap(({ entities = [] }) => entities.map(({ id }) => id));
  turn.note("evidence", { source: "states", entityIds, text, holds });
  const untold = findings.find((finding) => finding.holds === undefined);
  if (holds !== undefined || !untold) return holds;
  const reason = { code: "condition_unknown", speech: phrasingOf(turn).cannotTell };
  return { ...followedBy(untold.reply, reason), code: untold.source ? reason.code : untold.reply.code };
}

function findingsOf(text: string, turn: Turn): { findings: Finding[]; either: boolean } | undefined {
  let untold: ReturnType<typeof findingsOf>;
  for (const { questions, either } of sentencesOf(text, turn)) {
    if (!questions.every(isPlainTest)) continue;
    const findings = questions.flatMap((question) => {
      // "If the door or the window is open".
      const quantifier = question.quantifier ?? (question.subjects.length > 1 ? (either ? "any" : "all") : undefined);
      return presentState({ ...question, quantifier }, turn) ?? [];
    });
    if (findings.length < questions.length) continue;
    if (findings.every(({ holds }) => holds !== undefined)) return { findings, either };
    untold ??= { findings, either };
  }
  return untold;
}

/** A word that nobody knows may be the "opens" of a trigger, so it makes the text no test of present state. */
function isPlainTest({ form, tense, period, order, becomes, strange, tests, comparison, sky }: Question): boolean {
  const predicates = tests.length + Number(comparison !== undefined) + Number(sky !== undefined);
  return (form ?? tense ?? period ?? order ?? becomes ?? strange) === undefined && predicates <= 1;
}
