import { writeFile } from "node:fs/promises";
import { readData } from "../read-data.ts";
import type { CaseResult } from "./run-case.ts";
import { formatSuite, type RecordedAnswer } from "./suite.ts";

interface SuiteFile {
  cases: { turns: { answers?: RecordedAnswer[]; nearest?: object }[] }[];
}

/** Writes what a live model answered into the suite's file. `results` are its cases', in order. */
export async function recordAnswers(path: string, model: string, results: readonly CaseResult[]): Promise<void> {
  const file = (await readData(path)) as SuiteFile;
  for (const [caseIndex, { turns }] of file.cases.entries()) {
    for (const [turnIndex, turn] of turns.entries()) {
      const { answers = [], nearest } = results[caseIndex]?.turns[turnIndex]?.model ?? {};
      turn.nearest = nearest;
      turn.answers = answers.length > 0 ? answers.map(({ text, finish }) => ({ text, finish })) : undefined;
    }
  }
  await writeFile(path, `${formatSuite({ ...file, model })}\n`);
}
