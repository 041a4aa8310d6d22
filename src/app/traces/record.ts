import type { Entry } from "../../adapters/traces/journal.ts";
import type { Exchange } from "../exchange.ts";
import type { CoreRun, StageNote } from "../run-core.ts";
import { type HomeVersion, type HomeVersions, hashOf } from "./home-versions.ts";
import { MASK, redactedJson, secretsIn } from "./redact.ts";
import { roundMs, summarise, TRACE_VERSION, type Trace } from "./trace.ts";

/** Far past what the input guard lets through, so a cut sentence is still refused in replay. */
const MAX_TEXT = 4000;

const hashes = new WeakMap<object, string>();

/** Policies and lesson lists are replaced and never changed, so each is hashed once. */
function hashOnce(value: object): string {
  const hash = hashes.get(value) ?? hashOf(value);
  hashes.set(value, hash);
  return hash;
}

/** One exchange as it is stored. */
export function entryOf(exchange: Exchange, secrets: readonly string[], homes: HomeVersions): Entry {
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
  const home = run && homes.of(run.catalog.contents, run.home);
  const basis = run && home && basisOf(run, home.hash);
  // A spoken PIN is a few digits, which an id, a hash or a state may hold by chance.
  const line = JSON.stringify({
    version: TRACE_VERSION,
    id,
    ...JSON.parse(redactedJson(body, [...secrets, ...spoken])),
    redacted: redacted || undefined,
    basis: basis && JSON.parse(redactedJson(basis, secrets)),
  });
  const { policy, lessons } = run?.record ?? {};
  const files = home && policy && lessons ? [...home.files, fileOf(policy), fileOf(lessons)] : [];
  return { line, shared: textsOf(files, secrets) };
}

// These closures wait for the disk. Made inside `entryOf`, they could keep its whole turn in memory meanwhile.
function fileOf(value: object): HomeVersion["files"][number] {
  return [hashOnce(value), () => ({ version: TRACE_VERSION, value })];
}

function textsOf(files: HomeVersion["files"], secrets: readonly string[]): Entry["shared"] {
  return new Map(files.map(([hash, make]) => [hash, () => redactedJson(make(), secrets)]));
}

/** The guard and the readers show the sentence in pieces, in which a secret can no longer be found. */
export function storedStage({ stage, ms, detail }: StageNote, redacted: boolean): StageNote {
  const withheld = redacted && ["guard", "rules", "grounding"].includes(stage);
  return { stage, ms: roundMs(ms), detail: withheld ? { [MASK]: true } : detail };
}

function basisOf({ record, states, catalog }: CoreRun, home: string): NonNullable<Trace["basis"]> {
  const { text: _text, policy, lessons, ...rest } = record;
  return {
    record: rest,
    states: Object.fromEntries(states),
    catalogVersion: catalog.version,
    hashes: { home, policy: hashOnce(policy), lessons: hashOnce(lessons) },
  };
}
