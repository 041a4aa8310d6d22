import { type HomeFile, homeFileSchema } from "../../src/adapters/home-file.ts";
import { demoHome } from "../../src/adapters/simulated/demo-home.ts";
import type { Exchange } from "../../src/app/exchange.ts";
import { runCore } from "../../src/app/run-core.ts";
import { createSimulation } from "../../src/app/simulation.ts";
import { judge } from "../../src/core/policy/gate.ts";
import { govern, reasonToStop } from "../../src/core/read/model/governor.ts";
import { normalise } from "../../src/core/text/normalise.ts";
import en from "../cases/en.json";
import ko from "../cases/ko.json";
import zh from "../cases/zh.json";
import { fitting, modelText, mutate } from "./fuzz-inputs.ts";
import { DEMO_SAMPLES } from "./fuzz-samples.ts";
import { type Dice, dice as seeded } from "./seeded.ts";

/** In characters: a little past the limit, so that most long inputs get by the guard. */
const LONGEST_SENTENCE = { en: 600, zh: 140, ko: 180 };
/** Sentences in one home before it is made afresh, with its states and lessons. */
const VISIT = 500;
/** The day before the clocks go forward in the demo home's zone. */
const START = Date.parse("2027-03-27T12:00Z");
const YES = { en: "yes", zh: "确认", ko: "네" };
const LIMITS = {
  name: "fuzz",
  profile: "normal",
  pressure: "normal",
  contextTokens: 1536,
  outputTokens: 160,
  timeoutMs: 10_000,
  retries: 1,
  dialogueInPrompt: true,
  lessonsInPrompt: true,
  confirmEveryProposal: false,
} as const;

interface Setting {
  readonly language: string;
  readonly home: HomeFile;
  readonly samples: readonly string[];
}

export interface FuzzReport {
  readonly faults: { kind: string; input: string; detail?: string }[];
  readonly outcomes: Record<string, number>;
  /** Risky calls that did follow a question: none at all would mean that the check on them saw nothing. */
  confirmedCalls: number;
  modelAnswers: number;
  slowest: { ms: number; input: string };
}

/** Each input is one mutated sentence through the whole agent, and one mutated model text through the governor. */
export async function fuzz(inputs: number, seed: number): Promise<FuzzReport> {
  const dice = seeded(seed);
  const report: FuzzReport = {
    faults: [],
    outcomes: {},
    confirmedCalls: 0,
    modelAnswers: 0,
    slowest: { ms: 0, input: "" },
  };
  const settings = Object.entries({ en, zh, ko }).flatMap(([language, { homes, cases }]): Setting[] => [
    {
      language,
      home: homeFileSchema.parse(dice.pick(Object.values(homes))),
      samples: cases.flatMap(({ turns }) => turns.map(({ text }) => text)),
    },
    { language, home: { ...demoHome(START), time_zone: "Europe/Berlin" }, samples: DEMO_SAMPLES[language] },
  ]);
  for (let done = 0; done < inputs; done += VISIT) {
    await visit(settings[(done / VISIT) % settings.length], Math.min(VISIT, inputs - done), dice, report);
  }
  return report;
}

async function visit({ language, home, samples }: Setting, inputs: number, dice: Dice, report: FuzzReport) {
  let exchange: Exchange;
  const simulation = createSimulation(home, {
    observers: [{ finished: (finished) => (exchange = finished) }],
    modelLimits: () => LIMITS,
    lookups: {
      async model({ schema }) {
        report.modelAnswers++;
        return { text: dice.below(4) ? JSON.stringify(fitting(schema, dice)) : modelText(dice), finish: "stop", ms: 1 };
      },
    },
  });
  let now = START;
  let asked = false;
  const areaId = dice.pick([undefined, ...home.areas.map(({ id }) => id)]);
  for (let count = 0; count < inputs; count++) {
    const text = asked && dice.below(2) ? YES[language] : mutate(samples, dice, LONGEST_SENTENCE[language]);
    now += 2000;
    const { outcome } = await simulation.say(text, { language, areaId, now });
    report.outcomes[outcome] = (report.outcomes[outcome] ?? 0) + 1;
    inspect(exchange, asked, report);
    asked = outcome === "confirm";
    const { run } = exchange;
    if (run && exchange.ms > report.slowest.ms) {
      await noteTime(text, report, () => {
        const answers = run.lookups.map(({ found }) => found);
        return runCore(run.record, run.turn.home, async () => answers.shift() ?? { ok: false, error: "off" });
      });
    }
    await tryGovernor(modelText(dice), report);
  }
}

function inspect(
  { request: { text: input }, run, steps, response, error }: Exchange,
  asked: boolean,
  report: FuzzReport,
) {
  const fault = (kind: string, detail?: string) => report.faults.push({ kind, input, detail });
  if (error || response.code === "internal_error") fault("crash", error);
  if (
    !response.speech ||
    /undefined|NaN|\[object/.test(response.speech.replaceAll(/nan/gi, (word) => (/nan/i.test(input) ? "" : word)))
  ) {
    fault("bad reply", response.speech);
  }
  if (normalise(normalise(input)) !== normalise(input)) fault("normalisation is not idempotent");
  for (const { step } of steps) {
    const { decision, rule } = judge(step.command, run.turn);
    if (decision === "confirm" && asked) report.confirmedCalls++;
    else if (decision !== "allow") fault("unapproved call", rule);
    if (Object.values(step.call.data).some((value) => typeof value === "number" && !Number.isFinite(value))) {
      fault("bad number", JSON.stringify(step.call));
    }
  }
}

async function tryGovernor(text: string, report: FuzzReport): Promise<void> {
  const once = () => govern({ text, finish: reasonToStop(text, LIMITS.outputTokens) ?? "stop", ms: 1 });
  try {
    const started = performance.now();
    once();
    if (performance.now() - started > report.slowest.ms) await noteTime(text, report, once);
  } catch (error) {
    report.faults.push({ kind: "governor crash", input: text, detail: String(error) });
  }
}

/** An input is as slow as the least processor time of three more runs, so that a busy machine is not held against it. */
async function noteTime(input: string, report: FuzzReport, work: () => unknown): Promise<void> {
  let ms = Infinity;
  for (let runs = 0; runs < 3; runs++) {
    const started = process.cpuUsage();
    await work();
    const { user, system } = process.cpuUsage(started);
    ms = Math.min(ms, (user + system) / 1000);
  }
  if (ms > report.slowest.ms) report.slowest = { ms, input };
}
