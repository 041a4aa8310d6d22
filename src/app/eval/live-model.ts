import { createModel, type Model } from "../../adapters/model/model.ts";
import type { ModelSettings } from "../../adapters/model/settings.ts";

/** Runs `work` with a model that is ready. Scores or replays must never pass for a model's when it did not answer. */
export async function withLiveModel<Result>(
  settings: ModelSettings | undefined,
  work: (model: Model | undefined) => Promise<Result>,
): Promise<Result> {
  if (!(settings?.model ?? settings?.embeddingModel)) return work(undefined);
  const model = createModel(settings, { info: console.error, warn: console.error });
  try {
    await model.settled();
    const status = model.status();
    for (const { state, detail, model: name } of [status, status.embedding ?? status])
      if (state !== "ready") throw new Error(`The model ${name} is not ready: ${detail ?? state}`);
    return await work(model);
  } finally {
    await model.close();
  }
}
