import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { ModelApi } from "../../src/adapters/model/server.ts";
import { CACHE, freePort, until } from "./home-assistant.ts";

export const MODELS = join(CACHE, "models");
export const EMBEDDING_MODEL = "paraphrase-multilingual-minilm-l12-v2";

/** The model that test/provision/model.sh got: its name on the server, and where it came from. */
export function provisionedModel(): { name: string; source: string } {
  if (!existsSync(join(MODELS, "source"))) throw new Error("No model is installed: run test/provision/model.sh");
  const read = (file: string) => readFileSync(join(MODELS, file), "utf8").trim();
  return { name: read("name"), source: read("source") };
}

/** A real Ollama (`ollama`) or llama-server (`openai`) on a loopback port, serving the provisioned models. llama-server serves the one or, with `embeds`, the other. */
export class RealModelServer {
  readonly model = provisionedModel().name;
  readonly url: string;
  /** The end of what it has written on standard error. */
  log = "";
  readonly #home = mkdtempSync(join(tmpdir(), "bridle-model-"));
  readonly #killOnExit = () => this.signal("SIGKILL");
  #process?: ChildProcess;

  private constructor(
    readonly api: ModelApi,
    readonly port: number,
    readonly apiKey?: string,
    readonly embeds = false,
  ) {
    this.url = `http://127.0.0.1:${port}`;
  }

  static async start(
    api: ModelApi = "ollama",
    { apiKey, embeds }: { apiKey?: string; embeds?: boolean } = {},
  ): Promise<RealModelServer> {
    const server = new RealModelServer(api, await freePort(), apiKey, embeds);
    await server.launch();
    return server;
  }

  get pid(): number | undefined {
    return this.#process?.pid;
  }

  /** For `createModel`. */
  get settings() {
    return { model: this.model, url: this.url, api: this.api, apiKey: this.apiKey };
  }

  /** For the command line. */
  get flags(): string[] {
    return ["--model", this.model, "--model-url", this.url, "--model-api", this.api];
  }

  /** Starts it, or after `kill` starts it again on the same port. */
  async launch(): Promise<void> {
    const serves = this.embeds ? [join(MODELS, "embedding.gguf"), "--embeddings"] : [join(MODELS, "model.gguf")];
    const llama = ["-m", ...serves, "--port", `${this.port}`, "-c", "1536", "-np", "1", "-t", "1"];
    const [program, health, ...args] =
      this.api === "ollama"
        ? ["ollama/bin/ollama", "api/version", "serve"]
        : ["llama.cpp/bin/llama-server", "health", ...llama, "--cache-ram", "0", "--jinja"];
    const env = {
      HOME: this.#home,
      OLLAMA_HOST: `127.0.0.1:${this.port}`,
      OLLAMA_MODELS: join(MODELS, "ollama"),
      OLLAMA_NO_CLOUD: "1",
      OLLAMA_NOPRUNE: "1",
      LLAMA_API_KEY: this.apiKey,
    };
    // A process group of its own, so that a signal reaches Ollama's runner too.
    this.#process = spawn(join(CACHE, program), args, { env, stdio: ["ignore", "ignore", "pipe"], detached: true });
    this.#process.stderr?.on("data", (text) => {
      this.log = (this.log + text).slice(-1e6);
    });
    process.once("exit", this.#killOnExit);
    await until(`${program} to start`, async () => (await fetch(`${this.url}/${health}`)).ok, 60_000);
  }

  /** SIGSTOP makes it hang, and SIGCONT lets it go on. */
  signal(signal: NodeJS.Signals): void {
    if (this.#process?.pid && this.#process.exitCode === null) process.kill(-this.#process.pid, signal);
  }

  async kill(): Promise<void> {
    if (!this.#process) return;
    const exited = this.#process.exitCode === null && once(this.#process, "exit");
    this.signal("SIGKILL");
    this.#process = undefined;
    process.off("exit", this.#killOnExit);
    await exited;
  }

  async stop(): Promise<void> {
    await this.kill();
    rmSync(this.#home, { recursive: true, force: true });
  }
}
