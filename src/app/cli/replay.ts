import { existsSync } from "node:fs";
import { defaultPolicy } from "../../adapters/policy/default-policy.ts";
import { POLICY_FILE } from "../../adapters/policy/policy-source.ts";
import { loadPolicy } from "../../adapters/policy/read-policy.ts";
import type { Policy } from "../../core/policy/policy.ts";
import { withLiveModel } from "../eval/live-model.ts";
import { configPath, dataPath, flaggedModelSettings, openTraceStore } from "../parts.ts";
import { type Replay, type ReplayOptions, replay, replayAll } from "../replay/replay.ts";
import { replayText, totalsText } from "../replay/replay-text.ts";
import { readOptions } from "./read-options.ts";
import { print, printJson } from "./terminal.ts";
import { findTrace } from "./trace.ts";

export type ReplayFlags = { all?: boolean; policy?: string | true; model?: string; json?: boolean };

/** A bare `--policy` means today's: the owner's file if there is one, else the defaults. */
async function readPolicy(given: string | true, ownersFile: string): Promise<Policy> {
  if (given !== true) return loadPolicy(given);
  return existsSync(ownersFile) ? loadPolicy(ownersFile) : defaultPolicy;
}

/** Like `diff`, it exits with 1 where a decision differs. */
export async function runReplay(id: string | undefined, flags: ReplayFlags): Promise<void> {
  if (Boolean(id) === Boolean(flags.all)) throw new Error("Give the id of a trace, or --all");
  const options = await readOptions(flags);
  const store = openTraceStore(options, {});
  const trace = id ? await findTrace(store, id) : undefined;
  if (!trace && (await store.list({ limit: 1 })).length === 0) {
    throw new Error(`There are no traces in ${dataPath(options, "traces")}.`);
  }
  const policy = flags.policy ? await readPolicy(flags.policy, configPath(options, POLICY_FILE)) : undefined;
  const show = async (result: Replay): Promise<void> => {
    if (result.status === "different") process.exitCode = 1;
    if (flags.json) await printJson(result);
    else if (trace || result.status !== "identical") await print(replayText(result));
  };
  await withLiveModel(flaggedModelSettings(options, { model: flags.model }), async (model) => {
    const limits = model?.limits();
    const changed: ReplayOptions = { policy, model: model && limits && { limits, lookups: model.lookups } };
    if (trace) return show(await replay(store, trace, changed));
    const totals = await replayAll(store, { ...changed, each: show });
    return flags.json ? printJson({ counts: totals.counts }) : print([totalsText(totals)]);
  });
}
