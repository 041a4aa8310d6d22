// Maps the options onto the parts that several commands build.
import { homedir } from "node:os";
import { join } from "node:path";
import type { Logger } from "pino";
import type { EvidenceSettings } from "../adapters/evidence/settings.ts";
import type { Model } from "../adapters/model/model.ts";
import type { ModelSettings } from "../adapters/model/settings.ts";
import type { Options } from "./options.ts";
import { Metrics } from "./telemetry/metrics.ts";
import { openTraces, type TraceStore } from "./traces/trace-store.ts";

export const DEVICE_FILE = "devices.yaml";
const NO_MODEL = "none";

export function dataPath({ data_dir }: Options, name = ""): string {
  return join(data_dir ?? join(homedir(), ".local/share/bridle"), name);
}

export function configPath({ config_dir }: Options, name = ""): string {
  return join(config_dir ?? join(homedir(), ".config/bridle"), name);
}

export function modelSettings(options: Options, addonHostname?: string): ModelSettings {
  const named = (name: string): string | undefined => (options.use_model && name !== NO_MODEL ? name : undefined);
  return {
    model: named(options.model),
    embeddingModel: named(options.embedding_model),
    embeddingUrl: options.embedding_url,
    vectorFolder: dataPath(options, "vectors"),
    api: options.model_api,
    url: options.model_url,
    apiKey: options.model_api_key,
    profile: options.profile,
    timeoutMs: options.model_timeout && options.model_timeout * 1000,
    addonHostname,
  };
}

/** For the commands that use a model only where a flag names it, and write to disk only where a folder is given. */
export function flaggedModelSettings(
  options: Options,
  flags: { model?: unknown; embeddingModel?: unknown },
): ModelSettings {
  const { model, embeddingModel, vectorFolder, ...rest } = modelSettings({ ...options, use_model: true });
  return {
    ...rest,
    model: flags.model ? model : undefined,
    embeddingModel: flags.embeddingModel ? embeddingModel : undefined,
    vectorFolder: options.data_dir && vectorFolder,
    patient: true,
  };
}

export function openMetrics(traces: TraceStore, model: Model): Metrics {
  return new Metrics({
    traces,
    pressure() {
      const { pressure, availableMb } = model.status();
      return { level: pressure, availableMb };
    },
  });
}

export function evidenceSettings(options: Options): EvidenceSettings {
  return {
    documentsDir: options.documents_dir,
    gitDir: options.git_dir,
    wikipedia: options.wikipedia,
    wikipediaContact: options.wikipedia_contact,
    searxngUrl: options.searxng_url,
    readWebPages: options.read_web_pages,
    rerankUrl: options.rerank_url,
  };
}

export function openTraceStore(
  options: Options,
  more: { secrets?: Set<string>; log?: Logger; bufferBytes?: number },
): TraceStore {
  const retention = { retentionDays: options.trace_days, maxMegabytes: options.trace_megabytes };
  return openTraces(dataPath(options, "traces"), { ...retention, ...more });
}
