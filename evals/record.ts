// Records the provisioned models' answers into cases/model.json. `npm run eval:record` bundles and runs it.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { EMBEDDING_MODEL, MODELS, RealModelServer } from "../test/support/model-server.ts";

const server = await RealModelServer.start("ollama");
const args = ["eval", "evals/cases/model.json", "--record", "--gate", "--profile", "normal", ...server.flags];
const env = { ...process.env, BRIDLE_DATA_DIR: join(MODELS, EMBEDDING_MODEL), BRIDLE_MODEL_TIMEOUT: "60" };
const { status } = spawnSync("dist/bridle.js", [...args, "--embedding-model", EMBEDDING_MODEL], {
  stdio: "inherit",
  env,
});
await server.stop();
process.exitCode = status ?? 1;
