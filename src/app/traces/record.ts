import { createHash } from "node:crypto";
import type { Entry } from "../../adapters/traces/journal.ts";
import type { Exchange } from "../exchange.ts";
import type { CoreRun, StageNote } from "../run-core.ts";
import { MASK, redactedJson, secretsIn } from "./redact.ts";
import { type Context, roundMs, summarise, TRACE_VERSION, type Trace } from "./trace.ts";

/** Far past what the input guard lets through, so a cut sentence is still refused in replay. */
const MAX_TEXT = 4000;

const hashes = new WeakMap<object, string>();

/** Catalogs, policies and lesson lists are replaced and never changed, so each is hashed once. */
function hashOf(value: object): string {
  const hash = hashes.get(value) ?? createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 20);
  hashes.set(value, hash);
  return hash;
}

/** One exchange as it is stored. */
export function entryOf(exchange: Exchange, secrets: readonly string[]): Entry {
  const { run, steps, response } = exchange;
  const summary = summarise(exchange);
  const text = summary.text.slice(0, MAX_TEXT);
  const spoken = secretsIn(text).flatMap((secret) => [secret, secret.toLowerCase()]);
  const redacted = spoken.length > 0 || secrets.some((secret) => secret && text.includes(secret));
  const { id, ...said } = { ...summary, text };
  const body = {
    ...said,
    stages: (run?.stages ?? []).map((note) => storedStage(note, redacted)),
    lookups: run?.lookups ?? [],
    decision: run?.decision,
    steps,
    calls: response.calls,
  };
  const basis = run && basisOf(run);
  // A spoken PIN is a few digits, which an id, a hash or a state may hold by chance.
  const line = JSON.stringify({
    version: TRACE_VERSION,
    id,
    ...JSON.parse(redactedJson(body, [...secrets, ...spoken])),
    redacted: redacted || undefined,
    basis: basis && JSON.parse(redactedJson(basis, secrets)),
  });
  if (!run || !basis) return { line, shared: new Map() };
  const stored = (value: () => unknown) => () => redactedJson({ version: TRACE_VERSION, value: value() }, secrets);
  return {
    line,
    shared: new Map([
      [basis.hashes.home, stored(() => homeOf(run))],
      [basis.hashes.policy, stored(() => run.record.policy)],
      [basis.hashes.lessons, stored(() => run.record.lessons)],
    ]),
  };
}

/** The guard and the parser show the sentence in pieces, in which a secret can no longer be found. */
export function storedStage({ stage, ms, detail }: StageNote, redacted: boolean): StageNote {
  const withheld = redacted && (stage === "guard" || stage === "rules");
  return { stage, ms: roundMs(ms), detail: withheld ? { [MASK]: true } : detail };
}

function basisOf({ record, states, catalog }: CoreRun): NonNullable<Trace["basis"]> {
  const { text: _text, policy, lessons, ...rest } = record;
  return {
    record: rest,
    states: Object.fromEntries(states),
    catalogVersion: catalog.version,
    hashes: { home: hashOf(catalog.contents), policy: hashOf(policy), lessons: hashOf(lessons) },
  };
}

function homeOf({ catalog: { contents }, turn }: CoreRun): Context["home"] {
  return {
    catalog: contents,
    states: Object.fromEntries(contents.entities.map(({ id }) => [id, turn.home.stateOf(id)])),
  };
}
