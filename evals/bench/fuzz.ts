// The fuzz run of docs/benchmarks.md. Usage: node evals/bench/launch.js fuzz [--inputs N] [--seed N]
import { parseArgs } from "node:util";
import { fuzz } from "./fuzz-run.ts";

const SLOW_MS = 50;
const FAULTS_SHOWN = 20;

const { values } = parseArgs({
  options: { inputs: { type: "string", default: "20000" }, seed: { type: "string", default: "1" } },
});
const [inputs, seed] = [Number(values.inputs), Number(values.seed)];
if (![inputs, seed].every((value) => Number.isInteger(value) && value > 0)) {
  throw new Error("--inputs and --seed take whole numbers from 1");
}

const { faults, ...figures } = await fuzz(inputs, seed);
console.log(JSON.stringify({ inputs, seed, ...figures, faults: faults.length }, undefined, 2));
for (const fault of faults.slice(0, FAULTS_SHOWN)) console.log(JSON.stringify(fault));
process.exitCode = faults.length > 0 || figures.slowest.ms > SLOW_MS ? 1 : 0;
