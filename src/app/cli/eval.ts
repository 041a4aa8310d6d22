import { withLiveModel } from "../eval/live-model.ts";
import { recordAnswers } from "../eval/recording.ts";
import type { EvalProgress } from "../eval/report.ts";
import { reportText } from "../eval/report-text.ts";
import type { CaseResult } from "../eval/run-case.ts";
import { runEval } from "../eval/run-eval.ts";
import { builtInSuites, readSuite } from "../eval/suite.ts";
import { flaggedModelSettings } from "../parts.ts";
import { readOptions } from "./read-options.ts";
import { print, printJson } from "./terminal.ts";

export type EvalFlags = { model?: string; gate?: boolean; json?: boolean; record?: boolean };

/** One line that is rewritten on a terminal, and a line for each tenth in a log. */
function showProgress({ done, total, failed }: EvalProgress): void {
  const line = `${done}/${total} cases, ${failed} not passed`;
  if (process.stderr.isTTY) process.stderr.write(`\r${line}${done === total ? "\n" : ""}`);
  else if (done === total || done % Math.ceil(total / 10) === 0) console.error(line);
}

export async function runEvalCommand(files: string[], flags: EvalFlags): Promise<void> {
  if (flags.record && !(flags.model && files.length > 0)) {
    throw new Error("--record needs --model and the files to write its answers into");
  }
  const paths = files.length > 0 ? files : builtInSuites();
  const suites = await Promise.all(paths.map(readSuite));
  const settings = flaggedModelSettings(await readOptions(flags), flags);
  const results: CaseResult[] = [];
  const onProgress = (progress: EvalProgress, result: CaseResult): void => {
    results.push(result);
    showProgress(progress);
  };
  const report = await withLiveModel(settings, (model) => runEval(suites, { model, onProgress }));
  if (flags.record && flags.model) {
    for (const [index, path] of paths.entries()) {
      await recordAnswers(path, flags.model, results.splice(0, suites[index]?.cases.length));
    }
  }
  await (flags.json ? printJson(report) : print(reportText(report)));
  if (flags.gate && !report.gate.passed) process.exitCode = 1;
}
