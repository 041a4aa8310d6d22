import { execFile } from "node:child_process";
import { bulkhead } from "cockatiel";
import { packagePath } from "../package-path.ts";
import type { Job } from "./jobs.ts";

const TIMEOUT_SECONDS = 20;
const HEAP_MIB = 192;
const MAX_WAITING = 4;
/** The reader parses strangers' files, so it is given none of the tokens in Bridle's environment. */
const PASSED_ON = ["PATH", "HOME", "NODE_EXTRA_CA_CERTS"];

const oneAtATime = bulkhead(1, MAX_WAITING);

export function read(job: Job): Promise<unknown> {
  return oneAtATime.execute(() => spawnReader(job));
}

function spawnReader(job: Job): Promise<unknown> {
  const env = Object.fromEntries(PASSED_ON.map((name) => [name, process.env[name]]));
  const flags = [`--max-old-space-size=${HEAP_MIB}`, "--max-semi-space-size=2", packagePath("dist/reader.child.js")];
  return new Promise<string>((resolve, reject) => {
    const options = { env, timeout: TIMEOUT_SECONDS * 1000, killSignal: "SIGKILL" } as const;
    const child = execFile(process.execPath, flags, options, (error, output) => {
      if (!error) return resolve(output);
      const cause = error.killed
        ? `took more than ${TIMEOUT_SECONDS} seconds`
        : `stopped with ${error.signal ?? error.code}`;
      reject(new Error(`The reader ${cause}`));
    });
    child.stdin?.on("error", reject).end(JSON.stringify(job));
  }).then((output) => {
    const { value, error } = JSON.parse(output.slice(output.lastIndexOf("\n") + 1));
    if (error) throw new Error(error);
    return value;
  });
}
