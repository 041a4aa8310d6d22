import { expect, test } from "vitest";
import { createLog } from "./log.ts";

test("no secret reaches the log, wherever it stands", () => {
  const lines = [];
  const secrets = ['first"token'];
  const log = createLog("info", secrets, (line) => lines.push(line));
  secrets.push("learned-later");
  log.info({ deep: { list: ['first"token'] } }, "Connecting to mqtt://user:hunter2@broker:1883");
  log.error(new Error("Refused learned-later"));
  expect(lines.join("")).not.toMatch(/token|hunter2|learned-later/);
  expect(lines.map((line) => JSON.parse(line).msg)).toEqual([
    "Connecting to mqtt://[redacted]@broker:1883",
    "Refused [redacted]",
  ]);
});
