import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { REPOSITORY } from "../support/addon.ts";
import { bridle } from "../support/cli.ts";
import { until } from "../support/home-assistant.ts";

/** Each test waits for npm, whose speed is the network's. */
const INSTALL_MS = 300_000;
vi.setConfig({ testTimeout: INSTALL_MS });

const folder = mkdtempSync(join(tmpdir(), "bridle-install-"));
const clone = join(folder, "clone");
const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" });

/** A repository of the working tree's files, so that uncommitted changes are tested too. */
beforeAll(() => {
  const files = run(REPOSITORY, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
  for (const file of files.filter((path) => path && existsSync(join(REPOSITORY, path)))) {
    cpSync(join(REPOSITORY, file), join(clone, file));
  }
  run(clone, "git", "init", "--quiet");
  run(clone, "git", "add", "--all");
  run(clone, "git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "commit", "--quiet", "--message=Test");
});

afterAll(() => rmSync(folder, { recursive: true }));

async function expectDemo(cwd, program, ...args) {
  const demo = spawn(program, [...args, "--port", "0"], { cwd });
  onTestFinished(() => demo.kill());
  let output = "";
  for (const stream of [demo.stdout, demo.stderr]) {
    stream.on("data", (text) => {
      output += text;
    });
  }
  const url = await until("the demo", () => output.match(/http:\/\/127\.0\.0\.1:\d+\//)?.[0], INSTALL_MS);
  expect((await fetch(`${url}panel.js`)).status).toBe(200);
  demo.stdin.write("turn on the kitchen light\n");
  expect(await until("an answer", () => output.match(/^> turn on .*\n(.+)\n/m)?.[1])).toMatch(/Turned on/);
  demo.kill();
  expect(await once(demo, "exit")).toEqual([0, null]);
}

test("npm run demo sets a fresh clone up by itself, even after an interrupted try", () => {
  mkdirSync(join(clone, "node_modules/esbuild"), { recursive: true });
  return expectDemo(clone, "npm", "run", "demo", "--");
});

test.each([
  ["npm pack", () => join(folder, run(clone, "npm", "pack", "--silent", "--pack-destination", folder).trim())],
  ["a git URL", () => `git+file://${clone}`],
])("installed from %s, demo, ask and install-bridge work", async (name, specifier) => {
  const cwd = join(folder, name);
  mkdirSync(join(cwd, "config"), { recursive: true });
  run(cwd, "npm", "install", "--prefix", cwd, "--prefer-offline", "--no-audit", "--no-fund", specifier());
  const program = join(cwd, "node_modules/.bin/bridle");

  const { stdout } = bridle(["ask", "--json", "주방 조명 켜 줘"], { program, cwd });
  expect(JSON.parse(stdout).calls).toMatchObject([{ service: "turn_on", entity_ids: ["light.kitchen"] }]);
  expect(bridle(["install-bridge", "config"], { program, cwd }).stdout).toContain("Installed the bridge");
  expect(readdirSync(join(cwd, "config/custom_components/bridle"), { recursive: true })).toEqual(
    expect.arrayContaining(["manifest.json", "conversation.py", "frontend/bridle-trace-card.js"]),
  );
  await expectDemo(cwd, program, "demo");
});
