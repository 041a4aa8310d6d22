import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { catalogOf } from "../../../src/adapters/home-file.ts";
import { type Case, readSuite, type Suite } from "../../../src/app/eval/suite.ts";
import { speechPrompt } from "../../../src/app/speech-prompt.ts";
import { printTable } from "../figures.ts";
import { PipedAgent, type Result, summaryOf } from "../pipe-score.ts";
import { withGeneratedSlip } from "./generated.ts";
import { casesOf, heardCases, type Part, VOICES } from "./sample.ts";
import { SPEECH } from "./transcripts.ts";

export interface SpeechOptions {
  suites: string[];
  /** Sizes of Whisper. One that ends with "+names" is given the prompt that Set-up offers. */
  whisper: string[];
  part: Part;
  /** How many cases of each suite are spoken. */
  spoken: number;
}

/** Scores Bridle and the built-in agent on the same cases, typed and as each Whisper model heard them. */
export async function measureSpeech({ suites, whisper, part, spoken }: SpeechOptions): Promise<void> {
  const models = whisper.map((name) => `whisper-${name.split("+")[0]}`);
  execFileSync("bash", ["test/provision/speech.sh", ...models, ...VOICES[part]], { stdio: ["ignore", 2, 2] });
  const all = await sampleOf(suites, part, spoken);
  const promptFor = (test: Case): string => speechPrompt(catalogOf(all.homes[test.home]));
  const inputs: [string, Case[]][] = [["typed", all.cases]];
  for (const name of whisper) {
    const [model, hasPrompt] = name.split("+");
    const cases = await heardCases(all.cases, VOICES[part], model, hasPrompt ? promptFor : undefined);
    writeFileSync(join(SPEECH, `heard-${part}-${name}.json`), JSON.stringify({ homes: all.homes, cases }));
    inputs.push([`Whisper ${name}`, cases]);
  }

  const [bridle, builtIn] = [PipedAgent.bridle(), PipedAgent.builtIn()];
  const rows = [];
  let typed: Result[] | undefined;
  for (const [input, cases] of inputs) {
    const results = await bridle.runAll(cases, all);
    typed ??= results;
    const understood = results.filter((_, at) => typed[at].grade === "pass");
    rows.push({
      input,
      Bridle: summaryOf(results),
      "of those that pass typed": summaryOf(understood),
      "built-in agent": summaryOf(await builtIn.runAll(cases, all)),
    });
  }
  bridle.stop();
  builtIn.stop();
  printTable(`${all.cases.length} ${part} cases, spoken by synthetic voices (Piper) with echo and noise`, rows);
}

async function sampleOf(paths: string[], part: Part, count: number): Promise<Suite> {
  const all: Suite = { name: "spoken", homes: {}, cases: [] };
  for (const path of paths) {
    const suite = await readSuite(path);
    for (const test of casesOf(suite, part).slice(0, count)) {
      const home = `${suite.name}/${test.home}`;
      all.homes[home] = suite.homes[test.home];
      all.cases.push({ ...test, home });
    }
  }
  return all;
}

/** No Piper voice of these languages is used, so their errors are made up: one for each sentence. */
export async function measureGeneratedSlips(paths: string[]): Promise<void> {
  const [bridle, builtIn] = [PipedAgent.bridle(), PipedAgent.builtIn()];
  const rows = [];
  for (const path of paths) {
    const suite = await readSuite(path);
    const moving = suite.cases.filter(({ turns }) => turns.length === 1 && turns[0].expect[0].changes);
    const cases = moving.flatMap((test) => withGeneratedSlip(test) ?? []);
    const [ours, theirs] = [await bridle.runAll(cases, suite), await builtIn.runAll(cases, suite)];
    rows.push({ suite: suite.name, Bridle: summaryOf(ours), "built-in agent": summaryOf(theirs) });
  }
  bridle.stop();
  builtIn.stop();
  printTable("Commands with one generated homophone or sound change (no recogniser was used)", rows);
}
