import { createHash, randomBytes } from "node:crypto";
import type { Exchange } from "../exchange.ts";
import { summarise } from "../traces/trace.ts";

const KIND = { internal: 1, server: 2 };
const STATUS_ERROR = 2;

type Attributes = Readonly<Record<string, string | undefined>>;

export function attributesOf(values: Attributes): object[] {
  return Object.entries(values).flatMap(([key, stringValue]) => (stringValue ? { key, value: { stringValue } } : []));
}

/** A turn and its stages in OTLP's JSON encoding. What was said, and by whom, stays on the box. */
export function spansOf(exchange: Exchange, endedAt: number): object[] {
  const { id, outcome, code, source, language, rule, decidedBy } = summarise(exchange);
  const traceId = createHash("sha256").update(id).digest("hex").slice(0, 32);
  const span = (name: string, start: number, ms: number, attributes: Attributes) => ({
    traceId,
    spanId: randomBytes(8).toString("hex"),
    name,
    startTimeUnixNano: nanoseconds(start),
    endTimeUnixNano: nanoseconds(start + ms),
    attributes: attributesOf(attributes),
  });
  let at = endedAt - exchange.ms;
  const turn = span("turn", at, exchange.ms, {
    "bridle.trace_id": id,
    "bridle.outcome": outcome,
    "bridle.code": code,
    "bridle.source": source,
    "bridle.language": language,
    "bridle.rule": rule,
    "bridle.decided_by": decidedBy,
  });
  const stages = (exchange.run?.stages ?? []).map(({ stage, ms }) => {
    const model = stage === "model" ? exchange.run?.record.model?.name : undefined;
    const child = span(stage, at, ms, { "gen_ai.request.model": model });
    at += ms;
    return { ...child, parentSpanId: turn.spanId, kind: KIND.internal };
  });
  const status = outcome === "failed" ? { code: STATUS_ERROR, message: code } : undefined;
  return [{ ...turn, kind: KIND.server, status }, ...stages];
}

function nanoseconds(ms: number): string {
  return `${Math.round(ms * 1000)}000`;
}
