import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { BRIDLE, bridle } from "./support/cli.ts";
import { freePort, until } from "./support/home-assistant.ts";

const folder = mkdtempSync(join(tmpdir(), "bridle-cli-"));
afterAll(() => rmSync(folder, { recursive: true }));

const home = {
  areas: [{ id: "den", name: "Den", aliases: null }],
  entities: [
    { entity_id: "light.desk", name: "Desk Lamp", area_id: "den", state: "off", attributes: null },
    { entity_id: "light.attic", name: "Attic Light", state: "off", exposed: false },
    { entity_id: "lock.door", name: "Front Door", state: "locked" },
  ],
};
const turn = (text) => ({ text, language: "en" });

function pipe(...lines) {
  const input = lines.map((line) => (typeof line === "string" ? line : JSON.stringify(line))).join("\r\n");
  const { status, stdout } = bridle(["pipe"], { input });
  expect(status).toBe(0);
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

describe("pipe", () => {
  test("reports the calls, and only exposed entities exist", () => {
    expect(pipe({ home }, turn("turn on the desk lamp"), turn("turn on the attic light"))).toMatchObject([
      { ready: true },
      { outcome: "done", calls: [{ domain: "light", service: "turn_on", entity_ids: ["light.desk"], data: {} }] },
      { outcome: "refused", calls: [] },
    ]);
  });

  test("a new home forgets the pending question", () => {
    const replies = pipe({ home }, turn("unlock the front door"), { home }, turn("yes"));
    expect(replies).toMatchObject([{}, { outcome: "confirm" }, { ready: true }, { calls: [] }]);
  });

  test("each bad line gets an error that names its cause, and the next line works", () => {
    const replies = pipe(
      turn("hello"),
      { home: { entities: [{ entity_id: "light.a", name: "A" }] } },
      `\uFEFF${JSON.stringify({ home })}`,
      "",
      "{not json",
      "[]",
      { text: "hello", now: "2030-13-45" },
      "x".repeat(5 * 2 ** 20),
      turn("turn on the desk lamp"),
    );
    const error = (pattern) => ({ error: expect.stringMatching(pattern) });
    expect(replies).toMatchObject([
      error(/No home/),
      error(/entities\[0\]\.state/),
      { ready: true },
      error(/JSON/),
      error(/expected object/),
      error(/now/),
      error(/4 MiB/),
      { outcome: "done" },
    ]);
  });
});

describe("ask", () => {
  test("takes a home file and a room", () => {
    writeFileSync(join(folder, "home.json"), JSON.stringify(home));
    const { stdout } = bridle(["ask", "lights on", "--home", join(folder, "home.json"), "--room", "DEN", "--json"]);
    expect(JSON.parse(stdout).calls).toMatchObject([{ entity_ids: ["light.desk"] }]);
  });

  test("answers in the language of the sentence", () => {
    expect(bridle(["ask", "打开厨房灯"]).stdout).toMatch(/^已.*厨房灯/);
  });

  test("gives an agent the code and a next step", () => {
    const { stdout } = bridle(["ask", "--audience", "agent", "disarm the house alarm"]);
    expect(stdout).toMatch(/^outcome: refused\ncode: denied\nspeech: .+\nnext step: .+\n$/);
  });

  test("names a missing file without a stack", () => {
    const { status, stderr } = bridle(["ask", "hello", "--home", "nowhere.yaml"]);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^bridle: .*nowhere\.yaml.*\n$/)]);
  });
});

describe("demo", () => {
  test("answers the sentences piped to it, and ends with them", () => {
    const { status, stdout } = bridle(["demo", "--port", "0"], { input: "unlock the front door\r\n\r\nyes" });
    expect([status, stdout]).toEqual([0, expect.stringMatching(/^> yes\nUnlock/m)]);
  });

  test("with no input at all, it keeps serving the panel", async () => {
    const child = spawn(BRIDLE, ["demo", "--port", "0"], { stdio: ["ignore", "pipe", "ignore"] });
    onTestFinished(() => child.kill("SIGKILL"));
    let output = "";
    child.stdout.on("data", (text) => {
      output += text;
    });
    await until("the end of the input", () => output.includes("no input"));
    expect((await fetch(output.match(/http:\S+/)[0])).status).toBe(200);
  });
});

test("doctor says what to do about a Home Assistant that does not answer", async () => {
  const env = { BRIDLE_HA_URL: `http://127.0.0.1:${await freePort()}`, BRIDLE_HA_TOKEN: "a-secret-token" };
  const { status, stdout } = bridle(["doctor", "--use-model", "false", "--config-dir", folder], { env });
  expect(status).toBe(1);
  expect(stdout).toMatch(/^fault +home_assistant .*\n +Check that Home Assistant is running/);
  expect(stdout).not.toContain("a-secret-token");
});

test("doctor warns of a rule that is valid and can never hold", () => {
  const config = mkdtempSync(join(folder, "config-"));
  writeFileSync(join(config, "policy.yaml"), "rules: [{user: mina, decision: deny}]");
  const { stdout } = bridle(["doctor", "--use-model", "false", "--config-dir", config]);
  expect(stdout).toMatch(/^warning +policy .*"mina" where the id of a user/m);
});

test("serve runs with no Home Assistant, behind a token that it never logs, and stops cleanly", async () => {
  const data = join(folder, "data");
  const flags = ["--port", "0", "--use-model", "false", "--data-dir", data, "--config-dir", join(folder, "config")];
  const child = spawn(BRIDLE, ["serve", ...flags, "--log-level", "debug"]);
  onTestFinished(() => child.kill("SIGKILL"));
  let log = "";
  child.stderr.on("data", (text) => {
    log += text;
  });
  const url = await until("serve", () => log.match(/listening on (http:\/\/127\.0\.0\.1:\d+)/)?.[1]);
  const token = readFileSync(join(data, "api-token"), "utf8").trim();
  const ask = (bearer) =>
    fetch(`${url}/api/ask`, {
      method: "POST",
      headers: { authorization: `Bearer ${bearer}`, "content-type": "application/json" },
      body: JSON.stringify(turn("turn on the desk lamp")),
    });
  expect((await ask("wrong")).status).toBe(401);
  expect(await (await ask(token)).json()).toMatchObject({ outcome: "refused" });

  child.kill("SIGTERM");
  expect(await once(child, "close")).toEqual([0, null]);
  expect(log).not.toContain(token);
  expect(statSync(join(data, "api-token")).mode & 0o077).toBe(0);
  expect(existsSync(join(data, "traces"))).toBe(true);
});
