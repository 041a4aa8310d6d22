import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { demoHome } from "../src/adapters/simulated/demo-home.ts";
import { runEvalApart } from "../src/app/eval/eval-process.ts";
import { createSimulation } from "../src/app/simulation.ts";
import { openTraces } from "../src/app/traces/trace-store.ts";
import { bridle } from "./support/cli.ts";

const folder = mkdtempSync(join(tmpdir(), "bridle-commands-"));
const run = (...args) => bridle(args, { env: { BRIDLE_DATA_DIR: folder, BRIDLE_CONFIG_DIR: folder } });
let lamp = "";

beforeAll(async () => {
  const traces = openTraces(join(folder, "traces"), { retentionDays: 7, maxMegabytes: 8 });
  const { say } = createSimulation(demoHome(), { observers: [traces] });
  await say("\u001b[2Jhello");
  lamp = (await say("turn on the floor lamp")).id.slice(0, 8);
  await say("disarm the alarm");
  await traces.close();
});
afterAll(() => rmSync(folder, { recursive: true }));

test("trace list, show and export", () => {
  const { stdout } = run("trace", "list");
  expect(stdout).toMatch(new RegExp(`refused +denied .*\n${lamp} .* turn on the floor lamp\n`));
  expect(stdout).not.toContain("\u001b");
  expect(run("trace", "show", "last").stdout).toMatch(/failure +gate: denied.*\n> gate /s);
  expect(JSON.parse(run("trace", "export", "--outcome", "done").stdout).calls).toHaveLength(1);
  expect(run("trace", "show", "nope")).toMatchObject({ status: 1, stderr: expect.stringContaining("no trace") });
});

test("replay uses today's policy only when asked, and exits with 1 on a difference", () => {
  writeFileSync(join(folder, "policy.yaml"), "rules:\n  - { name: Dark, domain: light, decision: deny }");
  expect(run("replay", "--all")).toMatchObject({ status: 0, stdout: expect.stringContaining("3 identical") });
  const { status, stdout } = run("replay", lamp, "--policy");
  expect(status).toBe(1);
  expect(stdout).toContain('decision: "allow" -> "deny"');
});

test("an exported case passes the gate, and fails it once it expects something else", () => {
  const file = join(folder, "case.json");
  const suite = run("trace", "export", lamp, "--case").stdout;
  writeFileSync(file, suite);
  const passed = run("eval", file, "--gate");
  expect(passed).toMatchObject({ status: 0, stderr: "1/1 cases, 0 not passed\n" });
  expect(passed.stdout).toMatch(/schema_valid_rate +no data/);
  writeFileSync(file, suite.replace('{"state":"on"}', '{"state":"off"}'));
  const failed = run("eval", file, "--gate", "--json");
  expect([failed.status, JSON.parse(failed.stdout).total.wrong]).toEqual([1, 1]);
});

test("trace erase", () => {
  expect(run("trace", "erase").status).toBe(0);
  expect(readdirSync(join(folder, "traces"))).toEqual([]);
});

test("the panel's eval runs in a child process, reports progress and can be stopped", async () => {
  const stop = new AbortController();
  const onProgress = vi.fn(() => stop.abort());
  await expect(runEvalApart({ onProgress, signal: stop.signal })).rejects.toThrow(/abort/);
  expect(onProgress.mock.calls[0][0]).toMatchObject({ done: 1, failed: 0 });
});
