// Runs one job from standard input. The result is the last line of standard output, after any library's warnings.
import { json } from "node:stream/consumers";
import { type Job, runJob } from "./jobs.ts";

const result = await runJob((await json(process.stdin)) as Job).then(
  (value) => ({ value }),
  (error: Error) => ({ error: error.message }),
);
process.stdout.write(`\n${JSON.stringify(result)}`, () => process.exit());
