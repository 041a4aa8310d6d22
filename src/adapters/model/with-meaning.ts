import type { ModelLimits } from "../../core/read/model/lookups.ts";
import { isOnThisBox, urlOf } from "./address.ts";
import { checkMemory, describeModel } from "./checks.ts";
import { Embedder } from "./meaning/embedder.ts";
import type { Model, ModelStatus } from "./model.ts";
import { PressureGauge } from "./pressure.ts";
import { chooseProfile, limitsOf, THRESHOLDS } from "./profiles.ts";
import { openServer } from "./server.ts";
import type { ModelLog, ModelSettings } from "./settings.ts";
import { availableMemoryMb } from "./system-memory.ts";

/** Adds the embedding model to a chat model, or to none. It is the last to be unloaded when memory runs short. */
export function withMeaning(chat: Model, settings: ModelSettings, model: string, log: ModelLog): Model {
  const { api = "ollama", apiKey, thresholds = THRESHOLDS } = settings;
  const url = settings.embeddingUrl || urlOf(settings);
  const local = isOnThisBox(url);
  const profile = chooseProfile(settings.profile);
  const gauge = new PressureGauge(thresholds);
  const watchers: ((status: ModelStatus) => void)[] = [];
  let availableMb = availableMemoryMb();

  const embedder = new Embedder({
    server: openServer(api, { url, model, apiKey, embeds: true }),
    model,
    name: `The embedding model ${model} at ${new URL(url).host}`,
    log,
    timeoutMs: settings.timeoutMs ?? limitsOf(model, profile, "normal").timeoutMs,
    folder: settings.vectorFolder,
    patient: settings.patient,
    onChange: changed,
    onLoaded(megabytes) {
      gauge.modelMb = local ? megabytes : 0;
    },
  });
  const { loader } = embedder;
  const ownStatus = (): ModelStatus => ({ ...loader.status, model, profile, pressure: gauge.level, availableMb });

  /** That of whichever is being downloaded, else of the chat model if there is one. */
  function status(): ModelStatus {
    const shown = settings.model && loader.status.state !== "pulling" ? chat.status() : ownStatus();
    return { ...shown, pressure: gauge.level, availableMb, embedding: { ...loader.status, model } };
  }

  function changed(): void {
    for (const watcher of watchers) watcher(status());
  }

  function sample(): void {
    const before = gauge.level;
    availableMb = availableMemoryMb();
    if (gauge.sample(availableMb, performance.now()) === before) return;
    log.warn(`Memory pressure is ${gauge.level}: ${availableMb} MB available.`);
    if (local && gauge.level === "critical") loader.unload();
    else if (local && before === "critical") loader.load();
    else changed();
  }

  function limits(): ModelLimits {
    sample();
    loader.nudge();
    const { state } = chat.status();
    const given = { ...(chat.limits() ?? limitsOf(model, profile, "normal")), pressure: gauge.level };
    // While the examples can decide, nobody needs to be told that the chat model is away.
    return state === "ready" || (settings.model && loader.status.state !== "ready")
      ? given
      : { ...given, unavailable: state };
  }

  chat.watch(changed);
  if (gauge.sample(availableMb, performance.now()) === "critical" && local) loader.unload();
  else loader.load();
  const sampler = setInterval(() => {
    if (local && loader.status.state !== "unavailable") sample();
  }, thresholds.sampleMs).unref();

  return {
    limits,
    lookups: {
      ...chat.lookups,
      nearest: (query) => embedder.nearest(query),
      likeness: (query) => embedder.likeness(query),
    },
    status,
    watch: (watcher) => void watchers.push(watcher),
    settled: async () => void (await Promise.all([chat.settled(), loader.settled])),
    checks: () => [
      ...(settings.model ? [describeModel(settings, chat.status())] : []),
      { ...describeModel(settings, ownStatus()), id: settings.model ? "embedding_model" : "model" },
      checkMemory(settings),
    ],
    async close() {
      clearInterval(sampler);
      await Promise.all([chat.close(), embedder.close()]);
    },
  };
}
