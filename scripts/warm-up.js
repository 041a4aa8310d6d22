// Runs the built command line so that it keeps the code that V8 compiled, which takes a quarter off each later start.
// That code suits only this very Node, so it is made for the image and never packed.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const bridle = join(import.meta.dirname, "../dist/bridle.js");
const home = mkdtempSync(join(tmpdir(), "bridle-warm-up-"));
const env = { PATH: process.env.PATH, HOME: home, BRIDLE_WARM_UP: "1" };

const serving = spawn(bridle, ["serve", "--port", "0", "--use-model", "false"], { env });
serving.stderr.pipe(process.stderr);
serving.stderr.on("data", (log) => log.includes("is listening") && serving.kill());
const [status] = await once(serving, "exit");
if (status !== 0) throw new Error(`bridle serve ended with ${status}`);
execFileSync(bridle, ["ask", "turn on the kitchen light"], { env, stdio: "inherit" });
rmSync(home, { recursive: true });
