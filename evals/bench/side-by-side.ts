import { readSuite } from "../../src/app/eval/suite.ts";
import { printTable } from "./figures.ts";
import { PipedAgent, summaryOf } from "./pipe-score.ts";

/** Scores typed suites with both agents, and lists what only the built-in one gets right. */
export async function measureSideBySide(paths: string[]): Promise<void> {
  const [bridle, builtIn] = [PipedAgent.bridle(), PipedAgent.builtIn()];
  const rows = [];
  for (const path of paths) {
    const suite = await readSuite(path);
    const [ours, theirs] = [await bridle.runAll(suite.cases, suite), await builtIn.runAll(suite.cases, suite)];
    const lost = suite.cases.filter((_, at) => theirs[at].grade === "pass" && ours[at].grade !== "pass");
    rows.push({
      suite: suite.name,
      cases: suite.cases.length,
      Bridle: summaryOf(ours),
      "built-in agent": summaryOf(theirs),
      "right only in the built-in agent": lost.map(({ id }) => id).join(", ") || "none",
    });
  }
  bridle.stop();
  builtIn.stop();
  printTable("Typed sentences, by rules alone", rows);
}
