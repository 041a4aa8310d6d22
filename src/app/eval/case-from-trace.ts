import { isIntentId } from "../../core/action.ts";
import { UNAVAILABLE } from "../../core/home.ts";
import type { ModelAnswer } from "../../core/read/model/lookups.ts";
import type { Decision } from "../../core/turn.ts";
import type { Context, Trace } from "../traces/trace.ts";
import type { TraceStore } from "../traces/trace-store.ts";
import { type Fields, fieldsOf, fieldsSetBy } from "./fields.ts";
import { homeFileOf } from "./home-file-of.ts";
import { runCase } from "./run-case.ts";
import { type Expectation, parseSuite, SUITE_VERSION } from "./suite.ts";

/**
 * A suite of one case, with all that the sentence was decided on. It expects `expect`, or else what Bridle decided.
 * Where there can be none, the reason.
 */
export async function suiteFromTrace(store: TraceStore, trace: Trace, expect?: Expectation): Promise<object | string> {
  const { basis, decision } = trace;
  const home = basis && (await store.context("home", basis.hashes.home));
  const policy = basis && (await store.context("policy", basis.hashes.policy));
  const lessons = basis && (await store.context("lessons", basis.hashes.lessons));
  if (!basis || !decision || !home || !policy || !lessons) return "What this request was decided on is not stored.";

  const states = { ...home.states, ...basis.states };
  const { languageTag, now, speaker, dialogue, conditions, schedules, due, model, fallbackAgent } = basis.record;
  const { areaId, ...who } = speaker;
  const answered = trace.lookups.filter(({ need, found }) => need.name === "model" && found.ok);
  const answers = answered.flatMap(({ found }) => (found.ok ? (found.value as ModelAnswer) : []));
  const turn = {
    text: trace.text,
    answers: answers.length > 0 ? answers.map(({ text, finish }) => ({ text, finish })) : undefined,
    lookups: trace.lookups.filter((lookup) => !answered.includes(lookup)),
    expect: expect ?? expectationOf(decision, states),
  };
  const given = {
    speaker: who,
    dialogue,
    lessons,
    schedules,
    policy: policy.owner,
    conditions,
    due,
    model,
    fallbackAgent,
  };
  const test = { id: `trace-${trace.id}`, home: "home", language: languageTag, area_id: areaId };
  const suite = {
    version: SUITE_VERSION,
    about: "Saved from a trace. If Bridle was wrong, change `expect` to what should have happened.",
    model: model?.name,
    homes: { home: homeFileOf(home.catalog, states) },
    cases: [{ ...test, now: new Date(now).toISOString(), turns: [turn], given }],
  };
  if (!trace.redacted || expect || (await passes(suite))) return suite;
  return "A secret was struck from this sentence, and what is left is not decided as it was.";
}

async function passes(saved: object): Promise<boolean> {
  const suite = parseSuite(JSON.parse(JSON.stringify(saved)), "The saved case");
  const results = await Promise.all(suite.cases.map((test) => runCase(test, suite, {})));
  return results.every(({ failure }) => !failure);
}

/** From the decision and not from the calls, so that a dry run makes the same case as a real one. */
function expectationOf(
  { outcome, reply, plan, schedule = [] }: Decision,
  states: Context["home"]["states"],
): Expectation {
  if (plan?.dryRun) return { outcome: ["dry_run"] };
  const changes: Record<string, Fields> = {};
  const free = new Set<string>();
  for (const { command, domain, call } of plan?.steps ?? []) {
    const id = command.entityId;
    if (isIntentId(id)) free.add(`${domain}.${call.service}`);
    else {
      const before = { ...fieldsOf(states[id] ?? UNAVAILABLE), ...changes[id] };
      changes[id] = { ...changes[id], ...fieldsSetBy({ domain, ...call, entity_ids: [id] }, before) };
    }
  }
  // A schedule that was only altered, or that came with a command.
  for (const { entityId } of outcome === "scheduled" ? [] : schedule.flatMap(({ commands = [] }) => commands))
    if (!changes[entityId]) free.add(entityId);
  const may = free.size > 0 ? [...free] : undefined;
  return plan ? { changes, may, outcome: [outcome] } : { may, outcome: [outcome], code: [reply.code] };
}
