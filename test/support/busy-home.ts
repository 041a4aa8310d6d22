import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { CACHE, freePort, type HomeAssistant, until } from "./home-assistant.ts";
import type { Json } from "./home-assistant-user.ts";

/** For `HomeAssistant.start`, with `busy_home: {}` in the configuration. */
export const BUSY_HOME_FILES = Object.fromEntries(
  ["__init__.py", "manifest.json"].map((name) => [
    `custom_components/busy_home/${name}`,
    readFileSync(join(import.meta.dirname, "busy_home", name), "utf8"),
  ]),
);

const API_TOKEN = "a-token-for-these-tests";

/** The built `bridle serve`, on the image's Node and under its limits, with a token that can be revoked. */
export class Served {
  log = "";
  readonly process: ChildProcess;

  private constructor(
    readonly ha: HomeAssistant,
    readonly token: string,
    readonly port: number,
    readonly folder = mkdtempSync(join(tmpdir(), "bridle-served-")),
    extraEnv: object = {},
  ) {
    const flags = ["--ha-url", ha.url, "--host", "127.0.0.1", "--port", String(port)];
    const env = {
      PATH: join(CACHE, "node/bin") + delimiter + process.env.PATH,
      BRIDLE_HA_TOKEN: token,
      BRIDLE_API_TOKEN: API_TOKEN,
      BRIDLE_USE_MODEL: "false",
      BRIDLE_DATA_DIR: this.folder,
      BRIDLE_CONFIG_DIR: this.folder,
      ...extraEnv,
    };
    this.process = spawn(join(import.meta.dirname, "../../dist/bridle.js"), ["serve", ...flags], { env });
    for (const stream of [this.process.stdout, this.process.stderr]) stream?.on("data", (text) => (this.log += text));
    process.once("exit", () => this.process.kill("SIGKILL"));
  }

  static async start(ha: HomeAssistant, token = ha.owner.token, folder?: string, env?: object): Promise<Served> {
    const served = new Served(ha, token, await freePort(), folder, env);
    const isUp = () => served.log.includes("Connected to Home Assistant") && served.log.includes("is listening");
    await until("Bridle", () => isUp() || served.process.exitCode !== null, 60_000);
    if (!isUp()) throw new Error(`Bridle stopped:\n${served.log}`);
    return served;
  }

  async api(path: string, body?: object, method = body ? "POST" : "GET"): Promise<Json> {
    const response = await fetch(`http://127.0.0.1:${this.port}/api/${path}`, {
      method,
      headers: { authorization: `Bearer ${API_TOKEN}`, "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    return response.status === 204 ? undefined : response.json();
  }

  async kill(): Promise<void> {
    if (this.process.kill("SIGKILL")) await once(this.process, "exit");
  }

  /** After `kill`: another process, on the same data. */
  again(env?: object): Promise<Served> {
    return Served.start(this.ha, this.token, this.folder, env);
  }

  async stop(): Promise<void> {
    await this.kill();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
