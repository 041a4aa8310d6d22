import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { modelSettings } from "../parts.ts";
import { readOptions } from "./read-options.ts";

const folder = mkdtempSync(join(tmpdir(), "bridle-options-"));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

test("a flag beats the environment, which beats the file", async () => {
  const options = file("a.json", '\uFEFF{"port": 1, "model": "file",\r\n"trace_days": 3, "git_dir": ""}');
  const env = { BRIDLE_PORT: "2", BRIDLE_MODEL: "env", BRIDLE_USE_MODEL: "False", BRIDLE_TRACE_DAYS: "" };
  const read = await readOptions({ options, port: "3", readWebPages: true }, env);
  expect(read).toMatchObject({ port: 3, model: "env", trace_days: 3, use_model: false, read_web_pages: true });
  expect(read.git_dir).toBeUndefined();
});

test("names each faulty option", async () => {
  const reading = readOptions({ options: file("b.yaml", "modle: x\n"), port: "many", haUrl: "home:8123" }, {});
  await expect(reading).rejects.toThrow(/ha_url: Expected an address such as .*port: .*modle/);
});

test.each([
  ["c.yaml", "ha_token: very-secret: x\n"],
  ["c.json", '{"ha_token": very-secret}'],
])("a syntax error in %s does not quote the file", async (name, text) => {
  const error = await readOptions({ options: file(name, text) }, {}).catch((thrown) => thrown);
  expect(error.message).toContain(name);
  expect(error.message).not.toContain("very-");
});

test("model_timeout is in seconds, and leaves the profile's time-out alone unless it is set", async () => {
  const timeoutOf = async (env) => modelSettings(await readOptions({}, env)).timeoutMs;
  expect([await timeoutOf({}), await timeoutOf({ BRIDLE_MODEL_TIMEOUT: "30" })]).toEqual([undefined, 30_000]);
  await expect(timeoutOf({ BRIDLE_MODEL_TIMEOUT: "600" })).rejects.toThrow("model_timeout");
});
