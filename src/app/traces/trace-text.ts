import type { ModelAnswer } from "../../core/read/model/lookups.ts";
import { table } from "../table.ts";
import type { Trace, TraceSummary } from "./trace.ts";

const SHORT_ID = 8;
const LISTED_TEXT = 80;

export function shortId({ id }: TraceSummary): string {
  return id.slice(0, SHORT_ID);
}

function timeOf({ at }: TraceSummary): string {
  return new Date(at).toISOString().replace(/\.\d+/, "");
}

export function listText(traces: readonly TraceSummary[]): string[] {
  const rows = traces.map((trace) => {
    const { outcome, code, source, ms, text } = trace;
    return [shortId(trace), timeOf(trace), outcome, code, source, ms.toFixed(1), text.slice(0, LISTED_TEXT)];
  });
  return table([["id", "time", "outcome", "code", "source", "ms", "sentence"], ...rows]);
}

export function traceText(trace: Trace): string[] {
  const { id, text, language, room, speech, outcome, code, source, rule, failure, decidedBy, stages } = trace;
  const deciding = stages.findLast(({ stage }) => stage === decidedBy);
  const facts = Object.entries({
    trace: id,
    time: timeOf(trace),
    said: `${text} (${room ? `${language}, ${room}` : language})`,
    reply: speech,
    outcome: `${outcome} (${code}), by ${source}, in ${trace.ms} ms`,
    rule,
    failure: failure && `${failure.layer}: ${failure.reason}`,
  }).flatMap(([name, value]) => (value ? [[name, value]] : []));
  const timeline = stages.map((note) => [
    `${note === deciding ? ">" : " "} ${note.stage}`,
    `${note.ms} ms`,
    JSON.stringify(note.detail),
  ]);
  const aftermath = [
    ...lookupRows(trace),
    ...trace.steps.map(({ payload, result }) => ["call", `${JSON.stringify(payload)} ${result?.status ?? "not sent"}`]),
    ...(trace.checks ?? []).map(({ entityId, state, reached }) => [
      "state",
      `${entityId} is ${state}, ${reached ? "as" : "not as"} expected`,
    ]),
  ];
  return [facts, timeline, aftermath].flatMap((rows) => (rows.length > 0 ? ["", ...table(rows)] : [])).slice(1);
}

/** A model that is asked again gets the same opening, which is shown once. */
function lookupRows({ lookups }: Trace): string[][] {
  let lastSystem: string | undefined;
  return lookups.flatMap(({ need, found }) => {
    if (need.name !== "model")
      return [["lookup", `${need.name} ${JSON.stringify(need.query)} ${JSON.stringify(found)}`]];
    const { system, examples = [], prompt } = need.query;
    const opening = [["system", JSON.stringify(system)], ...examples.map((one) => ["example", JSON.stringify(one)])];
    const repeated = system === lastSystem;
    lastSystem = system;
    return [
      ...(repeated ? [] : opening),
      ["prompt", JSON.stringify(prompt)],
      ["output", found.ok ? JSON.stringify((found.value as ModelAnswer).text) : `none: ${found.error}`],
    ];
  });
}
