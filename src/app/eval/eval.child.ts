import type { ModelSettings } from "../../adapters/model/settings.ts";
import type { EvalMessage } from "./eval-process.ts";
import { withLiveModel } from "./live-model.ts";
import { runEval } from "./run-eval.ts";
import { builtInSuites, readSuite } from "./suite.ts";

const send = (message: EvalMessage): unknown => process.send?.(message);

process.once("disconnect", () => process.exit());
process.on("message", async ({ model: settings }: { model?: ModelSettings }) => {
  try {
    const suites = await Promise.all(builtInSuites().map(readSuite));
    const report = await withLiveModel(settings, (model) =>
      runEval(suites, { model, onProgress: (progress) => send({ progress }) }),
    );
    send({ report });
  } catch (error) {
    send({ error: (error as Error).message });
  }
});
