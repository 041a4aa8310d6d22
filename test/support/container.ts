import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { type Image, reroot } from "./image.ts";

/** An image's command, run as a process with the image's environment and no other. */
export class Container {
  #process?: ChildProcess;
  #log = "";
  readonly #killOnExit = () => this.#process?.kill("SIGKILL");

  /** `mounts` gives the folder that stands for each of /data, /config and /homeassistant. */
  constructor(
    readonly image: Image,
    readonly mounts: Record<string, string>,
    readonly env: Record<string, string> = {},
  ) {}

  get pid(): number | undefined {
    return this.#process?.pid;
  }

  get running(): boolean {
    return this.#process?.exitCode === null && this.#process.signalCode === null;
  }

  /** The last megabyte that it wrote, over all its starts. */
  log(): string {
    return this.#log;
  }

  start(): void {
    const [program, ...args] = this.image.command.map((word) => reroot(word, this.image.root, this.mounts));
    this.#process = spawn(program, args, { ...this.#surroundings(), stdio: ["ignore", "pipe", "pipe"] });
    for (const stream of [this.#process.stdout, this.#process.stderr]) {
      stream.setEncoding("utf8").on("data", (text) => {
        this.#log = (this.#log + text).slice(-1e6);
      });
    }
    process.once("exit", this.#killOnExit);
  }

  /** Gives the exit code, which is null where the signal itself ended it. */
  async stop(signal: NodeJS.Signals = "SIGTERM"): Promise<number | null | undefined> {
    process.off("exit", this.#killOnExit);
    if (this.#process?.kill(signal)) await once(this.#process, "exit");
    return this.#process?.exitCode;
  }

  /** As `docker exec`. */
  exec(program: string, ...args: string[]): Promise<{ code: number; output: string }> {
    return new Promise((resolve) =>
      execFile(program, args, this.#surroundings(), (error, stdout, stderr) =>
        resolve({ code: error ? Number(error.code ?? 1) : 0, output: stdout + stderr }),
      ),
    );
  }

  #surroundings() {
    const { root, workdir, env } = this.image;
    const rooted = Object.entries(env).map(([name, value]) => [name, reroot(value, root, this.mounts)]);
    return { cwd: root + workdir, env: { TZ: "UTC", ...Object.fromEntries(rooted), ...this.env } };
  }
}
