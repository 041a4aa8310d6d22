// Records the provisioned models' answers into cases/model.json. `npm run eval:record` bundles and runs it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { EMBEDDING_MODEL, MODELS, RealModelServer } from "../test/support/model-server.ts";

const server = await RealModelServer.start("ollama");
const models = [...server.flags, "--embedding-model", EMBEDDING_MODEL, "--model-timeout", "60"];
const args = ["eval", "evals/cases/model.json", "--record", "--gate", "--profile", "normal", ...models];
const env = { ...process.env, BRIDLE_DATA_DIR: join(MODELS, EMBEDDING_MODEL) };
// This process must stay free to read the server's log, or the server stops when the pipe is full.
const [status] = await once(spawn("dist/bridle.js", args, { stdio: "inherit", env }), "exit");
await server.stop();
process.exitCode = status ?? 1;
