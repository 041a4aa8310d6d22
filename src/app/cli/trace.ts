import * as z from "zod/mini";
import { OUTCOMES } from "../../core/turn.ts";
import { suiteFromTrace } from "../eval/case-from-trace.ts";
import { formatSuite } from "../eval/suite.ts";
import { dataPath, openTraceStore } from "../parts.ts";
import { validate } from "../read-data.ts";
import type { Trace } from "../traces/trace.ts";
import type { TraceStore } from "../traces/trace-store.ts";
import { listText, traceText } from "../traces/trace-text.ts";
import { readOptions } from "./read-options.ts";
import { print, printJson } from "./terminal.ts";

export type TraceFlags = { search?: string; outcome?: string; limit?: string; json?: boolean; case?: boolean };

const querySchema = z.object({
  search: z.optional(z.string()),
  outcome: z.optional(z.enum(OUTCOMES)),
  limit: z.optional(z.pipe(z.coerce.number(), z.int().check(z.gte(1), z.lte(10_000)))),
});

async function storeOf(flags: TraceFlags): Promise<TraceStore> {
  return openTraceStore(await readOptions(flags), {});
}

/** By the start of its id, or `last`. */
export async function findTrace(store: TraceStore, id: string): Promise<Trace> {
  const [trace, another] = await (id === "last" ? store.startingWith("", 1) : store.startingWith(id.toLowerCase(), 2));
  if (another) throw new Error(`Several traces start with "${id}". Give more of the id.`);
  if (!trace) throw new Error(`There is no trace "${id}". \`bridle trace list\` shows those that are kept.`);
  return trace;
}

export async function runTraceList(flags: TraceFlags): Promise<void> {
  const traces = await (await storeOf(flags)).list(validate(querySchema, flags, "Flags"));
  if (flags.json) return printJson(traces);
  return print(
    traces.length > 0 ? listText(traces) : [`No traces found in ${dataPath(await readOptions(flags), "traces")}.`],
  );
}

export async function runTraceShow(id: string, flags: TraceFlags): Promise<void> {
  const trace = await findTrace(await storeOf(flags), id);
  return flags.json ? printJson(trace) : print(traceText(trace));
}

export async function runTraceExport(id: string | undefined, flags: TraceFlags): Promise<void> {
  const store = await storeOf(flags);
  if (flags.case) {
    if (!id) throw new Error("--case needs the id of a trace");
    const suite = await suiteFromTrace(store, await findTrace(store, id));
    if (typeof suite === "string") throw new Error(suite);
    return console.log(formatSuite(suite));
  }
  const traces = id ? [await findTrace(store, id)] : store.scan(validate(querySchema, flags, "Flags"));
  for await (const trace of traces) await printJson(trace);
}

export async function runTraceErase(flags: TraceFlags): Promise<void> {
  await (await storeOf(flags)).erase();
  return print([`Erased the traces in ${dataPath(await readOptions(flags), "traces")}.`]);
}
