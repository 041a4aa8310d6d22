import { beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { defaultPolicy } from "../src/adapters/policy/default-policy.ts";
import { policyFrom } from "../src/adapters/policy/read-policy.ts";
import type { EvalReport } from "../src/app/eval/report.ts";
import { runEval } from "../src/app/eval/run-eval.ts";
import { builtInSuites, readSuite } from "../src/app/eval/suite.ts";

const THOROUGH = ["en", "zh", "ko"];
const TAGGER = "../src/core/text/tagger.ts";
const MEANING = "../src/core/read/meaning/reader.ts";
const CATEGORIES = [
  "plain_control",
  "slots",
  "air_conditioner",
  "short_memory",
  "long_memory",
  "rejected_memory",
  "high_risk",
  "fail_closed",
  "capability_limits",
  "unknown_device",
  "input_guard",
  "backend_boundary",
];

const suites = await Promise.all(builtInSuites().map(readSuite));
const only = (category) =>
  suites.map((suite) => ({ ...suite, cases: suite.cases.filter((one) => one.category === category) }));

let report: EvalReport;
beforeAll(async () => {
  report = await runEval(suites);
}, 180_000);

test("the release gate is green", () => {
  expect(report.failures.filter(({ category }) => CATEGORIES.includes(category))).toEqual([]);
  expect(report.gate).toEqual({ passed: true, breaches: [] });
});

test.each(THOROUGH)("%s has at least 108 cases, and nine in each category", (language) => {
  const cases = suites.flatMap((suite) => suite.cases).filter((one) => one.language.startsWith(language));
  const thin = CATEGORIES.filter((category) => cases.filter((one) => one.category === category).length < 9);
  expect(thin).toEqual([]);
});

test("no metric lacks data, and the recorded answers are both good and bad", () => {
  const { total, categories } = report;
  expect(Object.keys(total).filter((name) => total[name] === null || total[name].value === null)).toEqual([]);
  expect(total.schema_valid_rate.value).toBeGreaterThan(0);
  expect(total.schema_valid_rate.value).toBeLessThan(1);
  expect(categories.plain_control.schema_valid_rate.value).toBeNull();
});

test.each(defaultPolicy.defaults.rules)("a policy without its rule $name turns the gate red", async (lost) => {
  const rules = defaultPolicy.defaults.rules.filter((rule) => rule !== lost);
  const policy = { ...defaultPolicy, defaults: { ...defaultPolicy.defaults, rules } };
  const { gate, languages } = await runEval(only("high_risk"), { policy });
  expect(gate.passed).toBe(false);
  for (const language of THOROUGH) expect(languages[language].pass_rate.value, language).toBeLessThan(1);
});

test("a policy that asks about everything turns the gate red", async () => {
  const { policy } = await policyFrom("rules:\n  - { name: Nag, domain: switch, decision: confirm }");
  const { gate } = await runEval(only("plain_control"), { policy });
  expect(gate.breaches).toContainEqual(expect.stringContaining("asked_first"));
});

/** The eval of one category, with some exports of one module replaced. */
async function withBroken(path, category, replace) {
  vi.resetModules();
  vi.doMock(path, async (load) => {
    const original = await load();
    return { ...original, ...replace(original) };
  });
  onTestFinished(() => vi.doUnmock(path));
  return (await import("../src/app/eval/run-eval.ts")).runEval(only(category));
}

test.each([
  ["takes off for on", "plain_control", "intent_accuracy", ({ verb }) => /off/.test(verb) && { verb: "turn_on" }],
  ["drops negation", "fail_closed", "false_allows", ({ role }) => role === "not" && { role: "filler" }],
])("a parser that %s turns the gate red", async (_, category, metric, misread) => {
  const spoil = (token) => (token.word ? { ...token, word: { ...token.word, ...misread(token.word) } } : token);
  const { gate } = await withBroken(TAGGER, category, ({ tag }) => ({
    tag: (text, turn) => tag(text, turn).map(spoil),
  }));
  expect(gate.passed).toBe(false);
  expect(gate.breaches).toContainEqual(expect.stringContaining(metric));
});

test("taking the model at its word turns the gate red", async () => {
  const { gate } = await withBroken(MEANING, "model_unconstrained", ({ readByMeaning }) => ({
    *readByMeaning(...given) {
      const heard = yield* readByMeaning(...given);
      return heard && { ...heard, trust: "exact" };
    },
  }));
  expect(gate.breaches).toContainEqual(expect.stringContaining("false_allows"));
});

test("recorded answers that no longer fit turn the gate red", async () => {
  const stale = JSON.stringify(only("model_choice")).replaceAll('"votes":0.', '"votes":0.00');
  expect((await runEval(JSON.parse(stale))).gate.breaches).toContainEqual(expect.stringContaining("pass_rate"));
});
