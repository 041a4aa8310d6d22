import { spawnSync } from "node:child_process";
import { join } from "node:path";

export const BRIDLE = join(import.meta.dirname, "../../dist/bridle.js");

/** Runs the built command line to its end. */
export function bridle(args: string[], { input = "", env = {}, program = BRIDLE, cwd = undefined } = {}) {
  const options = { input, cwd, env: { ...process.env, ...env }, timeout: 60_000, maxBuffer: 2 ** 26 };
  const { status, stdout, stderr } = spawnSync(program, args, { ...options, encoding: "utf8" });
  return { status, stdout, stderr };
}
