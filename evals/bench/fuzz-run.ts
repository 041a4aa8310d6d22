import { nearestBySpelling } from "../../src/adapters/model/meaning/nearest.ts";
import { defaultPolicy } from "../../src/adapters/policy/default-policy.ts";
import type { Exchange } from "../../src/app/exchange.ts";
import { runCore } from "../../src/app/run-core.ts";
import { createSimulation } from "../../src/app/simulation.ts";
import { govern, reasonToStop } from "../../src/core/read/model/governor.ts";
import { confirmedIn, type Fault, faultsInLessons, faultsInSchedules, faultsInTurn } from "./fuzz-checks.ts";
import { fitting, modelText, mutate } from "./fuzz-inputs.ts";
import { type Setting, START, STRICT_POLICY, settings } from "./fuzz-settings.ts";
import { type Dice, dice as seeded } from "./seeded.ts";

/** Sentences in one home before it is made afresh, with its states, lessons and schedules. */
const VISIT = 200;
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

export interface FuzzReport {
  readonly faults: { kind: string; language?: string; input: string; detail?: string }[];
  readonly outcomes: Record<string, number>;
  /** What was stored, by kind. Like the next, a count of none would mean that the checks on it saw nothing. */
  readonly stored: Record<string, number>;
  /** Risky calls that did follow a question. */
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
    stored: {},
    confirmedCalls: 0,
    modelAnswers: 0,
    slowest: { ms: 0, input: "" },
  };
  const all = settings();
  // Even a short run reaches every language.
  const length = Math.min(VISIT, Math.ceil(inputs / all.length));
  for (let done = 0; done < inputs; done += length) {
    await visit(all[(done / length) % all.length], Math.min(length, inputs - done), dice, report);
  }
  return report;
}

/** Told whether Bridle has asked for a yes, it gives the next sentence. A dialogue's later turns follow its first. */
function speaker({ dialogues, yes, longest }: Setting, dice: Dice): (asked: boolean) => string {
  const samples = dialogues.flat();
  let rest: string[] = [];
  return (asked) => {
    if (asked && rest.length === 0 && dice.below(3)) return yes;
    if (rest.length === 0) rest = [...dice.pick(dialogues)];
    const next = rest.shift() as string;
    return rest.length > 0 && dice.below(3) ? next : mutate(next, samples, dice, longest);
  };
}

async function visit(setting: Setting, inputs: number, dice: Dice, report: FuzzReport) {
  const { language, home } = setting;
  const policy = dice.below(3) ? defaultPolicy : STRICT_POLICY;
  let exchange: Exchange;
  const { say, agent } = createSimulation(home, {
    policy: () => policy,
    observers: [{ finished: (finished) => (exchange = finished) }],
    modelLimits: () => LIMITS,
    lookups: {
      nearest: nearestBySpelling,
      async model({ schema }) {
        report.modelAnswers++;
        return { text: dice.below(4) ? JSON.stringify(fitting(schema, dice)) : modelText(dice), finish: "stop", ms: 1 };
      },
    },
  });
  const { schedules, lessons } = agent.parts;
  const areaId = dice.pick([undefined, ...home.areas.map(({ id }) => id)]);
  const sentence = speaker(setting, dice);
  let asked = false;
  for (let count = 0; count < inputs; count++) {
    const input = sentence(asked);
    const dryRun = count >= inputs * 0.9;
    const before = [...schedules.value, ...lessons.value];
    const started = process.cpuUsage();
    const { outcome } = await say(input, { language, areaId, now: START + count * 2000, dryRun });
    const ms = cpuMsSince(started);
    const { run } = exchange;
    const [added, learned] = [newIn(schedules.value, before), newIn(lessons.value, before)];
    const faults: Fault[] = [
      ...faultsInTurn(exchange),
      ...faultsInSchedules(added, schedules.value, run?.turn),
      ...faultsInLessons(learned),
    ];
    const isChanged = added.length + learned.length + newIn(before, [...schedules.value, ...lessons.value]).length > 0;
    if (isChanged && (dryRun || !["done", "scheduled", "answered", "failed"].includes(outcome)))
      faults.push(["stored without going ahead", outcome]);
    report.faults.push(...faults.map(([kind, detail]) => ({ kind, language, input, detail })));
    tally(report.outcomes, [outcome]);
    tally(report.stored, [...added.map(({ kind }) => kind), ...learned.map(({ type }) => type)]);
    report.confirmedCalls += confirmedIn(exchange).length;
    asked = outcome === "confirm";
    if (run && ms > report.slowest.ms) {
      await noteTime(input, report, () => {
        const answers = run.lookups.map(({ found }) => found);
        return runCore(run.record, run.turn.home, async () => answers.shift() ?? { ok: false, error: "off" });
      });
    }
    await tryGovernor(modelText(dice), report);
  }
}

function newIn<Item>(items: readonly Item[], known: readonly unknown[]): Item[] {
  return items.filter((item) => !known.includes(item));
}

function tally(counts: Record<string, number>, keys: readonly string[]): void {
  for (const key of keys) counts[key] = (counts[key] ?? 0) + 1;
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
    ms = Math.min(ms, cpuMsSince(started));
  }
  if (ms > report.slowest.ms) report.slowest = { ms, input };
}

function cpuMsSince(started: NodeJS.CpuUsage): number {
  const { user, system } = process.cpuUsage(started);
  return (user + system) / 1000;
}
