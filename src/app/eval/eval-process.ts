import { fork } from "node:child_process";
import { setPriority } from "node:os";
import type { ModelSettings } from "../../adapters/model/settings.ts";
import { packagePath } from "../../adapters/package-path.ts";
import type { EvalProgress, EvalReport } from "./report.ts";

export type EvalMessage = { progress: EvalProgress } | { report: EvalReport } | { error: string };

const LOW_PRIORITY = 19;

/** The built-in suites, in a child process, so that a running Bridle keeps neither their memory nor a speaker waiting. */
export function runEvalApart(options: {
  readonly model?: ModelSettings;
  readonly onProgress?: (progress: EvalProgress) => void;
  readonly signal?: AbortSignal;
}): Promise<EvalReport> {
  const { model, onProgress, signal } = options;
  const child = fork(packagePath("dist", "eval.child.js"), { signal, stdio: ["ignore", "ignore", "inherit", "ipc"] });
  return new Promise<EvalReport>((resolve, reject) => {
    child.on("error", reject);
    child.once("exit", (code, killedBy) => reject(new Error(`The eval ended early (${killedBy ?? code})`)));
    child.on("message", (message: EvalMessage) => {
      if ("progress" in message) onProgress?.(message.progress);
      else if ("report" in message) resolve(message.report);
      else reject(new Error(message.error));
    });
    if (child.pid) setPriority(child.pid, LOW_PRIORITY);
    child.send({ model });
  }).finally(() => child.kill());
}
