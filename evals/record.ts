// Records the provisioned model's answers into cases/model.json. `npm run eval:record` bundles and runs it.
import { spawnSync } from "node:child_process";
import { RealModelServer } from "../test/support/model-server.ts";

const server = await RealModelServer.start("ollama");
const args = ["eval", "evals/cases/model.json", "--record", "--gate", "--profile", "normal", ...server.flags];
const { status } = spawnSync("dist/bridle.js", args, { stdio: "inherit" });
await server.stop();
process.exitCode = status ?? 1;
