// Maps the options onto the parts that several commands build. Each part's code loads only when it is asked for.
import { homedir } from "node:os";
import { join } from "node:path";
import type { Logger } from "pino";
import type { Model } from "../adapters/model/model.ts";
import type { ModelSettings } from "../adapters/model/settings.ts";
import type { LookupHandlers } from "../adapters/ports.ts";
import type { Options } from "./options.ts";
import { openTraces, type TraceStore } from "./traces/trace-store.ts";

export function dataPath({ data_dir }: Options, name = ""): string {
  return join(data_dir ?? join(homedir(), ".local/share/bridle"), name);
}

export function configPath({ config_dir }: Options, name = ""): string {
  return join(config_dir ?? join(homedir(), ".config/bridle"), name);
}

export function modelSettings(options: Options, addonHostname?: string): ModelSettings {
  return {
    model: options.use_model ? options.model : undefined,
    api: options.model_api,
    url: options.model_url,
    apiKey: options.model_api_key,
    profile: options.profile,
    addonHostname,
  };
}

export async function openModel(options: Options, log: Logger, addonHostname?: string): Promise<Model> {
  const { createModel } = await import("../adapters/model/model.ts");
  return createModel(modelSettings(options, addonHostname), log);
}

export async function openEvidence(_options: Options): Promise<LookupHandlers> {
  return {};
}

export function openTraceStore(
  options: Options,
  more: { secrets?: string[]; log?: Logger; bufferBytes?: number },
): TraceStore {
  const retention = { retentionDays: options.trace_days, maxMegabytes: options.trace_megabytes };
  return openTraces(dataPath(options, "traces"), { ...retention, ...more });
}
